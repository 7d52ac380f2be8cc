"""The text that the official army builder exports, as it arrives through chat or a blog."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal

from conquest.files.disk import AnyPath, check_size, plain_lines, read_text
from conquest.model import BadInput, Message, limits
from conquest.model.special_rules import split_list

# Quotes, bullets, headings and numbers that programs put before a line.
_PREFIX = re.compile(r"(?:(?:\\?[*＊•・·◦‣▪■○●+–—−>＞-]|#++\s|\d{1,3}[.)．](?!\d))\s*+)*+")
_EMPHASIS = re.compile(r"\*\*++|__++|`++|\\(?=[\[\]()*=_-])")
_TITLE = re.compile(r"={3}[^=]*+={3}")
_CHARACTER = re.compile(
    r"(?:[=＝]{2}(?![=＝])|(?=[(（]Warlord[)）]))\s*+(?:[(（][^)）]*+[)）]\s*+)?", re.IGNORECASE
)
_STANDS = r"[(（]\s*+(?P<stands>\d{1,9})\s*+[)）]\s*+"
_POINTS = r"[\[［]\s*+\d[\d,.]*+[^\]］/]{0,8}+"
# The first (stands) [points] ends the name, whatever brackets come before or after it.
_PRICED = re.compile(rf"{_STANDS}{_POINTS}[\]］]")
_UNBRACKETED = re.compile(rf"\s[x×]?(?P<stands>\d{{1,2}})\s*+{_POINTS}[\]］]")
_UNPRICED = re.compile(rf"{_STANDS}(?=[:：]|$)")
_CHARACTER_END = re.compile(rf"(?:{_STANDS})?{_POINTS}[\]］]|(?=[:：])|$")
_TOTAL = re.compile(rf"{_POINTS}/[^\]］]{{1,16}}[\]］]")
# Where an entry starts, in a list whose line ends were lost.
_RUN_ON = re.compile(r"(?<=\s)(?=(?:[=＝]{2}|\\?[*＊•])\s)|(?<====)(?=\s)(?=[^=]*+(?:==\s|$))")


@dataclass(frozen=True)
class Listed:
    """A regiment of a list, or a character, which has no `stands`. Each character heads a `warband`."""

    name: str
    stands: int
    options: tuple[str, ...] = field(default=(), kw_only=True)
    warband: int = field(default=0, kw_only=True)


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    cause: Literal["stands", "unreadable", "other"]


@dataclass(frozen=True)
class ArmyList:
    """`name` and `faction` are empty if the header does not give them."""

    name: str
    faction: str
    entries: tuple[Listed, ...]
    skipped: tuple[Skipped, ...]

    @property
    def regiments(self) -> tuple[Listed, ...]:
        return tuple(entry for entry in self.entries if entry.stands)


@dataclass(frozen=True)
class _ListLine:
    """`text` is without its prefix. It is `marked` if it had one, or is a character's."""

    number: int
    whole: str
    text: str
    marked: bool
    entry: Listed | Skipped


def load_army(path: AnyPath) -> ArmyList:
    return loads_army(read_text(path), str(path))


def loads_army(text: str, source: str = "<text>") -> ArmyList:
    """Raises `BadInput` if there is no regiment. Every line is blank, the title, read, or in `skipped`."""
    check_size(len(text.encode(errors="replace")), source)
    lines = list(islice(_lines(text), limits.ENTRIES + 1))
    if len(lines) > limits.ENTRIES:
        raise BadInput(Message("army.too_long", file=source, limit=f"{limits.ENTRIES:,}"))
    header, first = _start(lines)
    name, faction, entries, skipped, warband = "", "", [], [], 0
    for index, line in enumerate(lines):
        entry = line.entry
        if index == header:
            name = _TOTAL.split(line.text)[0].strip()
        elif isinstance(entry, Listed) and index >= first:
            warband += not entry.stands
            entries.append(replace(entry, warband=warband))
        elif header is not None and index == header + 1 and _is_words(line):
            faction = line.text
        else:
            skipped.append(entry if isinstance(entry, Skipped) else Skipped(line.number, line.whole, "other"))
    army = ArmyList(name, faction, tuple(entries), tuple(skipped))
    if not army.regiments:
        raise BadInput(
            Message("army.no_regiments", file=source),
            *(
                Message("file.at", file=source, line=other.line, cause=why_skipped(other))
                for other in skipped
                if other.cause == "stands"
            ),
        )
    return army


