"""A1-A3: what is wrong with a table, or advised against."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from itertools import islice

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.cancelling import raise_if_cancelled
from conquest.geometry.shapes import Polygon, extent, lie_of, outline
from conquest.model import (
    Battlefield,
    Inches,
    Keyword,
    Message,
    Piece,
    Reason,
    Regiment,
    RegimentType,
    Thing,
    Value,
)
from conquest.model.measuring import EQUAL, at_least, at_most, overlaps, touches
from conquest.model.regiment import legal_files
from conquest.model.terrain import ADVISED_KEYWORDS
from conquest.rulings.base.room import Limit, Restriction, Room
from conquest.rulings.garrison.halo import Leave, each_intrusion
from conquest.rulings.garrison.occupying import occupy
from conquest.rulings.move.entering import is_coming_on

_GARRISON_ACROSS = (4.0, 6.0)
_GARRISON_GAP = 6.0
PIECE_GAP = 9.0
MOST_PIECES = 9
MOST_GARRISONS = 2
FEWEST_OBSTRUCTING = 2
MOST_FINDINGS = 2000


class Level(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True)
class Finding:
    """`place` is the part of the table to show, as left, near, right, far. `evidence` is the ground at
    fault, or the line across a gap that is too short, and `length` what was measured there."""

    code: str
    reason: Reason
    place: tuple[float, float, float, float]
    evidence: BaseGeometry | None = None
    length: Inches | None = None
    level: Level = Level.WARNING

    @property
    def ids(self) -> tuple[str, ...]:
        return self.reason.ids


def check_table(table: Battlefield, tournament: bool = False) -> tuple[Finding, ...]:
    """Every finding, errors first. A3 is applied only for a `tournament`.

    A heap of things has a finding for each pair, so after `MOST_FINDINGS` a last one says that it stopped.
    """
    findings = tuple(islice(_findings(table, tournament), MOST_FINDINGS + 1))
    if len(findings) <= MOST_FINDINGS:
        return findings
    return *findings[:-1], _finding(table, "A1", "stopped", [], limit=MOST_FINDINGS)


def _findings(table: Battlefield, tournament: bool) -> Iterator[Finding]:
    errors = (finding for check in (_conflicts, _halos, _occupiers, _footing) for finding in check(table))
    advice = [
        _many_keywords,
        _garrisons,
        *([_counts, _spacing, _objectives] if tournament else []),
        _formations,
        _characters,
    ]
    yield from (replace(finding, level=Level.ERROR) for finding in errors)
    yield from (finding for check in advice for finding in check(table))


def _conflicts(table: Battlefield) -> Iterator[Finding]:
    for piece in table.terrain:
        if piece.has_keyword_conflict:
            yield _finding(table, "A1", "keyword_conflict", [piece])


def _many_keywords(table: Battlefield) -> Iterator[Finding]:
    for piece in table.terrain:
        if piece.has_many_keywords:
            yield _finding(
                table, "A2", "many_keywords", [piece], count=len(piece.keywords), limit=ADVISED_KEYWORDS
            )


def _halos(table: Battlefield) -> Iterator[Finding]:
    for intrusion in each_intrusion(table):
        if not intrusion.excused:
            things = [table.things[id_] for id_ in intrusion.reason.ids]
            yield _finding(table, "A1", "in_halo", things, intrusion.area, cause=intrusion.reason.message)


def _occupiers(table: Battlefield) -> Iterator[Finding]:
    """G2 lets only a regiment that G3 admits onto the piece."""
    for regiment in table.regiments:
        if regiment.garrison:
            piece = table.piece(regiment.garrison)
            alone = Battlefield(readings=table.readings).put(piece, table.turned_out(regiment))
            ruling = occupy(alone, regiment.id, piece.id)
            for refusal in () if ruling.allowed else ruling.reasons:
                yield _finding(table, "A1", "cannot_occupy", [regiment, piece], cause=refusal.message)


def _footing(table: Battlefield) -> Iterator[Finding]:
    """P1, P3: on the table, off Impassable terrain and regiments, and 1″ from enemies."""
    room, order = Room(table), {thing_id: index for index, thing_id in enumerate(table.things)}
    breaches: dict[Restriction, list[tuple[Regiment, Limit]]] = {
        restriction: [] for restriction in Restriction
    }
    for regiment in table.standing:
        if not (room.holds(body := table.outline(regiment)) or is_coming_on(table, regiment)):
            beyond = Inches(table.overhang(body), 0)
            yield _finding(table, "A1", "off_table", [regiment], body - table.area, beyond)
        for limit in room.breaches(regiment, body):
            # A fault between two regiments is one finding, not one for each.
            if isinstance(limit.thing, Piece) or order[regiment.id] < order[limit.thing.id]:
                breaches[limit.restriction].append((regiment, limit))
        if (
            len(breaches[Restriction.IMPASSABLE]) + len(breaches[Restriction.OVERLAPS_REGIMENT])
            > MOST_FINDINGS
        ):
            break
    for restriction in (Restriction.IMPASSABLE, Restriction.OVERLAPS_REGIMENT):
        yield from (
            _overlap(table, "A1", restriction.value, regiment, limit.thing)
            for regiment, limit in breaches[restriction]
        )
    yield from _near_enemies(table, breaches[Restriction.NEAR_ENEMY])


def _near_enemies(table: Battlefield, pairs: list[tuple[Regiment, Limit]]) -> Iterator[Finding]:
    """A charge ends in contact, and may end nearer than 1″ to other enemies too (P2), and stay so."""
    engaged = {
        intrusion.regiment for intrusion in each_intrusion(table) if intrusion.leave is Leave.BESIEGING
    }
    engaged |= {regiment.id for regiment in table.standing if regiment.left_near_enemy}
    for regiment, limit in pairs:
        if touches(table.outline(regiment), limit.outline):
            engaged |= {regiment.id, limit.thing.id}
    for regiment, limit in pairs:
        body = table.outline(regiment)
        if engaged.isdisjoint((regiment.id, limit.thing.id)) and not overlaps(body, limit.outline):
            gap = shapely.shortest_line(body, limit.outline)
            yield _finding(
                table, "A1", "near_enemy", [regiment, limit.thing], gap, Inches(gap.length, limit.gap)
            )


def _garrisons(table: Battlefield) -> Iterator[Finding]:
    least, most = _GARRISON_ACROSS
    for piece in table.garrisons:
        narrow, wide = _across(piece)
        if not (at_most(wide, most) and at_least(narrow, least)):
            across = Inches(narrow, least) if at_most(wide, most) else Inches(wide, most)
            yield _finding(
                table, "A2", "garrison_size", [piece], None, across, least=Inches(least), most=Inches(most)
            )
    yield from _too_close(table, "A2", "garrison_spacing", table.garrisons, _GARRISON_GAP)
    yield from _overlapping(table, "A2", "garrison_on_zone", table.garrisons, table.zones)


def _formations(table: Battlefield) -> Iterator[Finding]:
    for regiment in table.standing:
        # R7 can leave the Command Stand alone in front.
        is_mauled = regiment.places or regiment.lost_round
        if regiment.files < (least := legal_files(regiment.all_stands)[0]) and not is_mauled:
            yield _finding(table, "R2", "formation", [regiment], count=regiment.all_stands, least=least)


def _characters(table: Battlefield) -> Iterator[Finding]:
    """R5, in the tray too. Loading profiles can show that a character is not of the type that it joined."""
    for regiment in (*table.regiments, *(recruit.regiment for recruit in table.tray if recruit.type_known)):
        own = regiment.profile.type
        for character in regiment.characters:
            kind = RegimentType.MONSTER if character.rider else character.profile.type
            if kind is not own:
                yield _finding(
                    table,
                    "R5",
                    "character_type",
                    [regiment] if regiment.id in table.things else [],
                    name=character.name,
                    regiment=regiment.label,
                    theirs=Message(f"type.{kind}"),
                    own=Message(f"type.{own}"),
                )


def _across(piece: Piece) -> list[float]:
    """The shorter and the longer side of the smallest box that the piece fits in."""
    if not isinstance(piece.shape, Polygon):
        return sorted(extent(piece.shape))
    return sorted(lie_of(shapely.oriented_envelope(outline(piece.shape)))[2])


def _counts(table: Battlefield) -> Iterator[Finding]:
    for code, pieces, limit in (
        ("many_pieces", table.terrain, MOST_PIECES),
        ("many_garrisons", table.garrisons, MOST_GARRISONS),
    ):
        if len(pieces) > limit:
            yield _finding(table, "A3", code, pieces, count=len(pieces), limit=limit)
    if len(pieces := _with(table, Keyword.OBSTRUCTING)) < FEWEST_OBSTRUCTING:
        yield _finding(table, "A3", "few_obstructing", pieces, count=len(pieces), limit=FEWEST_OBSTRUCTING)


def _spacing(table: Battlefield) -> Iterator[Finding]:
    return _too_close(table, "A3", "piece_spacing", table.terrain, PIECE_GAP)


def _objectives(table: Battlefield) -> Iterator[Finding]:
    yield from _overlapping(table, "A3", "impassable_on_zone", _with(table, Keyword.IMPASSABLE), table.zones)
    yield from _overlapping(table, "A3", "piece_on_marker", table.terrain, table.markers)


def _with(table: Battlefield, keyword: Keyword) -> tuple[Piece, ...]:
    return tuple(piece for piece in table.terrain if keyword in piece.keywords)


def _outlines(table: Battlefield, things: Sequence[Thing]) -> np.ndarray:
    return np.array([table.outline(thing) for thing in things], dtype=object)


def _nearer_than(
    table: Battlefield, things: Sequence[Thing], limit: float
) -> Iterator[tuple[int, int, BaseGeometry]]:
    """The indices of each such pair, and the line between their closest points."""
    outlines = _outlines(table, things)
    tree = shapely.STRtree(outlines)
    for one, first in enumerate(outlines):
        near = tree.query(first, "dwithin", limit - EQUAL)
        for other in sorted(near[near > one].tolist()):
            gap = shapely.shortest_line(first, outlines[other])
            if not at_least(gap.length, limit):
                yield one, other, gap


def _too_close(
    table: Battlefield, rule: str, code: str, pieces: Sequence[Piece], limit: float
) -> Iterator[Finding]:
    for one, other, gap in _nearer_than(table, pieces, limit):
        pair = [pieces[one], pieces[other]]
        yield _finding(table, rule, code, pair, gap, Inches(gap.length, limit), limit=Inches.limit(limit))


def _overlapping(
    table: Battlefield, rule: str, code: str, firsts: Sequence[Thing], seconds: Sequence[Thing]
) -> Iterator[Finding]:
    above, below = _outlines(table, firsts), _outlines(table, seconds)
    for one, other in sorted(shapely.STRtree(below).query(above, "intersects").T.tolist()):
        if overlaps(above[one], below[other]):
            yield _overlap(table, rule, code, firsts[one], seconds[other])


def _overlap(table: Battlefield, rule: str, code: str, first: Thing, second: Thing) -> Finding:
    ground, depth = _shared(table.outline(first), table.outline(second))
    return _finding(table, rule, code, [first, second], ground, Inches(depth, 0))


@lru_cache(maxsize=4096)
def _shared(first: BaseGeometry, second: BaseGeometry) -> tuple[BaseGeometry, float]:
    """The ground under both, and its depth: the width of the largest circle that fits in it."""
    ground = shapely.MultiPolygon([part for part in shapely.get_parts(first & second) if part.area])
    return ground, 2 * shapely.maximum_inscribed_circle(ground, 0.002).length


def _finding(
    table: Battlefield,
    rule: str,
    code: str,
    things: Sequence[Thing],
    evidence: BaseGeometry | None = None,
    length: Inches | None = None,
    **values: Value,
) -> Finding:
    raise_if_cancelled()
    labels: list[Value] = [thing.label for thing in things[:2]]
    if len(labels) == 2 and labels[0] == labels[1]:
        labels = [Message("check.with_id", name=thing.label, id=thing.id) for thing in things[:2]]
    names = dict(zip(("first", "second"), labels, strict=False))
    message = Message(f"check.{code}", **names, **values, **({"length": length} if length else {}))
    left, near, right, far = shapely.total_bounds(_outlines(table, things) if things else table.area).tolist()
    reason = Reason(rule, message, tuple(thing.id for thing in things))
    return Finding(code, reason, (left, near, right, far), evidence, length)
