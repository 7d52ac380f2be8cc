"""A list that was typed by hand, with no points. Its reading is a guess, for the user to confirm."""

import re
import unicodedata
from dataclasses import replace

from conquest.armies.listed import ArmyList, Listed, Skipped
from conquest.model import limits
from conquest.model.special_rules import split_list

_NAME = r"(?P<name>[^\W\d_][^:\[\]]{0,80}?)"
_STANDS = r"(?P<stands>\d{1,2})(?: ?stands?| ?スタンド)?"
_TIMES = r"(?P<times>\d{1,2}) ?[x×*] ?"
# The first that fits counts. "2x Town Pikes" fits none: it may be two stands or two regiments.
_FORMS = [
    re.compile(rf"{form}(?: ?: ?(?P<options>.*))?", re.IGNORECASE)
    for form in (
        rf"{_TIMES}{_STANDS} ?{_NAME}",
        rf"{_NAME} \(?{_TIMES}{_STANDS}\)?",
        rf"(?:{_TIMES})?{_NAME} ?\({_STANDS}\)",
        rf"{_STANDS} (?![x×] )(?:of )?{_NAME}",
        rf"{_NAME}(?: ?×| x| -| ?,)? ?{_STANDS}",
    )
]


def read(lines: list[tuple[str, Listed | Skipped]]) -> ArmyList:
    """From each line's text, with what it was as a line of an export: a character, or nothing."""
    entries, skipped, warband = [], [], 0
    for text, entry in lines:
        if isinstance(entry, Listed):
            warband += 1
            entries.append(replace(entry, warband=warband))
        elif regiments := _regiments(unicodedata.normalize("NFKC", text), warband):
            entries += regiments
        else:
            skipped.append(entry)
    return ArmyList("", "", tuple(entries), tuple(skipped), is_typed=True)


def _regiments(text: str, warband: int) -> list[Listed]:
    match = next(filter(None, (form.fullmatch(text[:400]) for form in _FORMS)), None)
    if not (match and 1 <= int(match["stands"]) <= limits.STANDS):
        return []
    options = tuple(split_list(match["options"] or ""))
    listed = Listed(match["name"].strip(), int(match["stands"]), options=options, warband=warband)
    return [listed] * int(match.groupdict().get("times") or 1)