def why_skipped(skipped: Skipped) -> Message:
    return Message(f"army.skipped.{skipped.cause}", limit=limits.STANDS)


def _is_words(line: _ListLine) -> bool:
    return (
        isinstance(line.entry, Skipped)
        and line.entry.cause != "stands"
        and not re.search(r"[\[［]", line.text)
    )


def _start(lines: list[_ListLine]) -> tuple[int | None, int]:
    """The header's line, and the first that can be an entry. Whatever is above them is talk."""
    entries = [(n, line) for n, line in enumerate(lines) if isinstance(line.entry, Listed)]
    totals = [
        n for n, line in enumerate(lines) if isinstance(line.entry, Skipped) and _TOTAL.search(line.text)
    ]
    characters = [n for n, line in entries if isinstance(line.entry, Listed) and not line.entry.stands]
    marked = [n for n, line in entries if line.marked]
    sure = next(iter(characters or marked or [n for n, _ in entries[-1:]]), 0)
    header = max((n for n in totals if n < sure), default=None)
    return header, next(iter(marked), 0) if header is None else header


def _lines(text: str) -> Iterator[_ListLine]:
    for number, raw in enumerate(plain_lines(text).splitlines(), 1):
        for whole in _entries_of(_printable(raw)):
            plain = _EMPHASIS.sub("", whole)
            rest = _PREFIX.sub("", plain, count=1)
            if rest and not _TITLE.fullmatch(rest):
                marked = rest != plain or bool(_CHARACTER.match(rest))
                yield _ListLine(number, whole, rest, marked, _entry(number, whole, rest, rest != plain))


def _entries_of(line: str) -> list[str]:
    """The line, or its parts if a whole list has run together on it."""
    if len(re.findall(_POINTS, line)) < 2 or len(parts := _RUN_ON.split(line)) < 2:
        return [line]
    parsed = []
    for part in parts:
        # The header runs on into the faction, and that into lines such as "Doctrine: Steady".
        if total := _TOTAL.search(part):
            parsed += [part[: total.end()], *re.split(r"\s(?=\w++[:：])|\s{2,}", part[total.end() :])]
        else:
            parsed.append(part)
    return [part.strip() for part in parsed]


def _entry(number: int, whole: str, text: str, bulleted: bool) -> Listed | Skipped:
    if start := _CHARACTER.match(text):
        text, stands = text[start.end() :], 0
        match = _CHARACTER_END.search(text)
    else:
        head = re.split(r"(?<=[:：\[［])", text, maxsplit=1)[0]
        match = (
            _PRICED.search(text)
            or _UNBRACKETED.search(text)
            or (_UNPRICED.search(head) if bulleted else None)
        )
        stands = int(match["stands"]) if match else 0
    name = text[: match.start()].strip(" *_") if match else ""
    if not match or not name:
        is_priced = re.search(_POINTS + r"[\]］]", text)
        return Skipped(number, whole, "unreadable" if is_priced else "other")
    if not (start or 1 <= stands <= limits.STANDS):
        return Skipped(number, whole, "stands")
    return Listed(name, stands, options=tuple(split_list(text[match.end() :].strip(" :：*_"))))


def _printable(line: str) -> str:
    """The text without the invisible characters that come with a copy from a web page."""
    return re.sub(
        "[\0-\x1f\x7f\u200b\u200e\u200f\ufeff\ud800-\udfff]", "", re.sub("[\t\xa0]", " ", line)
    ).strip()
