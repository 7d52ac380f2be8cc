"""Numbers typed into a field, which may be written in any way that a file's may."""

from collections.abc import Callable

from conquest.files.yaml import scalars
from conquest.files.yaml.nodes import Mistakes, Node, Reader
from conquest.model import BadInput, Message, Value

Unit = Callable[[scalars.Range], Reader[float]]


def typed_number(text: str, label: Value, bounds: scalars.Range, unit: Unit) -> float:
    try:
        return unit(bounds)(Node(text, 0))
    except Mistakes:
        key = "field.not_whole" if unit is scalars.whole else "field.not_number"
        raise BadInput(Message(key, label=label, text=text, least=bounds[0], most=bounds[1])) from None
