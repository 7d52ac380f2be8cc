"""Which font sets each part of a text."""

import os
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

from conquest.paths import font_file

FOLDERS = (
    Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
    Path("/System/Library/Fonts"),
    Path("/usr/share/fonts"),
)
# What Windows, macOS and Linux come with. Others may be in colour or a collection, which a PDF cannot take.
_NAMES = (
    *("LeelawUI.ttf", "Nirmala.ttf", "segoeui.ttf", "ebrima.ttf", "seguisym.ttf"),
    "Arial Unicode.ttf",
    *("NotoSans?*-Regular.ttf", "Loma.ttf", "DejaVuSans.ttf", "Symbola*.ttf"),
)


@cache
def system_fonts() -> tuple[Path, ...]:
    installed = sorted(font for folder in FOLDERS for font in folder.rglob("*.ttf"))
    return tuple(font for name in _NAMES for font in installed if font.match(name))


# The fallback fonts, in order. Each is opened only when a name needs it.
_FALLBACKS = (
    "NotoSans-{}.ttf",
    "NotoSansKR-{}.ttf",
    "NotoSansSC-{}.otf",
    "NotoSansArabic-{}.ttf",
    "NotoSansHebrew-{}.ttf",
    "NotoSansGeorgian-{}.ttf",
)
_MISSING = "□"
_MEASURED_AT = 100
# SDL refuses NUL and lone surrogates, and draws other controls as boxes.
_BLANK = re.compile("[\x00-\x1f\x7f-\xa0\u2028\u2029\ud800-\udfff]")
# Soft hyphens, joiners, direction marks, variation selectors and the byte order mark.
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]"
)
# Compose only the kana that macOS splits in file names: full NFC would also change kanji in surnames.
_DECOMPOSED = re.compile(".[\u0300-\u036f\u1160-\u11ff\u3099\u309a]+")
# The font sets … at mid-height, which suits only Japanese.
_LATIN_ELLIPSIS = re.compile("(?<=[ -~])…")
_HEBREW_OR_ARABIC = "[\u0590-\u065f\u066e-\u06ef\u06fa-\u06ff]"
_RIGHT_TO_LEFT = re.compile(f"{_HEBREW_OR_ARABIC}+(?:[ -]+{_HEBREW_OR_ARABIC}+)*")
# A word of an alphabet is set in one font if it can be.
_WORD = re.compile(r"[^\W\u2e80-\U0010ffff]+|.")


class Run(NamedTuple):
    font: Path
    text: str


def printable(text: str) -> str:
    text = _INVISIBLE.sub("", _BLANK.sub(" ", text))
    text = _DECOMPOSED.sub(lambda match: unicodedata.normalize("NFC", match[0]), text)
    return _LATIN_ELLIPSIS.sub("...", text)


@lru_cache(maxsize=16384)
def runs(text: str, bold: bool = False) -> tuple[Run, ...]:
    """A line as it is drawn from left to right. A letter that no font has becomes a box."""
    text, main = printable(text), _fonts(bold)[0]
    if text.isascii():
        return (Run(main, text),) if text else ()
    words = _WORD.findall(_RIGHT_TO_LEFT.sub(_as_seen, text))
    parts = (part for word in words for part in _set(word, bold))
    return tuple(
        Run(font, "".join(part.text for part in same))
        for font, same in groupby(parts, lambda part: part.font)
    )


@lru_cache(maxsize=16384)
def width_of(text: str, size: float, bold: bool = False) -> float:
    """Measured large, as a small font's letters are rounded to whole pixels."""
    return sum(_opened(run.font).getlength(run.text) for run in runs(text, bold)) * size / _MEASURED_AT


def _as_seen(words: re.Match[str]) -> str:
    """The text with Arabic letters joined and right-to-left runs reversed, which no painter does itself."""
    from arabic_reshaper import reshape

    return str(reshape(words[0]))[::-1]


def _set(word: str, bold: bool) -> Iterator[Run]:
    if font := _first_with(word, _fonts(bold)):
        yield Run(font, word)
    elif len(word) > 1:
        for letter in word:
            yield from _set(letter, bold)
    elif font := _first_with(word, system_fonts()):
        yield Run(font, word)
    else:
        yield Run(font_file(bold), _MISSING)


def _first_with(letters: str, fonts: tuple[Path, ...]) -> Path | None:
    return next((font for font in fonts if all(_has(font, letter) for letter in letters)), None)


@cache
def _fonts(bold: bool) -> tuple[Path, ...]:
    main = font_file(bold)
    return main, *(main.with_name(name.format("Bold" if bold else "Regular")) for name in _FALLBACKS)


@cache
def _has(font: Path, letter: str) -> bool:
    """Whether it looks unlike a letter that no font has. Reading the font's own list would slow the start."""
    return _look(font, letter) != _look(font, "\U0010ffff")


@lru_cache(maxsize=512)
def _look(font: Path, letter: str) -> object:
    small = _opened(font, 12)
    return small.getlength(letter), bytes(small.getmask(letter))


@cache
def _opened(font: Path, size: int = _MEASURED_AT) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, size, layout_engine=ImageFont.Layout.BASIC)
