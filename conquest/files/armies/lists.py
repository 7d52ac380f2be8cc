"""The text that the official army builder exports."""

import re
from dataclasses import dataclass
from typing import Literal

from conquest.files.decoding import plain_lines
from conquest.files.disk import AnyPath, check_size, read_text
from conquest.model import BadInput, Message, limits

_BULLET = re.compile(r"\\?[*＊•・·-]\s*")
_TITLE = re.compile(r"={3}.*={3}")
_CHARACTER = re.compile(r"[=＝]{2}(?![=＝])")
_STANDS = r"[(（]\s*+(?P<stands>\d{1,9})\s*+[)）]\s*+"
_POINTS = r"[\[［]\s*+\d[\d,.]*+[^\]］/]{0,8}+"
# The first (stands) [points] ends the name, whatever brackets come before or after it.
_PRICED = re.compile(rf"{_STANDS}{_POINTS}[\]］]")
_UNPRICED = re.compile(rf"{_STANDS}(?:[:：]|$)")
_TOTAL = re.compile(rf"{_POINTS}/[^\]］]{{1,16}}[\]］]$")


@dataclass(frozen=True)
class Listed:
    """One regiment of a list."""

    name: str
    stands: int


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    cause: Literal["character", "stands", "unreadable", "other"]


@dataclass(frozen=True)
class ArmyList:
    """`name` and `faction` are empty if the header does not give them."""

    name: str
    faction: str
    regiments: tuple[Listed, ...]
    skipped: tuple[Skipped, ...]


def load_army(path: AnyPath) -> ArmyList:
    return loads_army(read_text(path), str(path))


def loads_army(text: str, source: str = "<text>") -> ArmyList:
    """Raises `BadInput` if there is no regiment. Every line is blank, the title, read, or in `skipped`."""
    check_size(len(text.encode(errors="replace")), source)
    lines = [(number, line) for number, line in enumerate(plain_lines(text).split("\n"), 1) if line.strip()]
    if len(lines) > limits.ENTRIES:
        raise BadInput(Message("army.too_long", file=source, limit=f"{limits.ENTRIES:,}"))
    name = faction = ""
    regiments: list[Listed] = []
    skipped: list[Skipped] = []
    after_total = False
    for number, raw in lines:
        line = _printable(raw)
        entry, total = _entry(number, line), _TOTAL.search(line)
        if isinstance(entry, Listed):
            regiments.append(entry)
        elif entry.cause != "other":
            skipped.append(entry)
        elif total and not name:
            name = line[: total.start()].strip()
        elif after_total and not faction:
            faction = line
        elif line and not _TITLE.fullmatch(line):
            skipped.append(entry)
        after_total = total is not None
    if not regiments:
        raise BadInput(
            Message("army.no_regiments", file=source),
            *(
                Message("file.at", file=source, line=each.line, cause=why_skipped(each))
                for each in skipped
                if each.cause == "stands"
            ),
        )
    return ArmyList(name, faction, tuple(regiments), tuple(skipped))


def why_skipped(skipped: Skipped) -> Message:
    return Message(f"army.skipped.{skipped.cause}", limit=limits.STANDS)


def _entry(number: int, line: str) -> Listed | Skipped:
    if _CHARACTER.match(line):
        return Skipped(number, line, "character")
    # Chat programs turn the star into a bullet, or lose it.
    bullet = _BULLET.match(line)
    rest = line[bullet.end() :] if bullet else line
    found = _PRICED.search(rest) or (
        bullet and _UNPRICED.search(re.split(r"(?<=[:：\[［])", rest, maxsplit=1)[0])
    )
    name = rest[: found.start()].strip() if found else ""
    if not found or not name:
        is_list_name = not line.startswith("* ") and _TOTAL.search(line)
        return Skipped(number, line, "unreadable" if bullet and not is_list_name else "other")
    stands = int(found["stands"])
    return Listed(name, stands) if 1 <= stands <= limits.STANDS else Skipped(number, line, "stands")


def _printable(line: str) -> str:
    """Without the invisible characters that come with a copy from a web page."""
    return re.sub(
        "[\0-\x1f\x7f\u200b\u200e\u200f\ufeff\ud800-\udfff]", "", re.sub("[\t\xa0]", " ", line)
    ).strip()
