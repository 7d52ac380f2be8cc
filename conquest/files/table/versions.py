"""The number of the file format."""

import math
from collections.abc import Mapping

from conquest.files.yaml import scalars
from conquest.files.yaml.fields import peek
from conquest.files.yaml.nodes import Mistakes, Node
from conquest.model import READINGS

FORMAT = 2
_SINCE_2 = {
    *("volley", "attacks", "wounds", "resolve", "evasion", "special_rules", "guessed"),
    *("characters", "unjoined", "arrived_round", "places", "wounded", "lost", "lost_round", "error"),
    "on_phones",
    *("close_ups", "slip", "lens", "part"),
    "record",
    "house_rules",
    *(name for name, reading in READINGS.items() if reading.format == 2),
}


def check_format(document: Node) -> None:
    """A newer file is refused for that alone, as its other keys may mean anything."""
    node = peek(document, "format")
    if node is None or node.is_null:
        return
    try:
        version = scalars.number((1, math.inf))(node)
    except Mistakes:
        raise node.mistake("file.unknown_format", known=FORMAT) from None
    if version > FORMAT:
        raise node.mistake("file.newer_format", known=FORMAT)


def format_needed(data: object) -> int:
    """The oldest format that has every key in what is to be saved, so that older releases can open it."""
    if isinstance(data, Mapping):
        return FORMAT if _SINCE_2 & data.keys() else max(map(format_needed, data.values()), default=1)
    return max(map(format_needed, data), default=1) if isinstance(data, list) else 1
