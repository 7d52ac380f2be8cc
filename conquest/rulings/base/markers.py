"""O2: a marker as a target. Volleys, charges and Clashes rule on it as on a regiment of one stand."""

from dataclasses import replace

from conquest.geometry.plane import to_table
from conquest.model import (
    BadInput,
    Battlefield,
    Marker,
    Message,
    Profile,
    Reason,
    Regiment,
    RegimentType,
    Side,
)
from conquest.model.measuring import meets
from conquest.model.objectives import FIRST_SCORING_ROUND, MARKER_SIZE, MarkerStand
from conquest.terms import term

MARKER_WOUNDS = 3
_PROFILE = Profile(
    type=RegimentType.CAVALRY, size=MARKER_SIZE, wounds=MARKER_WOUNDS, defense=3, evasion=0, resolve=0
)


def bar_to_attacking(table: Battlefield, marker: Marker, side: Side) -> Message | None:
    if table.friend_of(marker) is side:
        return Message("marker.friendly", marker=marker.label, side=term(side))
    return Message("marker.too_soon") if table.round < FIRST_SCORING_ROUND else None


def open_markers(table: Battlefield, side: Side) -> list[Marker]:
    """Those that this side may attack."""
    return [marker for marker in table.markers if not bar_to_attacking(table, marker, side)]


def touched_markers(table: Battlefield, regiment: Regiment) -> tuple[MarkerStand, ...]:
    """Those that it may strike. Touching one does not engage it."""
    body, markers = table.outline(regiment), open_markers(table, regiment.side)
    return tuple(
        marker_stand(table, one, regiment.side) for one in markers if meets(body, table.outline(one))
    )


def marker_stand(table: Battlefield, marker: Marker, attacker: Side) -> MarkerStand:
    depth = table.stand_mm.inches(_PROFILE.type)[1]
    return MarkerStand(
        id=marker.id,
        name=marker.label,
        side=attacker.enemy,
        profile=_PROFILE,
        stands=1,
        files=1,
        at=to_table((0, depth / 2), marker.at, marker.facing),
        facing=marker.facing,
        wounded=table.game.wounds_on(marker.id, attacker) if table.game else 0,
    )


def with_target(table: Battlefield, attacker_id: str, target_id: str) -> Battlefield:
    """The table on which to rule. Raises `BadInput` for a marker that may not be attacked."""
    if not isinstance(marker := table.things.get(target_id), Marker):
        return table
    side = table.regiment(attacker_id).side
    if bar := bar_to_attacking(table, marker, side):
        raise BadInput(bar)
    others = tuple(other for other in table.markers if other is not marker)
    return replace(table, markers=others).put(marker_stand(table, marker, side))


def target_of(table: Battlefield, attacker: Regiment, target_id: str | None) -> Regiment | None:
    """The regiment or marker with this id, if it is on the table."""
    thing = table.things.get(target_id or "")
    if isinstance(thing, Marker):
        return marker_stand(table, thing, attacker.side)
    return thing if isinstance(thing, Regiment) else None


def marker_reasons(target: Regiment) -> list[Reason]:
    if not isinstance(target, MarkerStand):
        return []
    return [Reason("O2", Message("marker.rules", marker=target.label, count=target.wounded), (target.id,))]
