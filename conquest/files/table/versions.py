"""The number of the file format."""

import math

from conquest.files.yaml import scalars
from conquest.files.yaml.fields import peek
from conquest.files.yaml.nodes import Mistakes, Node

FORMAT = 3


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
