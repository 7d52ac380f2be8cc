"""How wide text is, for laying it out before any painter is chosen."""

import re
from functools import cache, lru_cache

from PIL import ImageFont

from conquest.paths import font_file

_MEASURED_AT = 100
# SDL refuses NUL and lone surrogates, and draws other controls as boxes.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
# The font sets … at mid-height, which suits only Japanese.
_LATIN_ELLIPSIS = re.compile("(?<=[ -~])…")


def printable(text: str) -> str:
    return _LATIN_ELLIPSIS.sub("...", _UNPRINTABLE.sub(" ", text))


@lru_cache(maxsize=16384)
def width_of(text: str, size: float, bold: bool = False) -> float:
    """Measured large, as a small font's letters are rounded to whole pixels."""
    return _font(bold).getlength(printable(text)) * size / _MEASURED_AT


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(bold), _MEASURED_AT, layout_engine=ImageFont.Layout.BASIC)
