"""The steps of a sight ruling, in order: the arc, the Sizes, what is in the way, and the lines."""

from collections.abc import Iterable, Iterator, Sequence

from conquest.model import Battlefield, Keyword, Marker, Message, Piece, Readings, Reason, Regiment
from conquest.model.effects import Effect
from conquest.rulings.base.arcs import Arc, arc_reasons, watched_faces
from conquest.rulings.base.ruling import guesses
from conquest.rulings.base.sizes import StandSize, footings, raises, tall_enough
from conquest.rulings.sight.blockers import Blocker
from conquest.rulings.sight.lines import Sightlines
from conquest.rulings.sight.rays import Ray

# The rule behind each cause of not blocking that is worth a sentence.
_WHY_NOT = {
    "too_low": "S2",
    "viewer_on_it": "L4",
    "target_on_it": "L4",
    "marker": "L3",
    "not_obstructing": "L4",
}


def sight_reasons(lines: Sightlines, rays: Sequence[Ray]) -> tuple[Reason, ...]:
    return (
        *_arc(lines, rays),
        *size_reasons(lines),
        *blocking_reasons(lines, rays),
        *_not_blocking(lines, rays),
        *_count(lines, rays),
        *arc_reasons(lines.table, lines.viewer, lines.target),
    )


def size_reasons(lines: Sightlines) -> Iterator[Reason]:
    """X11, S3, L5 and S1, for each of the two whose Size is not simply its type's."""
    viewer, target = lines.viewer, lines.target
    yield from guesses(lines.table, "size", viewer, target)
    for regiment in (viewer, target):
        if (rule := regiment.profile.rule(Effect.SIZE)) and regiment.profile.size is None:
            yield rule.cited(
                "special.size", regiment.id, name=regiment.label, size=lines.table.own_size(regiment)
            )
    yield from _stacks(lines)
    for regiment, sizes, role in ((viewer, lines.viewer_sizes, "from"), (target, lines.target_sizes, "to")):
        yield from footing_reasons(lines.table, regiment, sizes, role)


def footing_reasons(
    table: Battlefield, regiment: Regiment, sizes: Sequence[StandSize], role: str
) -> Iterator[Reason]:
    """L5, S1. Its `role` is `from` if it looks, and `to` if it is looked at."""
    if piece := sizes[0].garrison:
        message = Message(f"sight.garrison.{role}", name=regiment.label, piece=piece.label, size=piece.size)
        yield Reason("L5", message, (regiment.id, piece.id))
    else:
        yield from _hills(table, regiment, sizes)


def blocking_reasons(lines: Sightlines, rays: Iterable[Ray]) -> Iterator[Reason]:
    """L3 and L4, once for each thing that blocks any of these lines."""
    first: dict[str, tuple[Blocker, Ray]] = {}
    for ray in rays:
        for blocker in ray.blockers:
            first.setdefault(blocker.thing.id, (blocker, ray))
    for blocker, ray in first.values():
        yield blocking_reason(lines.table.readings, blocker, *lines.sizes_of(ray))


def blocking_reason(readings: Readings, blocker: Blocker, viewer: StandSize, target: StandSize) -> Reason:
    thing, needed = blocker.thing, tall_enough(readings, viewer, target)
    kind = "piece" if isinstance(thing, Piece) else "marker" if isinstance(thing, Marker) else "regiment"
    message = Message(
        f"sight.blocks.{kind if blocker.size >= needed else 'always'}",
        name=thing.label,
        size=blocker.size,
        than=Message(f"sight.than.{readings.sees_over}", size=needed),
    )
    return Reason(blocker.rule, message, (thing.id,))


def passing_reason(
    readings: Readings,
    blocker: Blocker,
    why: str,
    pair: tuple[Regiment, Regiment],
    sizes: Sequence[StandSize],
) -> Reason:
    """`why` is from `why_not_blocking`, for stands of the viewer and the target with these sizes."""
    needed = tall_enough(readings, *sizes)
    by_viewer = why == "viewer_on_it" or (why == "too_low" and sizes[0].total == needed)
    key, who = f"sight.passes.{'on_it' if why.endswith('on_it') else why}", pair[not by_viewer]
    message = Message(key, name=blocker.thing.label, size=blocker.size, who=who.label, needed=needed)
    return Reason(_WHY_NOT[why], message, (blocker.thing.id,))


