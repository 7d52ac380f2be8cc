"""The text that the official army builder exports, as it arrives through chat or a blog."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from conquest.armies import typed_list
from conquest.armies.listed import ArmyList, Listed, Skipped, printable
from conquest.model import BadInput, Message, limits
from conquest.model.special_rules import split_list

# Quotes, bullets, headings and numbers that programs put before a line.
_PREFIX = re.compile(r"(?:(?:\\?[*＊•・·◦‣▪■○●+–—−>＞-]|#++\s|\d{1,3}[.)．](?!\d))\s*+)*+")
_EMPHASIS = re.compile(r"\*\*++|__++|`++|\\(?=[\[\]()*=_-])")
_TITLE = re.compile(r"={3}[^=]*+={3}")
_CHARACTER = re.compile(
    r"(?:[=＝]{2}(?![=＝])|(?=[(（]Warlord[)）]))\s*+(?:[(（][^)）]*+[)）]\s*+)?", re.IGNORECASE
)
_WARLORD = re.compile(r"^Warlord\b[:：]?\s++(?=\w)|\s[(（]Warlord[)）]$", re.IGNORECASE)
_STANDS = r"[(（]\s*+(?P<stands>\d{1,9})\s*+[)）]\s*+"
_POINTS = r"[\[［]\s*+\d[\d,.]*+[^\]］/]{0,8}+"
# The first (stands) [points] ends the name, whatever brackets come before or after it.
_PRICED = re.compile(rf"{_STANDS}{_POINTS}[\]］]")
_UNBRACKETED = re.compile(rf"\s[x×]?(?P<stands>\d{{1,2}})\s*+{_POINTS}[\]］]")
_UNPRICED = re.compile(rf"{_STANDS}(?=[:：]|$)")
_CHARACTER_END = re.compile(rf"(?:{_STANDS})?{_POINTS}[\]］]|(?=[:：])|$")
# A character whose mark was lost. Only its points tell it from talk.
_UNMARKED = re.compile(rf"{_POINTS}[\]］](?=\s*+(?:[:：]|$))")
_TOTAL = re.compile(rf"{_POINTS}/[^\]］]{{1,16}}[\]］]")
# Where an entry starts, in a list whose line ends were lost.
_RUN_ON = re.compile(r"(?<=\s)(?=(?:[=＝]{2}|\\?[*＊•])\s)|(?<====)(?=\s)(?=[^=]*+(?:==\s|$))")


@dataclass(frozen=True)
class _ListLine:
    """`text` is without its prefix. It is `marked` if it had one, or is a character's."""

    number: int
    whole: str
    text: str
    marked: bool
    entry: Listed | Skipped


def read(raw_lines: list[str], source: str) -> list[ArmyList]:
    """A list for each header. Every line is blank, the title, read, or in `skipped`."""
    lines = list(islice(_lines(raw_lines), limits.ENTRIES + 1))
    if len(lines) > limits.ENTRIES:
        raise BadInput(Message("army.too_long", file=source, limit=f"{limits.ENTRIES:,}"))
    if not any(_is_regiment(line) for line in lines):
        return [typed_list.read([(line.text, line.entry) for line in lines])]
    # A star is a regiment's mark, even if its stands were lost, unless the list opens with a starred
    # character.
    starred = next((line for line in lines if line.whole.startswith("* ")), lines[0])
    is_marked = _is_regiment(starred) or any(_CHARACTER.match(line.text) for line in lines)
    lines = [
        line if is_marked and line.whole.startswith("* ") else _as_character(line, after)
        for line, after in zip(lines, [*lines[1:], None], strict=True)
    ]
    regiments = [index for index, line in enumerate(lines) if _is_regiment(line)]
    first_header = next((index for index, line in enumerate(lines) if _is_header(line)), len(lines))
    headers = (
        max((n for n in range(one, other) if _is_header(lines[n])), default=0)
        for one, other in pairwise(regiments)
        if one > first_header
    )
    return [_army(lines[start:end]) for start, end in pairwise([0, *filter(None, headers), len(lines)])]


def _is_regiment(line: _ListLine) -> bool:
    return isinstance(line.entry, Listed) and line.entry.stands > 0


def _is_header(line: _ListLine) -> bool:
    return isinstance(line.entry, Skipped) and bool(_TOTAL.search(line.text))


def _as_character(line: _ListLine, after: _ListLine | None) -> _ListLine:
    """A name with points and no stands, if it has options or heads a regiment."""
    is_unread = isinstance(line.entry, Skipped) and line.entry.cause == "unreadable"
    if not (is_unread and (points := _UNMARKED.search(line.text))):
        return line
    has_options = bool(line.text[points.end() :].strip())
    if not (has_options or (after and _is_regiment(after))):
        return line
    return replace(line, marked=True, entry=_entry(line.number, line.whole, f"== {line.text}", False))


def _army(lines: list[_ListLine]) -> ArmyList:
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
    return ArmyList(name, faction, tuple(entries), tuple(skipped))


def _is_words(line: _ListLine) -> bool:
    return (
        isinstance(line.entry, Skipped)
        and line.entry.cause != "stands"
        and not re.search(r"[\[［]", line.text)
    )


def _start(lines: list[_ListLine]) -> tuple[int | None, int]:
    """The header's line, and the first that can be an entry. Whatever is above them is talk."""
    entries = [(n, line) for n, line in enumerate(lines) if isinstance(line.entry, Listed)]
    totals = [n for n, line in enumerate(lines) if _is_header(line)]
    characters = [n for n, line in entries if isinstance(line.entry, Listed) and not line.entry.stands]
    marked = [n for n, line in entries if line.marked]
    sure = next(iter(characters or marked or [n for n, _ in entries[-1:]]), 0)
    header = max((n for n in totals if n < sure), default=None)
    return header, next(iter(marked), 0) if header is None else header


def _lines(raw_lines: list[str]) -> Iterator[_ListLine]:
    for number, raw in enumerate(raw_lines, 1):
        for whole in _entries_of(printable(raw)):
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
    options = tuple(split_list(text[match.end() :].strip(" :：*_")))
    return Listed(name if stands else _WARLORD.sub("", name), stands, options=options)
