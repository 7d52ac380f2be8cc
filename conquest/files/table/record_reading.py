"""Reading a record."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from conquest.files.table.games import read_game
from conquest.files.table.links import one_of
from conquest.files.table.regiments import read_facing_error, read_gains, read_places
from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of, peek
from conquest.files.yaml.nodes import Node, Reader
from conquest.model import BadInput, Battlefield, Name, Recruit, Regiment, Thing, limits
from conquest.model.game import Game
from conquest.model.record import IN_PLAY, Did, PinnedRuling, Record, RecordedPosition, RecordStep, Trace

# The lists whose entries have ids, and are changed one by one. Any other key is given whole.
LISTS = ("terrain", "zones", "markers", "regiments", "tray")

_round = scalars.whole((0, limits.ROUND[1]))
# What moves and wounds change of a regiment. Giving these alone keeps a long record small and quick to read.
STATE: dict[str, Reader[object]] = {
    "at": scalars.point,
    "facing": scalars.angle,
    "stands": scalars.whole((1, limits.STANDS)),
    "files": scalars.whole((1, limits.STANDS + limits.CHARACTERS)),
    "places": read_places,
    "wounded": scalars.statistic,
    "lost": scalars.whole((0, limits.STANDS)),
    "lost_round": _round,
    "arrived_round": _round,
    "broken": scalars.flag,
    "left_in_halo": scalars.flag,
    "left_near_enemy": scalars.flag,
    "error": scalars.error,
    "facing_error": read_facing_error,
}


def id_of(entry: Thing | Recruit) -> str:
    return entry.regiment.id if isinstance(entry, Recruit) else entry.id


_did = scalars.choice(Did)
_STATE_KEYS = " ".join(("id", *STATE))
_TABLE_KEYS = " ".join(key for key in IN_PLAY if key != "gains")


def read_record(table: Reader[Battlefield], part: Reader[Battlefield], node: Node) -> Record:
    """`table` reads a whole table, and `part` some of a table's keys, whose links it takes on trust."""
    with Fields(node, "start note rulings current steps") as fields:
        start = fields.need("start", table)
        remarks = _remarks(fields)
    steps = [RecordStep(position=start.position, **remarks)]
    with fields:
        # Stop at the first faulty step, as every later step builds on it.
        for item in fields.get("steps", list_of(lambda item: item), ()):
            steps.append(_step(item, steps, part))
        last = len(steps) - 1
        return Record(tuple(steps), fields.get("current", scalars.whole((0, last)), last))


def _step(node: Node, earlier: list[RecordStep], part: Reader[Battlefield]) -> RecordStep:
    last = len(earlier) - 1
    with Fields(node, "did target after gone set changed game gains note rulings") as fields:
        after = fields.get("after", scalars.whole((0, last)), last) if "after" in fields else last
        position = earlier[after].position
        changes: dict[str, Callable[[RecordedPosition, Node], RecordedPosition]] = {
            "gone": _without,
            "set": partial(_with, part),
            "changed": _changed,
            "game": lambda was, node: {**was, "game": read_game(node, was["game"] or Game())},
            "gains": lambda was, node: {**was, "gains": read_gains(node)},
        }
        for key, change in changes.items():
            position = fields.get(key, partial(change, position), position)
        did, target = fields.get("did", _did, Did.ARRANGE), fields.get("target", scalars.text, "")
        step = RecordStep(position=position, after=after, did=did, target=target, **_remarks(fields))
    if "gone" in fields or "set" in fields:
        _check_links(position, node)
    return step


def _without(position: RecordedPosition, node: Node) -> RecordedPosition:
    ids = (id_of(entry) for key in LISTS for entry in position[key])
    gone = set(list_of(one_of(ids, "link.no_thing"))(node))
    lists = {key: tuple(item for item in position[key] if id_of(item) not in gone) for key in LISTS}
    return {**position, **lists}


def _with(part: Reader[Battlefield], position: RecordedPosition, node: Node) -> RecordedPosition:
    with Fields(node, _TABLE_KEYS):
        pass
    given, changed = part(node), dict(position)
    for key in (key for key in IN_PLAY if peek(node, key)):
        value = getattr(given, key)
        if key in LISTS:
            value = tuple({id_of(item): item for item in (*position[key], *value)}.values())
        changed[key] = value
    return changed


def _changed(position: RecordedPosition, node: Node) -> RecordedPosition:
    regiments: dict[str, Regiment] = {item.id: item for item in position["regiments"]}

    def known(id_: Node) -> str:
        return (
            scalars.text(id_) if scalars.text(id_) in regiments else one_of(regiments, "link.no_thing")(id_)
        )

    def change(item: Node) -> None:
        with Fields(item, _STATE_KEYS) as fields:
            id_ = fields.need("id", known)
            state: dict[str, Any] = {key: fields.need(key, STATE[key]) for key in STATE if key in fields}
        regiments[id_] = replace(regiments[id_], **state)

    list_of(change)(node)
    return {**position, "regiments": tuple(regiments.values())}


def _check_links(position: RecordedPosition, node: Node) -> None:
    try:
        table = Battlefield(**position)
    except BadInput as error:
        raise node.mistake("record.bad_step", cause=error.messages[0]) from None
    if len(table.terrain) > limits.PIECES or len(table.regiments) + len(table.tray) > limits.REGIMENTS:
        raise node.mistake("editor.too_many", most=min(limits.PIECES, limits.REGIMENTS))
    free = {piece.id for piece in table.garrisons}
    for regiment in table.regiments:
        if regiment.garrison and regiment.garrison not in free:
            raise node.mistake("record.no_garrison", id=regiment.id, garrison=regiment.garrison)
        free.discard(regiment.garrison or "")
    for anchor in (anchor for measure in table.measures for anchor in measure.anchors):
        if isinstance(anchor, str) and anchor not in table.things:
            raise node.mistake("record.no_anchor", id=anchor)


def _remarks(fields: Fields) -> dict[str, Any]:
    return {"note": fields.get("note", _note, None), "rulings": fields.get("rulings", _rulings, ())}


def _note(node: Node) -> Name:
    note = scalars.name(node)
    if max(len(note.en), len(note.ja)) > limits.NOTE_LETTERS:
        raise node.mistake("record.long_note", most=limits.NOTE_LETTERS)
    return note


def _ruling(node: Node) -> PinnedRuling:
    with Fields(node, "subject verdict tone summary reasons lines") as fields:
        return PinnedRuling(
            subject=fields.need("subject", _note),
            verdict=fields.need("verdict", _note),
            tone=fields.get("tone", scalars.choice(("good", "warn", "bad", "plain")), PinnedRuling.tone),
            summary=fields.get("summary", _note, None),
            reasons=fields.get("reasons", list_of(_reason), ()),
            traces=fields.get("lines", list_of(_trace), ()),
        )


_rulings = list_of(_ruling)


def _reason(node: Node) -> tuple[str, Name]:
    with Fields(node, "rule text") as fields:
        return fields.get("rule", scalars.text, ""), fields.need("text", _note)


def _trace(node: Node) -> Trace:
    with Fields(node, "points colour dashed") as fields:
        points = fields.need("points", list_of(scalars.point))
        colour, dashed = (
            fields.get("colour", scalars.colour, "#ffffff"),
            fields.get("dashed", scalars.flag, False),
        )
    if len(points) < 2:
        raise node.mistake("record.short_line")
    return Trace(points, colour, dashed)
