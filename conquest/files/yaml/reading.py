"""How to read any kind of YAML file, with the same tolerance, limits and messages as a table.

A *reader* is a function from a `Node` to a value, which raises `node.mistake(key)` if it cannot. Those for
single values are in `scalars`, those for mappings and lists in `fields`, and `table.reading.battlefield`
reads a whole table, wherever it is embedded. They combine, and every mistake of a file is reported at once:

    def lesson(node: Node) -> Lesson:
        with Fields(node, "title steps table") as fields:
            title = fields.need("title", scalars.name)
            steps = fields.get("steps", list_of(scalars.name), ())
            table = fields.need("table", battlefield)
        return Lesson(title, steps, table)

    read_file(path, lesson)

Use what `need` returns only after the `with` block, which raises if anything in it was wrong.
A reader that can go on, but may have misunderstood, calls `doubts.doubt`.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from conquest.files.disk import AnyPath, check_size, plain_lines, read_text
from conquest.files.yaml.doubts import doubt_punctuation, doubting
from conquest.files.yaml.fields import peek
from conquest.files.yaml.nodes import Mistakes, Node, Reader
from conquest.files.yaml.syntax import read_tree
from conquest.i18n.problems import notify
from conquest.model import Message

_T = TypeVar("_T")
_MOST_DOUBTS = 4


def read_file(path: AnyPath, reader: Reader[_T]) -> _T:
    """Raises `BadInput`, with the file, line and cause of each mistake."""
    return read_document(read_text(path), str(path), reader)


def read_document(text: str, source: str, reader: Reader[_T]) -> _T:
    """As `read_file`, for text that messages will call `source`."""
    check_size(len(text.encode(errors="replace")), source)
    text = plain_lines(text)

    def read() -> tuple[_T, Node]:
        tree = read_tree(text)
        doubt_punctuation(text, tree)
        return reader(tree), tree

    value, tree = _told(source, read)
    if tree.value == () and "{" not in text:
        notify(Message("doubt.empty", file=source))
    return value


def read_value(text: str, source: str, reader: Reader[_T]) -> _T:
    """One value, as it was typed after the option `source`."""
    node = Node(text, 1)
    return _told(source, lambda: (reader(node), node))[0]


def _told(source: str, read: Callable[[], tuple[_T, Node]]) -> tuple[_T, Node]:
    """Raises the mistakes of the reading, or else warns of its first few doubts."""
    try:
        with doubting() as all_doubts:
            value, tree = read()
    except Mistakes as mistakes:
        raise mistakes.as_bad_input(source) from None
    # A size that release 1.0 misread is worth a warning only if the table was agreed under that misreading.
    agreed = peek(tree, "agreement") is not None
    doubts = [other for other in dict.fromkeys(all_doubts) if agreed or other.cause.key != "doubt.read_anew"]
    for mistake in sorted(doubts, key=lambda other: other.line)[:_MOST_DOUBTS]:
        notify(mistake.located(source))
    if len(doubts) > _MOST_DOUBTS:
        notify(Message("doubt.more", file=source, count=len(doubts) - _MOST_DOUBTS))
    return value, tree


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """The folder's files with these suffixes (by default YAML's) in any case, without hidden ones."""
    wanted = suffixes or (".yaml", ".yml")
    return sorted(
        path
        for path in folder.glob("*")
        if path.suffix.lower() in wanted and not path.name.startswith((".", "~"))
    )
