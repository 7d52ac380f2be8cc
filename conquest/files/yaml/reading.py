"""How to read any kind of YAML file, with the same tolerance, limits and messages as a table.

A *reader* is a function from a `Node` to a value, which raises `node.mistake(key)` if it cannot. Those for
single values are in `scalars`, those for mappings and lists in `fields`, and `battlefields.battlefield`
reads a whole table, wherever it is embedded. They combine, and every mistake of a file is reported at once:

    def lesson(node: Node) -> Lesson:
        with Fields(node, "title steps table") as fields:
            title = fields.need("title", scalars.name)
            steps = fields.get("steps", list_of(scalars.name), ())
            table = fields.need("table", battlefield)
        return Lesson(title, steps, table)

    read_file(path, lesson)

Use what `need` returns only after the `with` block, which raises if anything in it was wrong.
"""

from pathlib import Path
from typing import TypeVar

from conquest.files.decoding import plain_lines
from conquest.files.disk import AnyPath, check_size, read_text
from conquest.files.yaml.nodes import Mistakes, Reader
from conquest.files.yaml.syntax import read_tree

_T = TypeVar("_T")


def read_file(path: AnyPath, reader: Reader[_T]) -> _T:
    """Raises `BadInput`, with the file, line and cause of each mistake."""
    return read_document(read_text(path), str(path), reader)


def read_document(text: str, source: str, reader: Reader[_T]) -> _T:
    """As `read_file`, for text that messages will call `source`."""
    check_size(len(text.encode(errors="replace")), source)
    mistakes = Mistakes()
    try:
        value = reader(read_tree(plain_lines(text), mistakes))
    except Mistakes as more:
        raise Mistakes(mistakes.found + more.found).as_bad_input(source) from None
    if mistakes.found:
        raise mistakes.as_bad_input(source)
    return value


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """The folder's files with these suffixes (by default YAML's) in any case, without hidden ones."""
    wanted = suffixes or (".yaml", ".yml")
    return sorted(
        path
        for path in folder.glob("*")
        if path.suffix.lower() in wanted and not path.name.startswith((".", "~"))
    )
