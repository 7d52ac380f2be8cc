"""A dispute with no position: a diagram of the things that were chosen, and how far it has got."""

from dataclasses import dataclass, replace
from typing import Any

from conquest.drawing.primitives import Picture
from conquest.model import READINGS, Battlefield, Marker, Message, Piece, Regiment, RegimentType, Side
from conquest.model.regiment import default_files, nearest_files
from conquest.model.special_rules import SpecialRule
from conquest.play.card import Stat
from conquest.play.dispute import Dispute, Pick, between_picks, regiment_picks
from conquest.rendering.focus import diagram_picture
from conquest.report import Report, Section, SectionKind
from conquest.rulings.base.arcs import shooting_faces, watched_faces
from conquest.rulings.disputes import rules
from conquest.rulings.disputes.checks import On
from conquest.rulings.disputes.counting import Count, counts
from conquest.rulings.disputes.facts import Facts, Unanswered
from conquest.rulings.disputes.looking import Looking
from conquest.rulings.disputes.picture import check_picture
from conquest.rulings.disputes.report import checks_sections, verdict_words
from conquest.rulings.disputes.settling import Settling
from conquest.rulings.sight.report import sight_report
from conquest.rulings.sight.rules import SightRuling, line_of_sight
from conquest.rulings.volley.rules import VolleyRuling
from conquest.rulings.volley.shooters import can_shoot
from conquest.setup.new_things import named, new_regiment
from conquest.terms import reading_name

FIELDS = {"viewer": ("barrage", "range", "stands", "files", "size"), "target": ("stands", "files", "size")}
# Inches round each thing in the diagram.
_GAP = 2.5


@dataclass(frozen=True, eq=False)
class Sketch:
    """Where things stand on its `table` decides nothing. It has no `report` while a volley lacks values."""

    table: Battlefield
    viewer: Regiment
    target: Regiment
    picture: Picture
    settling: Settling | None = None
    report: Report | None = None


def sketch_of(table: Battlefield, dispute: Dispute) -> Sketch | None:
    """None until the viewer and the target are chosen. Raises `BadInput` for a value that was mistyped."""
    picks = regiment_picks(table)
    if dispute.viewer not in picks or dispute.target not in picks:
        return None
    drawn = _laid_out(_gathered(table, dispute, picks[dispute.viewer], picks[dispute.target]), dispute)
    viewer, target = drawn.regiments[:2]
    if dispute.is_volley and not can_shoot(viewer):
        return Sketch(drawn, viewer, target, diagram_picture(drawn))
    settling = _settling(drawn, dispute)
    picture = diagram_picture(drawn) + (check_picture(settling.check) if settling.check else [])
    return Sketch(drawn, viewer, target, picture, settling, _report(drawn, dispute, settling))


def _settling(drawn: Battlefield, dispute: Dispute) -> Settling:
    viewer, target = drawn.regiments[:2]

    def decide(facts: Facts) -> int:
        if dispute.is_volley:
            return rules.shots(facts, drawn, viewer, target, dispute.aim)
        return rules.sees(facts, drawn, viewer, target)

    return Settling(decide, None, dispute.answers, dispute.denied)


def _report(drawn: Battlefield, dispute: Dispute, settling: Settling) -> Report:
    viewer, target = drawn.regiments[:2]
    found = _counts(drawn, dispute, settling.facts)
    verdict, tone = verdict_words(VolleyRuling if dispute.is_volley else SightRuling, viewer, settling)
    blocks, covers = (
        tuple(dict.fromkeys(drawn.thing(one.reason.ids[0]).label for one in found if getattr(one, part)))
        for part in ("blocks", "cover")
    )
    summary = Message("dispute.blocks", names=blocks) if blocks else Message("dispute.nothing_blocks")
    if covers:
        summary = Message("dispute.and_cover", blocks=summary, names=covers)
    caveats = sight_report(line_of_sight(drawn, viewer.id, target.id), full=False).of_kind(SectionKind.CAVEAT)
    return Report(
        Message("report.versus", first=viewer.label, second=target.label),
        verdict,
        tone,
        summary,
        tuple(one.reason for one in found),
        (*checks_sections(settling), *_readings(drawn, dispute, found), *caveats),
    )


def _counts(drawn: Battlefield, dispute: Dispute, facts: Facts) -> tuple[Count, ...]:
    viewer, target = drawn.regiments[:2]
    try:
        faces = shooting_faces(viewer) if dispute.is_volley else watched_faces(viewer)
        look = rules.looking(facts, drawn, viewer, target, faces)
    except Unanswered:
        look = Looking(facts, drawn, viewer, target)
    return counts(look, dispute.is_volley)


def _readings(drawn: Battlefield, dispute: Dispute, found: tuple[Count, ...]) -> tuple[Section, ...]:
    """Those whose other value would change what counts."""

    def what_counts(some: tuple[Count, ...]) -> set[object]:
        return {(one.reason.ids, one.blocks) for one in some if one.blocks or one.cover}

    others = {name: replace(drawn, readings=drawn.readings.flipped(name)) for name in READINGS}
    notes = tuple(
        Message("dispute.reading", name=reading_name(name))
        for name, other in others.items()
        if what_counts(_counts(other, dispute, _settling(other, dispute).facts)) != what_counts(found)
    )
    return (Section(Message("term.readings"), notes=notes, kind=SectionKind.CAVEAT),) * bool(notes)


