"""S2, V3, V4: whether a piece with Cover counts, given who is in it."""

from collections.abc import Callable, Sequence

from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import buffered
from conquest.model import Piece, Readings
from conquest.model.measuring import EQUAL, TOUCH
from conquest.rulings.base.sizes import StandSize, tall_enough


def why_no_cover(
    readings: Readings,
    piece: Piece,
    ends: tuple[StandSize, StandSize],
    regiments: tuple[Sequence[StandSize], Sequence[StandSize]],
    is_shooter_inside: Callable[[], bool],
) -> str | None:
    """Why it gives none between the stands at the two `ends` of a line, or None if it does.

    `regiments` are all the stands of the shooter, and of the target.
    """
    if piece.size < tall_enough(readings, *ends):
        return "too_low"
    has_shooter, has_target = (any(piece.id in size.on for size in sizes) for sizes in regiments)
    if not has_shooter:
        return None
    if has_target:
        return "both_in"
    if readings.out_of_cover == "stand":
        return "stand_in" if piece.id in ends[0].on else None
    return "wholly_in" if is_shooter_inside() else None


def shelters(readings: Readings, piece: Piece, target: Sequence[StandSize], is_arcing: bool) -> bool:
    """Whether it gives Cover even to a line that misses it."""
    return (is_arcing or readings.cover_when_inside) and all(piece.id in size.on for size in target)


def is_wholly_in(body: BaseGeometry, ground: BaseGeometry) -> bool:
    """M2: a stand that pokes out no more than a touch is inside."""
    return bool(buffered(ground, TOUCH + EQUAL).covers(body))