def _arc(lines: Sightlines, rays: Sequence[Ray]) -> Iterator[Reason]:
    viewer, target = lines.viewer, lines.target
    if lines.face is not Arc.FRONT:
        yield face_reason(lines)
        return
    if lines.in_contact:
        case = "contact"
    elif viewer.garrison:
        return
    elif all_front := viewer.profile.rule(Effect.ALL_FRONT):
        yield all_front.line(viewer.id)
        return
    elif viewer.profile.all_round:
        case = "all_round"
    elif not lines.in_arc:
        case = "outside"
    else:
        case = "inside" if rays else f"no_line.{lines.table.readings.arc}"
    yield Reason("L1", Message(f"sight.arc.{case}", viewer=viewer.label, target=target.label), (target.id,))


def face_reason(lines: Sightlines) -> Reason:
    """X9, X10: why the lines do not start from the front."""
    viewer = lines.viewer
    rule = viewer.profile.rule(
        Effect.ALL_ROUND if lines.face in watched_faces(viewer) else Effect.FIRES_TO_FLANKS
    )
    assert rule is not None
    return rule.cited("special.face", viewer.id, face=Message(f"arc.{lines.face}"), target=lines.target.label)


def _stacks(lines: Sightlines) -> Iterator[Reason]:
    given = lines.blocker_index.given
    under = footings(given) if given.readings.terrain_stacks else {}
    for piece in (blocker.thing for blocker in lines.near if blocker.thing.id in under):
        hill, own = under[piece.id], given.piece(piece.id).size
        total = lines.table.piece(piece.id).size
        message = Message("sight.stacked", name=piece.label, hill=hill.label, own=own, total=total)
        yield Reason("S3", message, (piece.id, hill.id))


def _hills(table: Battlefield, regiment: Regiment, sizes: Sequence[StandSize]) -> Iterator[Reason]:
    beneath = {id_ for size in sizes for id_ in size.on}
    for piece in (piece for piece in table.terrain if piece.id in beneath and raises(piece)):
        on = [size for size in sizes if piece.id in size.on]
        raised = sum(size.hill is piece for size in on)
        if raised:
            case = "all" if raised == len(sizes) else "some"
        elif on and not any(size.hill for size in on):
            case = "not_all"
        else:
            continue
        message = Message(
            f"sight.hill.{case}",
            name=regiment.label,
            piece=piece.label,
            count=raised,
            own=on[0].own,
            height=piece.size,
            total=on[0].own + piece.size,
        )
        yield Reason("S1", message, (regiment.id, piece.id))


def _not_blocking(lines: Sightlines, rays: Sequence[Ray]) -> Iterator[Reason]:
    """Why the things that clear lines cross do not block them."""
    case: dict[tuple[str, str], Reason] = {}
    garrisons = lines.viewer.garrison, lines.target.garrison
    for ray in rays:
        for blocker in ray.crosses if ray.clear else ():
            thing = blocker.thing
            why = blocker.why_not_blocking(lines.table.readings, *lines.sizes_of(ray))
            if why not in _WHY_NOT or thing.id in garrisons or (thing.id, why) in case:
                continue
            # Nobody expects a pond to block, but many expect it of a forest.
            if why == "not_obstructing" and isinstance(thing, Piece) and Keyword.COVER not in thing.keywords:
                continue
            pair = lines.viewer, lines.target
            case[thing.id, why] = passing_reason(
                lines.table.readings, blocker, why, pair, lines.sizes_of(ray)
            )
    return iter(case.values())


def _count(lines: Sightlines, rays: Sequence[Ray]) -> Iterator[Reason]:
    if lines.in_contact or not rays:
        return
    clear = sum(ray.clear for ray in rays)
    searched = lines.viewer.garrison or lines.target.garrison
    key = f"sight.{'search' if searched else 'lines'}.{'clear' if clear else 'blocked'}"
    yield Reason("L2", Message(key, clear=clear, count=len(rays)), (lines.viewer.id,))
