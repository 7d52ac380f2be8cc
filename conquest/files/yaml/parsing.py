"""YAML text into nodes, within the limits.

The tree is built from the parser's events, without recursion, so a file is refused at the first event
that passes a limit, and an alias is measured without being expanded.
"""

from dataclasses import dataclass, field
from typing import Any

import yaml

from conquest.cancelling import raise_if_cancelled
from conquest.files.yaml.nodes import Mistake, Mistakes, Node
from conquest.i18n.catalogue import LOADER
from conquest.model import Message, Value, limits

_PLAIN_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")
}
# The longest list that each key may hold, and the message that refuses a longer one.
_LONGEST = {
    "terrain": (limits.PIECES, "limit.pieces"),
    "regiments": (limits.REGIMENTS, "limit.regiments"),
    "tray": (limits.REGIMENTS, "limit.regiments"),
    "polygon": (limits.VERTICES, "limit.vertices"),
}


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end is still to come. A mapping's children alternate between key and value."""

    start: Any
    size_before: int
    longest: tuple[int, str]
    children: list[Node] = field(default_factory=list)
    height: int = 1


def parse(text: str) -> Node:
    """The one document of the text. Raises `Mistakes` past a limit, and `yaml.YAMLError` for bad syntax."""
    return _Builder(len(text.encode())).build(LOADER(text))


class _Builder:
    def __init__(self, file_bytes: int) -> None:
        # How many values have been read, keyed by the limit that they count towards.
        self._values = {limits.VALUES: 0, limits.RECORD_VALUES: 0}
        self._spare = limits.FILE_BYTES - file_bytes
        self._size = 0
        self._open = [_Open(None, 0, (limits.ENTRIES, "limit.entries"))]
        # Each anchor's node, with its size and height when expanded.
        self._anchors: dict[str, tuple[Node, int, int]] = {}

    def build(self, loader: Any) -> Node:
        steps = {
            yaml.ScalarEvent: self._scalar,
            yaml.AliasEvent: self._alias,
            yaml.SequenceStartEvent: self._start,
            yaml.MappingStartEvent: self._start,
            yaml.SequenceEndEvent: self._end,
            yaml.MappingEndEvent: self._end,
        }
        for event in iter(loader.get_event, None):
            if step := steps.get(type(event)):
                step(event)
        documents = [node for node in self._open[0].children if not node.is_null]
        if len(documents) > 1:
            raise documents[1].mistake("yaml.documents")
        return documents[0] if documents else Node((), 1)

    def _scalar(self, event: Any) -> None:
        node = Node(event.value, event.start_mark.line + 1, bool(event.style))
        size = len(event.value.encode(errors="replace")) + 1
        self._size += size
        self._add(node, event, size, 0)

    def _alias(self, event: Any) -> None:
        if event.anchor not in self._anchors:
            raise _refusal(event, "yaml.alias", name=event.anchor)
        node, size, height = self._anchors[event.anchor]
        self._size += size
        self._spare -= size
        if self._spare < 0:
            raise _refusal(event, "limit.aliases", limit=limits.FILE_MEGABYTES)
        self._check_depth(event, height)
        self._append(node, height)

    def _start(self, event: Any) -> None:
        self._check_depth(event, 1)
        longest = (limits.ENTRIES, "limit.entries")
        siblings = self._open[-1].children
        if type(event) is yaml.MappingStartEvent:
            longest = (2 * limits.ENTRIES, "limit.entries")
        elif len(siblings) % 2 and isinstance(key := siblings[-1].value, str):
            longest = _LONGEST.get(key.lower(), longest)
        self._open.append(_Open(event, self._size, longest))
        self._size += 2

    def _end(self, event: Any) -> None:
        raise_if_cancelled()
        done = self._open.pop()
        most = limits.RECORD_VALUES if self._is_in_record else limits.VALUES
        if _LONGEST["polygon"] not in (done.longest, self._open[-1].longest):
            self._values[most] += len(done.children)
        if self._values[most] > most:
            raise _refusal(event, "limit.values", limit=f"{most:,}")
        node = Node(done.children, done.start.start_mark.line + 1)
        if type(event) is yaml.MappingEndEvent:
            node.value = tuple(zip(done.children[::2], done.children[1::2], strict=True))
        self._add(node, done.start, self._size - done.size_before, done.height)

    @property
    def _is_in_record(self) -> bool:
        top_level = self._open[1].children if len(self._open) > 1 else []
        return bool(top_level) and top_level[-1].value == "record"

    def _add(self, node: Node, event: Any, size: int, height: int) -> None:
        if event.tag not in _PLAIN_TAGS:
            raise _refusal(event, "yaml.tag", tag=event.tag)
        if event.anchor:
            self._anchors[event.anchor] = node, size, height
        self._append(node, height)

    def _append(self, node: Node, height: int) -> None:
        parent = self._open[-1]
        parent.children.append(node)
        if height >= parent.height:
            parent.height = height + 1
        if len(parent.children) > parent.longest[0]:
            most, key = parent.longest
            raise node.mistake(key, limit=f"{min(most, limits.ENTRIES):,}")

    def _check_depth(self, event: Any, height: int) -> None:
        if len(self._open) - 1 + height > limits.NESTING:
            raise _refusal(event, "limit.nesting", limit=limits.NESTING)


def _refusal(event: Any, key: str, **values: Value) -> Mistakes:
    return Mistakes([Mistake(event.start_mark.line + 1, Message(key, **values))])
