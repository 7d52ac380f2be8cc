"""What can be read, but may not say what its writer meant. The user is warned, and the reading goes on."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from conquest.files.yaml.nodes import Mistake, Node
from conquest.model import Message

# The keys that hold free text, which a `#2` may have been meant to be part of.
_TEXT_KEY = r"(?i:name|id|en|ja|red|blue|scenario|path|title):"
_CUT_SHORT = re.compile(
    rf"(?:^[ -]*+{_TEXT_KEY}(?! *{{)([^#\n]*+)|[{{,] *+{_TEXT_KEY}([^#\n,}}]*+))"
    r"(?<=[ \t])(#(?:[^\s#]| *\d+$).*)",
    re.MULTILINE,
)
_CURLY = "“”„‘’‚"

_found: ContextVar[list[Mistake] | None] = ContextVar("doubts", default=None)


def doubt(line: int, cause: Message) -> None:
    """Notes that a line may have been misunderstood. The file's name is added later."""
    if (mistakes := _found.get()) is not None:
        mistakes.append(Mistake(line, cause))


@contextmanager
def doubting() -> Iterator[list[Mistake]]:
    """Gathers the doubts about one file."""
    mistakes: list[Mistake] = []
    token = _found.set(mistakes)
    try:
        yield mistakes
    finally:
        _found.reset(token)


def doubt_punctuation(text: str, tree: Node) -> None:
    """A `#` that cuts a name short, and curly quotes, which YAML does not take for quotes."""
    if not (_CUT_SHORT.search(text) or any(quote in text for quote in _CURLY)):
        return
    cut = {
        number: match for number, line in enumerate(text.split("\n"), 1) if (match := _CUT_SHORT.search(line))
    }
    for node, value in _unquoted(tree):
        if (match := cut.get(node.line)) and value == (match[1] or match[2]).strip():
            doubt(node.line, Message("doubt.comment", kept=node.shown, lost=Node(match[3].rstrip(), 0).shown))
        if len(value) > 1 and value[0] in _CURLY and value[-1] in _CURLY:
            doubt(node.line, Message("doubt.curly_quotes", found=node.shown))


def _unquoted(tree: Node) -> Iterator[tuple[Node, str]]:
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node.value, list):
            waiting += node.value
        elif isinstance(node.value, tuple):
            waiting += [value for _, value in node.value]
        elif not node.quoted:
            yield node, node.value
