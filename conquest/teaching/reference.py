"""Reading the rule reference, and searching it."""

import re
import unicodedata
from functools import cache

from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of, mapping_of
from conquest.files.yaml.nodes import Node
from conquest.files.yaml.reading import read_file
from conquest.paths import ASSETS
from conquest.teaching import lesson_files as positions
from conquest.teaching.lesson import Position, RuleEntry
from conquest.teaching.lesson_files import rule_number

_SOURCES = ("page", "core", "one", "ours")
_HIRAGANA_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


@cache
def reference() -> dict[str, RuleEntry]:
    """Every rule by its number, in order."""
    return {entry.id: entry for entry in read_file(ASSETS / "reference.yaml", _entries)}


def search(query: str) -> list[RuleEntry]:
    """The rules that have every word of the query, in either language. Those it names come first."""
    words = _plain(query).split()

    def has(*texts: str, whole: bool = False) -> bool:
        # An English word is matched from its start, so that "los" is not found in "closest".
        text, end = _plain(" ".join(texts)), r"(?![a-z])" * whole
        return all(re.search("(?<![a-z])" * word.isascii() + re.escape(word) + end, text) for word in words)

    def rank(entry: RuleEntry) -> tuple[bool, ...]:
        names = entry.id, entry.title.en, entry.title.ja
        is_its_word = bool(words) and _plain(entry.words).split() == words
        return _plain(entry.id) in words, has(*names), is_its_word, has(*names, entry.words, whole=True)

    entries = [
        entry
        for entry in reference().values()
        if has(entry.id, entry.title.en, entry.title.ja, entry.words, entry.text.en, entry.text.ja)
    ]
    return sorted(entries, key=rank, reverse=True)


def _plain(text: str) -> str:
    """Without the differences of case, width and kana."""
    return unicodedata.normalize("NFKC", text).casefold().translate(_HIRAGANA_TO_KATAKANA)


def _entries(node: Node) -> tuple[RuleEntry, ...]:
    with Fields(node, "kit rules") as fields:
        return fields.need("rules", list_of(_entry))


def _entry(node: Node) -> RuleEntry:
    with Fields(node, "id source also title words text diagram") as fields:
        return RuleEntry(
            id=fields.need("id", rule_number),
            title=fields.need("title", scalars.name),
            text=fields.need("text", scalars.name),
            source=fields.need("source", scalars.choice(_SOURCES)),
            also=tuple(fields.get("also", mapping_of(scalars.name), {}).items()),
            words=fields.get("words", scalars.text, ""),
            diagram=fields.need("diagram", _diagram),
        )


def _diagram(node: Node) -> Position:
    with Fields(node, positions.KEYS) as fields:
        return positions.position(fields)
