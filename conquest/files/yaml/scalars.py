"""Readers for single values, in the forms in which people type them."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

from conquest.files.yaml.doubts import doubt
from conquest.files.yaml.fields import Fields, list_of
from conquest.files.yaml.nodes import Mistakes, Node, Reader
from conquest.files.yaml.spellings import hint, meaning
from conquest.geometry.plane import Point
from conquest.model import BadInput, Message, Name, Value, limits

_W = TypeVar("_W", bound=str)
Range = tuple[float, float]

# Millimetres in each unit. Normalising turns ″ into two primes.
_LENGTHS = {
    **dict.fromkeys(('"', "”", "“", "′′", "''", "’’", "in", "in.", "inch", "inches", "インチ"), 25.4),
    **dict.fromkeys(("mm", "ミリ"), 1.0),
    **dict.fromkeys(("cm", "センチ"), 10.0),
    **dict.fromkeys(("ft", "feet", "'", "′", "フィート"), 304.8),
}
_INCHES = {"": 25.4} | _LENGTHS
_MILLIMETRES = {"": 1.0} | _LENGTHS
_DEGREES = dict.fromkeys(("", "°", "deg", "degrees", "度"), 1.0)
_NO_UNIT = {"": 1.0}
_QUANTITY = re.compile(r"([-+]?(?:[0-9]++(?:[.,][0-9]*+)?|\.[0-9]++)(?:e[-+]?[0-9]++)?)\s*+(.*)")
# As on a tape measure: 12 3/8, or 12-3/8.
_FRACTION = re.compile(r"^([-+]?) *(?:([0-9]{1,4})(?: *- *| +))?([0-9]{1,2})[/⁄](2|4|8|16|32)(?![0-9.,])")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")
# A Japanese keyboard gives ー for the minus key and 。 for the point. フィート keeps its own ー.
_MINUS = re.compile("[−–—―‐ー](?=[ 0-9.])")
_UNIT = re.compile(r"(?<=[0-9.])\s*+([^0-9.]++\.?)$")


def text(node: Node) -> str:
    """As written: `no` and `010` stay text."""
    if not isinstance(node.value, str) or "\0" in node.value:
        raise node.mistake("value.not_text")
    return node.value


def identifier(node: Node) -> str:
    if not text(node).strip():
        raise node.mistake("value.empty")
    return text(node)


def name(node: Node) -> Name:
    """One string, or `{en: ..., ja: ...}`, where either language stands in for the other."""
    if not isinstance(node.value, tuple):
        return Name.plain(text(node))
    with Fields(node, "en ja") as fields:
        english = fields.get("en", text, None) if "ja" in fields else fields.need("en", text)
        japanese = fields.get("ja", text, english)
    return Name((japanese or "") if english is None else english, japanese or "")


def flag(node: Node) -> bool:
    return choice(("true", "false"))(node) == "true"


def choice(words: Iterable[_W]) -> Reader[_W]:
    """One of these words, or a member of this `StrEnum`."""
    known = {str(word): word for word in words}

    def read(node: Node) -> _W:
        word = meaning(text(node))
        if word not in known:
            raise node.mistake("value.unknown_word", hint=hint(word, known))
        return known[word]

    return read


def colour(node: Node) -> str:
    match = re.fullmatch("#?([0-9a-fA-F]{6})|#([0-9a-fA-F]{3})", _narrow(node))
    if not match:
        raise node.mistake("value.not_colour")
    return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))


def number(within: Range) -> Reader[float]:
    return _quantity(within, _NO_UNIT, "value.not_number", "")


def length(within: Range) -> Reader[float]:
    """Inches, unless a unit says otherwise."""
    return _quantity(within, _INCHES, "value.not_length", "″")


def millimetres(within: Range) -> Reader[float]:
    return _quantity(within, _MILLIMETRES, "value.not_length", " mm")


def degrees(within: Range) -> Reader[float]:
    return _quantity(within, _DEGREES, "value.not_number", "°")


def whole(within: Range) -> Reader[int]:
    read_number = number(within)

    def read(node: Node) -> int:
        value = read_number(node)
        if not value.is_integer():
            raise node.mistake("value.not_whole")
        return int(value)

    return read


def pair(reader: Reader[float]) -> Reader[Point]:
    """`[72, 48]`, and also `72 x 48` or `72, 48`. In those two, a unit at the end is for both."""
    read_both = list_of(reader)

    def read(node: Node) -> Point:
        items = node.value
        if isinstance(items, str) or (isinstance(items, list) and len(items) == 1):
            items = _split(items[0] if isinstance(items, list) else node)
        if isinstance(items, tuple) or len(items) != 2:
            split_at_commas = isinstance(items, list) and len(items) in (3, 4)
            raise node.mistake("value.decimal_comma" if split_at_commas else "value.not_pair")
        if _unit(items[0]) != _unit(items[1]):
            items = _with_one_unit(reader, items, in_list=items is node.value)
        first, second = read_both(node if items is node.value else Node(items, node.line))
        return first, second

    return read


def _unit(node: Node) -> str:
    """The unit of length that a number ends in, if any."""
    if not isinstance(node.value, str) or node.value[-1:].isdigit():
        return ""
    match = _UNIT.search(_narrow(node).lower())
    return match[1] if match and match[1] in _LENGTHS else ""


def _with_one_unit(reader: Reader[float], items: list[Node], in_list: bool) -> list[Node]:
    """`180 x 120 cm` shares its unit. In `[180, 120cm]` and `180cm x 120` each number stands by itself."""
    bare, other = sorted(items, key=lambda item: bool(_unit(item)))
    if _unit(bare) or not isinstance(bare.value, str):
        return items
    completed = Node(f"{bare.value} {_unit(other)}", bare.line)
    if _tried(reader, completed) == _tried(reader, bare):
        return items
    if in_list or bare is items[1]:
        doubt(bare.line, Message("doubt.one_unit", bare=bare.shown.strip(), other=other.shown.strip()))
        return items
    doubt(bare.line, Message("doubt.read_anew", bare=bare.shown.strip(), unit=_unit(other)))
    return [completed, other]


def _tried(reader: Reader[float], node: Node) -> float | None:
    with suppress(Mistakes):
        return reader(node)
    return None


def _split(node: Node) -> list[Node]:
    if not isinstance(node.value, str):
        return []
    inside = _narrow(node).strip("[]()")
    parts = re.split("[,、xX×*]", inside, maxsplit=4)
    if len(parts) == 1:
        parts = re.split(r"\s++(?=[-+−ー.0-9])", inside.strip(), maxsplit=4)
    return [Node(part, node.line) for part in parts]


def _narrow(node: Node) -> str:
    # Normalising would run 12½ together as 121/2.
    return unicodedata.normalize("NFKC", re.sub("(?=[¼-¾⅛-⅞])", " ", text(node))).strip()


def _quantity(within: Range, units: Mapping[str, float], refusal: str, unit: str) -> Reader[float]:
    low, high = within

    def read(node: Node) -> float:
        if not isinstance(node.value, str):
            raise node.mistake(refusal)
        try:
            value = float(node.value)
        except ValueError:
            value = _with_unit(node, units, refusal)
        if not math.isfinite(value):
            raise node.mistake(refusal)
        if not low <= value <= high:
            raise node.mistake("value.range", low=f"{low:,.10g}{unit}", high=f"{high:,.10g}{unit}")
        return value

    return read


def _with_unit(node: Node, units: Mapping[str, float], refusal: str) -> float:
    written = _narrow(node)
    match = _QUANTITY.fullmatch(
        _FRACTION.sub(_as_decimal, _MINUS.sub("-", written.lower().replace("。", ".")))
    )
    if not match or match[2] not in units:
        raise node.mistake(refusal)
    digits, unit = match.groups()
    if _THOUSANDS.fullmatch(digits):
        raise node.mistake("value.comma", large=digits.replace(",", ""), small=digits.replace(",", "."))
    value = float(digits.replace(",", "."))
    # Rounding keeps 304.8mm at 12″ exactly.
    return value if units[unit] == units[""] else round(value * units[unit] / units[""], 12)


def _as_decimal(fraction: re.Match[str]) -> str:
    return fraction[1] + str(int(fraction[2] or 0) + int(fraction[3]) / int(fraction[4]))


point = pair(length(limits.COORDINATE))
angle = degrees(limits.FACING)
side = length(limits.SHAPE_SIDE)
reach = length(limits.REACH)
error = length(limits.ERROR)
statistic = whole(limits.STATISTIC)


NumberReader = Callable[[Range], Reader[float]]


def typed_number(text: str, label: Value, bounds: Range, unit: NumberReader) -> float:
    try:
        return unit(bounds)(Node(text, 0))
    except Mistakes:
        key = "field.not_whole" if unit is whole else "field.not_number"
        raise BadInput(Message(key, label=label, text=text, least=bounds[0], most=bounds[1])) from None
