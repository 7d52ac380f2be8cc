"""Numbers as people type them into a field."""

import re
import unicodedata

from conquest.model import BadInput, Message, Value
from conquest.model.measuring import MM

_NUMBER = re.compile(r"([+-]?(?:\d+\.?\d*|\.\d+))\s*(mm|cm|in|\"|′′|°|)")
_INCHES_IN = {"mm": MM, "cm": 10 * MM}


def typed_number(
    text: str, label: Value, bounds: tuple[float, float], whole: bool = False, length: bool = False
) -> float:
    """The number typed for `label`. A `length` is in inches, and may be typed in mm or cm."""
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-").strip().lower())
    if found:
        value = float(found[1]) * (_INCHES_IN.get(found[2], 1) if length else 1)
        if bounds[0] <= value <= bounds[1] and (value.is_integer() or not whole):
            return value
    key = "field.not_whole" if whole else "field.not_number"
    raise BadInput(Message(key, label=label, text=text, least=bounds[0], most=bounds[1]))
