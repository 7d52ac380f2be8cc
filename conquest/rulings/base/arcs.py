"""R3 and L1: front, flanks and rear, and where a line of sight may end."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import lru_cache, partial, reduce
from itertools import groupby

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.plane import all_to_table
from conquest.model import Battlefield, Formation, Message, Reason, Regiment
from conquest.model.effects import Effect
from conquest.model.measuring import EQUAL, meets, overlaps
from conquest.rulings.base.sizes import stands_of

# Arcs have no end. This is beyond the largest table.
_FAR = 5000.0


class Arc(StrEnum):
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"


# The ends of each face, among the corners of a stand or of a whole formation. They run clockwise.
CORNERS = {Arc.FRONT: (0, 1), Arc.RIGHT: (1, 2), Arc.REAR: (2, 3), Arc.LEFT: (3, 0)}
CLOCKWISE = tuple(CORNERS)


@lru_cache(maxsize=1024)
def arc_area(formation: Formation, arc: Arc, grown: float = 0.0) -> BaseGeometry:
    """The ground in one arc, outside the enclosing rectangle."""
    first, second = CORNERS[arc]
    outward = [(-_FAR, _FAR), (_FAR, _FAR), (_FAR, -_FAR), (-_FAR, -_FAR)]
    box, facing = formation.box, formation.pose.facing
    ends = [tuple(all_to_table(outward[corner], box[corner], facing)) for corner in (second, first)]
    area = shapely.Polygon([box[first], box[second], *ends])
    return area.buffer(grown, join_style="mitre") if grown else area


def front_rank_arcs(table: Battlefield, viewer: Regiment, target: Regiment) -> tuple[tuple[Arc, ...], ...]:
    """R3: the target's arcs that each front-rank stand overlaps, from left to right. A garrison has none."""
    stands = stands_of(table, viewer)[: viewer.files]
    if target.garrison:
        return ((),) * len(stands)
    formation, body = table.formation(target), table.outline(viewer)
    areas = {arc: area for arc in Arc if (area := arc_area(formation, arc)).intersects(body)}
    return tuple(tuple(arc for arc, area in areas.items() if overlaps(area, stand)) for stand in stands)


def arc_reasons(table: Battlefield, viewer: Regiment, target: Regiment) -> tuple[Reason, ...]:
    """R3 in words. Nothing if the target is in a garrison."""
    stands = front_rank_arcs(table, viewer, target)
    counts = {arc: count for arc in Arc if (count := sum(arc in arcs for arcs in stands))}
    if not counts:
        return ()
    arcs = tuple(Message(f"arc.{arc}") for arc in counts)
    if viewer.garrison:
        message = Message("arc.garrison", viewer=viewer.label, target=target.label, arcs=arcs)
    elif set(counts.values()) == {len(stands)}:
        message = Message("arc.whole_rank", viewer=viewer.label, target=target.label, arcs=arcs)
    else:
        shares = (Message("arc.share", count=n, arc=Message(f"arc.{arc}")) for arc, n in counts.items())
        message = Message("arc.split_rank", viewer=viewer.label, target=target.label, shares=tuple(shares))
    return (Reason("R3", message, (viewer.id, target.id)),)


def sees_all_round(regiment: Regiment) -> bool:
    """L1, L5, X10."""
    profile = regiment.profile
    return profile.all_round or regiment.garrison is not None or profile.may_have(Effect.ALL_FRONT)


def watched_faces(regiment: Regiment) -> tuple[Arc, ...]:
    """X10: the faces from which it sees."""
    return tuple(Arc) if regiment.profile.rule(Effect.ALL_ROUND) else (Arc.FRONT,)


def shooting_faces(regiment: Regiment) -> tuple[Arc, ...]:
    """X9, X10: the faces from which it shoots."""
    flanks = (Arc.LEFT, Arc.RIGHT) if regiment.profile.rule(Effect.FIRES_TO_FLANKS) else ()
    return tuple(dict.fromkeys((*watched_faces(regiment), *flanks)))


