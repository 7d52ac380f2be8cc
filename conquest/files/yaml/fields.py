"""Readers for mappings and lists. They go on past a mistake, so that all are reported at once."""

from typing import Self, TypeVar, cast

from conquest.files.yaml.nodes import Mistakes, Node, Reader
from conquest.files.yaml.spellings import hint, meaning

_T = TypeVar("_T")
_D = TypeVar("_D")


class Fields:
    """A mapping with the `known` keys, with spaces between. Leaving its `with` block raises its mistakes.

    Keys may be in any letter case. A repeated or unknown key is a mistake, and a null is a key left out.
    """

    def __init__(self, node: Node, known: str) -> None:
        self.node = node
        self.mistakes = Mistakes()
        self._nodes: dict[str, Node] = {}
        self._misspelt: set[object] = set()
        keys = known.split()
        for word, (key, value) in _entries(node, self.mistakes).items():
            if word in keys:
                self._nodes[word] = value
            else:
                self._unknown(key, value, keys)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if error is None:
            self.mistakes.raise_any()

    def __contains__(self, key: str) -> bool:
        return key in self._nodes and not self._nodes[key].is_null

    def __getitem__(self, key: str) -> Node:
        return self._nodes[key]

    def get(self, key: str, reader: Reader[_T], default: _D) -> _T | _D:
        return self._read(key, reader, default) if key in self else default

    def override(self, key: str, reader: Reader[_T | None], inherited: _T | None) -> _T | None:
        """As `get`, but a null takes away what would be inherited."""
        return self.get(key, reader, None) if key in self._nodes else inherited

    def need(self, key: str, reader: Reader[_T]) -> _T:
        """A value that must be there. It is not to be used until the `with` block has ended."""
        if key in self._nodes and self._nodes[key].value != "":
            return cast(_T, self._read(key, reader, None))
        if key not in self._misspelt:
            self.mistakes.add(self._nodes.get(key, self.node).mistake("field.missing", key=key))
        return cast(_T, None)

    def _read(self, key: str, reader: Reader[_T], default: _D) -> _T | _D:
        with self.mistakes.gathering(key):
            return reader(self._nodes[key])
        return default

    def _unknown(self, key: Node, value: Node, known: list[str]) -> None:
        if value.is_null and key.shown[:1].isdigit():
            self.mistakes.add(key.mistake("field.split_number"))
        elif ":" in key.shown:
            self._misspelt.add(meaning(key.shown.partition(":")[0]))
            self.mistakes.add(key.mistake("yaml.no_space"))
        else:
            mend = hint(key.shown, known)
            self._misspelt.add(dict(mend.values).get("word"))
            self.mistakes.add(key.mistake("field.stray" if value.value == "" else "field.unknown", hint=mend))


def list_of(reader: Reader[_T]) -> Reader[tuple[_T, ...]]:
    def read(node: Node) -> tuple[_T, ...]:
        if not isinstance(node.value, list):
            raise node.mistake("value.not_list")
        mistakes, values = Mistakes(), []
        for item in node.value:
            try:
                values.append(reader(item))
            except Mistakes as more:
                mistakes.add(more)
        mistakes.raise_any()
        return tuple(values)

    return read


def mapping_of(reader: Reader[_T]) -> Reader[dict[str, _T]]:
    """For a mapping whose keys are the writer's own."""

    def read(node: Node) -> dict[str, _T]:
        mistakes, values = Mistakes(), {}
        for key, value in _entries(node, mistakes).values():
            with mistakes.gathering(key.shown):
                values[str(key.value)] = reader(value)
        mistakes.raise_any()
        return values

    return read


def peek(node: Node, key: str) -> Node | None:
    """The value of a key, if the node is a mapping that has one, whatever else is wrong with it."""
    if not isinstance(node.value, tuple):
        return None
    entry = _entries(node, Mistakes()).get(key)
    return entry[1] if entry else None


def _entries(node: Node, mistakes: Mistakes) -> dict[str, tuple[Node, Node]]:
    """The keys and values by the meaning of the key, with those merged in by `<<`."""
    if not isinstance(node.value, tuple):
        raise node.mistake("value.not_mapping")
    entries: dict[str, tuple[Node, Node]] = {}
    for key, value in node.value:
        if not isinstance(key.value, str):
            mistakes.add(key.mistake("value.not_text"))
        elif (word := meaning(key.value)) in entries:
            mistakes.add(key.mistake("field.repeated", first=entries[word][0].line))
        else:
            entries[word] = key, value
    if "<<" in entries:
        merged = entries.pop("<<")[1]
        for other in merged.value if isinstance(merged.value, list) else [merged]:
            if not isinstance(other.value, tuple):
                mistakes.add(other.mistake("value.not_mapping"))
                continue
            for word, entry in _entries(other, mistakes).items():
                entries.setdefault(word, entry)
    return entries
