"""Reading lessons, and the positions in them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from conquest.files.disk import AnyPath
from conquest.files.table.links import check_format, one_of
from conquest.files.table.reading import battlefield
from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of, peek
from conquest.files.yaml.nodes import Node, Reader
from conquest.files.yaml.reading import files_in, read_file
from conquest.model import BadInput, Battlefield, Marker, Piece, Regiment, Thing, limits
from conquest.model.game import ActionKind
from conquest.paths import ASSETS
from conquest.teaching.lesson import (
    COUNT,
    FACTS,
    RULES,
    YES_NO,
    FactValue,
    FactValues,
    Goal,
    Lesson,
    Position,
    Prediction,
    Topic,
)

KEYS = "table ruling regiment target steps ghost arcs aim action zone"
_WITH_TARGET = (Topic.SIGHT, Topic.VOLLEY, Topic.CHARGE, Topic.FIGHT, Topic.VICTORY, Topic.CLASH)
_WITH_NOBODY = (None, Topic.LAYOUT, Topic.SEIZE)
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
    zone = id_among(table.zones if table else None, "link.no_thing")
    found = Position(
        # A lesson may come from anyone, and must not reach the learner's pictures.
        table=replace(table or Battlefield(), photo=None, close_ups=()),
        topic=topic,
        regiment=fields.need("regiment", regiment) if topic not in _WITH_NOBODY else "",
        target=fields.need("target", regiment) if topic in _WITH_TARGET else "",
        steps=fields.get("steps", steps, ()),
        ghost=fields.get("ghost", scalars.point, None),
        arcs=fields.get("arcs", scalars.flag, False),
        aim=fields.get("aim", scalars.flag, False),
        action=fields.need("action", scalars.choice(ActionKind)) if topic is Topic.ACTION else None,
        zone=fields.need("zone", zone) if topic is Topic.SEIZE else "",
    )
    used = {
        "regiment": topic not in _WITH_NOBODY,
        "action": topic is Topic.ACTION,
        "zone": topic is Topic.SEIZE,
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


_CHAPTERS = ("basics", "sight", "shooting", "moving", "garrisons", "fighting", "leaving", "before")
_KEYS = f"format title chapter rules text task hint after movable goal solution predict choices {KEYS}"
_WITH_LINES = (Topic.SIGHT, Topic.VOLLEY, Topic.MOVE, Topic.CHARGE)
_MOST_CHOICES = 8
rule_number = one_of(RULES, "value.unknown_word")


def load_lesson(path: AnyPath) -> Lesson:
    """Its id is the file's stem, less any number in front. Raises `BadInput` as `load` does for a table."""
    return read_file(path, partial(_lesson, Path(path)))


@cache
def course() -> tuple[Lesson, ...]:
    """The shipped lessons, in order."""
    return tuple(map(load_lesson, files_in(ASSETS / "lessons")))


def basics() -> tuple[Lesson, ...]:
    """Those that lead up to the first game."""
    return tuple(lesson for lesson in course() if lesson.chapter == "basics")


def is_lesson(path: AnyPath) -> bool:
    """Whether the file is meant as a lesson rather than a table, however faulty it is."""
    try:
        return read_file(path, lambda node: _has_any(node, "task goal predict"))
    except BadInput:
        return False


def _has_any(node: Node, keys: str) -> bool:
    return any(peek(node, key) for key in keys.split())


def _lesson(path: Path, node: Node) -> Lesson:
    check_format(node)
    if _has_any(node, "table terrain regiments") and not _has_any(node, "title task ruling goal predict"):
        raise node.mistake("lesson.error.is_table")
    with Fields(node, _KEYS) as fields:
        start = position(fields, path.parent)
        if "ruling" not in fields:
            fields.need("ruling", scalars.text)
        # A table that could not be read is empty, and its ids are not held against the other keys.
        things = start.table.things.values() if start.table.things else None
        thing_id = id_among(things, "link.no_thing")
        return Lesson(
            id=path.stem.lstrip("0123456789-") or path.stem,
            title=fields.need("title", scalars.name),
            text=fields.need("text", scalars.name),
            task=fields.need("task", scalars.name),
            hint=fields.get("hint", scalars.name, ""),
            after=fields.get("after", scalars.name, ""),
            rules=fields.get("rules", list_of(rule_number), ()),
            chapter=fields.get("chapter", scalars.choice(_CHAPTERS), None),
            movable=fields.get("movable", list_of(thing_id), ()),
            start=start,
            aim=_aim(fields, start, thing_id),
        )