def face_toward(table: Battlefield, viewer: Regiment, target: Regiment, faces: tuple[Arc, ...]) -> Arc:
    """Of the faces whose arc the target is in, the nearest. A Weapon Platform uses its front if it can."""
    if len(faces) == 1 or sees_all_round(viewer):
        return Arc.FRONT
    formation, body = table.formation(viewer), table.outline(target)
    able = [face for face in faces if is_in_arc(table, viewer, target, face)]
    return chosen_face(viewer, able, partial(is_face_nearer, formation, body))


def chosen_face(viewer: Regiment, able: Sequence[Arc], is_nearer: Callable[[Arc, Arc], bool]) -> Arc:
    if not able or watched_faces(viewer) == (able[0],):
        return Arc.FRONT
    return reduce(lambda best, face: face if is_nearer(face, best) else best, able)


def is_face_nearer(formation: Formation, body: BaseGeometry, face: Arc, other: Arc) -> bool:
    first, second = (round(face_edge(formation, one).centroid.distance(body), 3) for one in (face, other))
    return bool(first < second)


@lru_cache(maxsize=1024)
def face_edge(formation: Formation, face: Arc) -> shapely.LineString:
    return shapely.LineString([formation.box[corner] for corner in CORNERS[face]])


def looking_stands(table: Battlefield, viewer: Regiment, face: Arc) -> tuple[int, ...]:
    """The stands from which lines start. A garrison is one."""
    return (0,) if viewer.garrison else stands_on(table.formation(viewer), face)


def stands_on(formation: Formation, face: Arc) -> tuple[int, ...]:
    """The rank or the file that makes this face."""
    if face is Arc.FRONT:
        return tuple(range(formation.files))
    ranks = [
        [stand for stand, _ in row]
        for _, row in groupby(enumerate(formation.places), lambda numbered: numbered[1].rank)
    ]
    if face is Arc.REAR:
        return tuple(ranks[-1])
    return tuple(rank[0 if face is Arc.LEFT else -1] for rank in ranks)


def is_in_arc(table: Battlefield, viewer: Regiment, target: Regiment, face: Arc, grown: float = 0.0) -> bool:
    """L1: some stand of the target overlaps that face's arc, or the viewer sees all round."""
    if sees_all_round(viewer):
        return True
    arc = arc_area(table.formation(viewer), face, grown)
    return any(overlaps(arc, stand) for stand in stands_of(table, target))


def touches_with(table: Battlefield, viewer: Regiment, target: Regiment, face: Arc) -> bool:
    """L1: the edge from which the viewer looks touches the target."""
    return not viewer.garrison and meets(face_edge(table.formation(viewer), face), table.outline(target))


def line_ends(
    table: Battlefield, viewer: Regiment, grown: float = 0.0, face: Arc = Arc.FRONT
) -> BaseGeometry | None:
    """L1: the ground on which the viewer's lines may end. None if they may end anywhere."""
    if sees_all_round(viewer):
        return None
    formation, spare = table.formation(viewer), grown + EQUAL
    if table.readings.arc == "line":
        return arc_area(formation, face, spare)
    return _ahead_of(formation, face, spare)


@lru_cache(maxsize=1024)
def _ahead_of(formation: Formation, face: Arc, spare: float) -> BaseGeometry:
    ahead = [(-_FAR, -spare), (_FAR, -spare), (_FAR, _FAR), (-_FAR, _FAR)]
    corner = CORNERS[face][0]
    return shapely.Polygon(all_to_table(ahead, formation.box[corner], formation.pose.facing + 90 * corner))


def enemy_ahead(table: Battlefield, regiment: Regiment, formation: Formation) -> Regiment | None:
    """The nearest enemy that the regiment would have in its front arc."""
    arc = arc_area(formation, Arc.FRONT)
    ahead = (
        other
        for other in table.regiments
        if other.side is not regiment.side and overlaps(arc, table.outline(other))
    )
    return min(ahead, key=lambda other: formation.outline.distance(table.outline(other)), default=None)
