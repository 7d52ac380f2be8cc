"""The product's colours."""

from conquest.drawing.primitives import Colour
from conquest.report import Tone


def colour(code: str, opacity: int = 255) -> Colour:
    """A colour from `#rrggbb`."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue, opacity


def faded(base: Colour, opacity: int) -> Colour:
    return base[0], base[1], base[2], opacity


def mixed(base: Colour, other: Colour, share: float) -> Colour:
    """`base` with that share of `other` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base[:3], other[:3], strict=True))
    return red, green, blue, base[3]


WHITE = colour("#ffffff")
BLACK = colour("#000000")

BACKDROP = colour("#13171c")
PANEL = colour("#1a1f26")
BAR = colour("#1e242c")
CARD = colour("#232a33")
CONTROL = colour("#2b343f")
BORDER = colour("#3a4552")
TEXT = colour("#e6eaef")
MUTED = colour("#9aa5b2")
ACCENT = colour("#2f7a6b")
PLATE = colour("#14181d", 215)

GOOD = colour("#8cf5d5")
WARN = colour("#ffd166")
BAD = colour("#ff9d6b")
TONES = {Tone.GOOD: GOOD, Tone.WARN: WARN, Tone.BAD: BAD, Tone.PLAIN: TEXT}

GRASS = colour("#485d3e")
OBJECTIVE = colour("#e9dcb0")
HALO = colour("#ffd45e")
RED = colour("#c2483a")
BLUE = colour("#3b78c2")
SIDES = {"red": RED, "blue": BLUE}
# Each side's stands, and the ink on them. One is dark and one light, so that they differ without colour.
STANDS = {"red": (colour("#b5382c"), colour("#fff3ec")), "blue": (colour("#b4d4f7"), colour("#10294a"))}


INK = colour("#14181d")