def _aim(fields: Fields, start: Position, thing_id: Reader[str]) -> Goal | Prediction:
    if start.topic is None:
        return Prediction("")
    facts = FACTS[start.topic]
    if "predict" in fields:
        refuse(fields, ["goal", "solution"], "predict")
        if start.topic is Topic.MOVE and "steps" not in fields:
            fields.need("steps", steps)
        fact = fields.need("predict", scalars.choice(facts))
        return Prediction(fact, fields.get("choices", partial(_choices, facts[fact]), ()) if fact else ())
    if "goal" not in fields:
        fields.mistakes.add(fields.node.mistake("lesson.error.no_aim"))
        return Prediction("")
    refuse(fields, ["choices", "steps"], "goal")
    if start.topic is Topic.MARCH_OUT:
        # The search finds the solution, and the player starts from the ghost.
        refuse(fields, ["solution"], f"ruling: {start.topic}")
        if "ghost" not in fields:
            fields.need("ghost", scalars.point)
        solution = replace(start, ghost=None)
    else:
        solution = fields.need("solution", partial(_solution, start, thing_id))
    return fields.need("goal", partial(_goal, start.topic, thing_id, solution))


def _goal(topic: Topic, thing_id: Reader[str], solution: Position, node: Node) -> Goal:
    facts = FACTS[topic]
    places = " reach" * (topic not in _WITH_NOBODY) + " through" * (topic in _WITH_LINES)
    pieces = solution.table.terrain if solution and solution.table.things else None
    with Fields(node, " ".join(facts) + places) as fields:
        wanted = tuple(
            (name, fields.need(name, partial(_accepted, facts[name]))) for name in facts if name in fields
        )
        reach = fields.get("reach", thing_id, None)
        through = fields.get("through", id_among(pieces, "link.no_piece"), None)
    if not (wanted or reach or through):
        raise node.mistake("value.empty")
    return Goal(wanted, reach, solution, through=through)


def _answer(answers: FactValues, node: Node) -> FactValue:
    if isinstance(answers, range):
        return scalars.whole((answers[0], answers[-1]))(node)
    return scalars.flag(node) if answers == YES_NO else scalars.choice(map(str, answers))(node)


def _accepted(answers: FactValues, node: Node) -> FactValues:
    """One answer or, for a number, `{at_least: ..., at_most: ...}`."""
    if not isinstance(answers, range):
        wanted = _answer(answers, node)
        return (wanted,) if isinstance(wanted, bool) else (str(wanted),)
    whole = scalars.whole((answers[0], answers[-1]))
    if not isinstance(node.value, tuple):
        return range(whole(node), whole(node) + 1)
    with Fields(node, "at_least at_most") as fields:
        return range(fields.get("at_least", whole, answers[0]), fields.get("at_most", whole, COUNT[-1]) + 1)


def _choices(answers: FactValues, node: Node) -> tuple[FactValue, ...]:
    choices = tuple(dict.fromkeys(list_of(partial(_answer, answers))(node)))
    if not 2 <= len(choices) <= _MOST_CHOICES:
        raise node.mistake("lesson.error.choices", most=_MOST_CHOICES)
    return choices


def _solution(start: Position, thing_id: Reader[str], node: Node) -> Position:
    extra = {Topic.MOVE: " steps", Topic.CHARGE: " wheel"}.get(start.topic or Topic.SIGHT, "")
    with Fields(node, "place" + extra) as fields:
        placed = fields.get("place", list_of(partial(_placed, start.table, thing_id)), ())
        route, wheel = fields.get("steps", steps, ()), fields.get("wheel", scalars.angle, None)
    return replace(start, table=start.table.put(*filter(None, placed)), steps=route, wheel=wheel)


def _placed(table: Battlefield, thing_id: Reader[str], node: Node) -> Thing | None:
    with Fields(node, "id at facing") as fields:
        id_ = fields.need("id", thing_id)
        at, facing = fields.need("at", scalars.point), fields.get("facing", scalars.angle, None)
    thing = table.things.get(id_)
    if isinstance(thing, Regiment) and thing.garrison:
        thing = table.turned_out(thing)
    if isinstance(thing, Piece | Regiment | Marker) and facing is not None:
        thing = replace(thing, facing=facing)
    return thing and replace(thing, at=at)