def _gathered(table: Battlefield, dispute: Dispute, viewer: Pick, target: Pick) -> Battlefield:
    """The viewer and the target come first among its regiments."""
    drawn = Battlefield(readings=table.readings, stand_mm=table.stand_mm, type_size=table.type_size)
    side = viewer.thing.side if isinstance(viewer.thing, Regiment) else Side.RED
    other = side.enemy
    if isinstance(target.thing, Regiment) and not isinstance(viewer.thing, Regiment):
        side, other = (side, other) if target.thing.side is other else (other, side)
    for role, pick, its_side in ("viewer", viewer, side), ("target", target, other):
        drawn = _with(drawn, pick, its_side)
        drawn = drawn.put(_as_typed(drawn.regiments[-1], role, dispute))
    picks = between_picks(table)
    for key in dispute.between:
        drawn = _with(drawn, picks[key], side) if key in picks else drawn
    return drawn


def _with(drawn: Battlefield, pick: Pick, side: Side) -> Battlefield:
    if pick.garrison:
        drawn = _with(drawn, Pick("", pick.garrison), side)
    thing = new_regiment(drawn, pick.thing, side) if isinstance(pick.thing, RegimentType) else pick.thing
    name = named(pick.label) if isinstance(thing, Marker) else thing.label
    if (count := sum(other.label.en.rstrip("0123456789 ") == name.en for other in drawn.things.values())) > 0:
        name = named(Message("editor.numbered", name=name, number=str(count + 1)))
    thing = replace(thing, id=drawn.free_id(thing.id), name=name, at=(0, 0), facing=0, locked=False)
    if isinstance(thing, Regiment) and pick.garrison:
        thing = replace(thing, at=None, garrison=drawn.terrain[-1].id)
    return drawn.put(thing if isinstance(thing, Marker) else replace(thing, error=0.0))


def _as_typed(regiment: Regiment, role: str, dispute: Dispute) -> Regiment:
    typed, values = dict(dispute.typed), dict[str, Any]()
    for field in FIELDS[role]:
        if text := typed.get(f"{role}.{field}", "").strip():
            values |= Stat(field, None).read(text)
    stands, files = values.pop("stands", regiment.stands), values.pop("files", None)
    if stands != regiment.stands or files:
        count = regiment.all_stands + stands - regiment.stands
        files = nearest_files(count, files or default_files(count))
        regiment = replace(regiment, stands=stands, files=files, places=())
    switched = [key.removeprefix(f"{role}.") for key in dispute.rules if key.startswith(f"{role}.")]
    own = regiment.profile.special_rules
    added = (SpecialRule.read(name) for name in switched if all(rule.name != name for rule in own))
    special_rules = *(rule for rule in own if rule.name not in switched), *added
    return regiment.with_values(special_rules=special_rules, **values)


def _laid_out(drawn: Battlefield, dispute: Dispute) -> Battlefield:
    """The viewer below and the target above, each on what it is said to be on, and the rest in a row."""
    viewer, target = drawn.regiments[:2]
    drawn = drawn.put(replace(target, facing=180))
    ends = [[regiment.garrison or regiment.id] for regiment in (viewer, target)]
    row: list[str] = []
    for id_ in drawn.things.keys() - {viewer.id, target.id, viewer.garrison, target.garrison}:
        topics = [On(drawn, regiment.id, id_, stands=()).topic for regiment in (viewer, target)]
        next((end for end, topic in zip(ends, topics, strict=True) if topic in dispute.denied), row).append(
            id_
        )
    row.sort(key=list(drawn.things).index)

    def extent(id_: str, axis: int) -> float:
        bounds = drawn.outline(drawn.thing(id_)).bounds
        return float(bounds[axis + 2] - bounds[axis]) + _GAP

    bands = ends[0], row, ends[1]
    depths = [max((extent(id_, 1) for id_ in band), default=2 * _GAP) for band in bands]
    across: float = sum([extent(id_, 0) for id_ in row])
    width = max(1.5 * sum(depths), across + 4 * _GAP, *(extent(end[0], 0) + 2 * _GAP for end in ends))
    spots: dict[str, tuple[float, float]] = {}
    # The row is a little aside, as it would be in a dispute.
    left = (width - across) / 2 - _GAP / 2
    for index, band in enumerate(bands):
        y = sum(depths[:index]) + depths[index] / 2
        for id_ in band:
            spots[id_] = (left + extent(id_, 0) / 2 if band is row else width / 2), y
            left += extent(id_, 0) * (band is row)
    return replace(drawn, table=(width, sum(depths))).put(
        *(_centred(drawn, drawn.thing(id_), spot) for id_, spot in spots.items())
    )


def _centred(drawn: Battlefield, thing: Any, spot: tuple[float, float]) -> Piece | Regiment | Marker:
    middle = drawn.outline(thing).envelope.centroid
    moved: Piece | Regiment | Marker = replace(thing, at=(spot[0] - middle.x, spot[1] - middle.y))
    return moved
