"""Reading a table together with the ruling that is asked of it."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from conquest.files.table.links import one_of
from conquest.files.table.reading import battlefield
from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of
from conquest.files.yaml.nodes import Node, Reader
from conquest.model import Battlefield, Thing, limits
from conquest.model.lesson import Position, Topic

KEYS = "table ruling regiment target steps ghost arcs aim"
_WITH_TARGET = (Topic.SIGHT, Topic.VOLLEY, Topic.CHARGE, Topic.FIGHT, Topic.VICTORY)
_STEPS = {
    "forward": scalars.reach,
    "back": scalars.reach,
    "sideways": scalars.length((-limits.REACH[1], limits.REACH[1])),
    "wheel": scalars.angle,
}


def position(fields: Fields, folder: Path = Path()) -> Position:
    """From the `KEYS` of a mapping. It is not to be used unless they were read without a mistake."""
    table: Battlefield | None = fields.need("table", lambda node: battlefield(node, folder))
    topic = fields.get("ruling", scalars.choice(Topic), None)
    regiment = id_among(table.regiments if table else None, "lesson.error.no_regiment")
    found = Position(
        # A lesson may come from anyone, and must not reach the learner's pictures.
        table=replace(table or Battlefield(), photo=None, close_ups=()),
        topic=topic,
        regiment=fields.need("regiment", regiment) if topic not in (None, Topic.LAYOUT) else "",
        target=fields.need("target", regiment) if topic in _WITH_TARGET else "",
        steps=fields.get("steps", steps, ()),
        ghost=fields.get("ghost", scalars.point, None),
        arcs=fields.get("arcs", scalars.flag, False),
        aim=fields.get("aim", scalars.flag, False),
    )
    used = {
        "regiment": topic is not Topic.LAYOUT,
        "target": topic in _WITH_TARGET,
        "arcs": topic in _WITH_TARGET,
        "aim": topic is Topic.VOLLEY,
        "steps": topic is Topic.MOVE,
        "ghost": topic is Topic.MARCH_OUT,
    }
    if topic:
        refuse(fields, [key for key in used if not used[key]], f"ruling: {topic}")
    return found


def id_among(things: Iterable[Thing] | None, refusal: str) -> Reader[str]:
    """The reader for one of their ids. Any id will do if the table could not be read."""
    return scalars.identifier if things is None else one_of((thing.id for thing in things), refusal)


def refuse(fields: Fields, keys: Iterable[str], beside: str) -> None:
    """A mistake for each of these keys that is given, as it would have no effect."""
    for key in keys:
        if key in fields:
            fields.mistakes.add(fields[key].mistake("lesson.error.no_use", key=key, beside=beside))


def _step(node: Node) -> tuple[str, float]:
    with Fields(node, " ".join(_STEPS)) as fields:
        given = [(kind, fields.need(kind, reader)) for kind, reader in _STEPS.items() if kind in fields]
    if len(given) != 1:
        raise node.mistake("lesson.error.one_step")
    return given[0]


steps = list_of(_step)
