"""The number of the file format."""

import math

from conquest.files import scalars
from conquest.files.fields import peek
from conquest.files.nodes import Faults, Node

FORMAT = 1


def check_format(document: Node) -> None:
    """A newer file is refused for that alone, as its other keys may mean anything."""
    node = peek(document, "format")
    if node is None or node.is_null:
        return
    try:
        version = scalars.number((FORMAT, math.inf))(node)
    except Faults:
        raise node.fault("file.unknown_format", known=FORMAT) from None
    if version > FORMAT:
        raise node.fault("file.newer_format", known=FORMAT)
