"""A special rule's own text, from the player's PDF or profile files."""

from collections.abc import Iterable

from conquest.armies.listed import printable
from conquest.model import limits
from conquest.model.known_rules import bare_name, spelling_key
from conquest.model.special_rules import SpecialRule


def text_of(rule: SpecialRule, texts: Iterable[tuple[str, str]]) -> str:
    """One that was written for its very X comes first. Empty if there is none."""
    key = spelling_key(bare_name(rule.name))
    found = [(name, text) for name, text in texts if spelling_key(bare_name(name)) == key]
    _, text = max(found, key=lambda pair: spelling_key(pair[0]) == spelling_key(str(rule)), default=("", ""))
    return printable(" ".join(text.split()))[: limits.NOTE_LETTERS]
