"""N2: who may arrive, and where."""

from collections.abc import Iterable, Iterator

from conquest.game.apply import apply
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Message, Pose, Reason, Regiment, RegimentClass, Side, edits
from conquest.rulings.move.entering import EARLIEST, entry_pose, own_edge
from conquest.rulings.move.rules import MoveRuling, move
from conquest.rulings.move.steps import Step, StepKind

ALWAYS = 6
# In its first two rounds. From the third it always arrives.
_ROLLS = {RegimentClass.LIGHT: (4, 4), RegimentClass.MEDIUM: (2, 4), RegimentClass.HEAVY: (2, 4)}
# Inches between the places that are tried along an edge.
_SPACING = 2


def roll_to_arrive(regiment: Regiment, in_round: int) -> int:
    """It arrives on this or less. 0 if it is too soon."""
    class_ = regiment.profile.class_
    waited = in_round - EARLIEST[class_]
    return 0 if waited < 0 else (*_ROLLS[class_], ALWAYS)[min(waited, 2)]


def in_reserve(table: Battlefield, side: Side) -> list[Regiment]:
    return [recruit.regiment for recruit in table.tray if recruit.regiment.side is side]


def must_roll(table: Battlefield, side: Side) -> list[Regiment]:
    """Those that could arrive in this round, but are not sure to."""
    sure = table.game.arriving if table.game else ()
    return [
        regiment
        for regiment in in_reserve(table, side)
        if regiment.id not in sure and 0 < roll_to_arrive(regiment, table.round) < ALWAYS
    ]


def wrong_edge(table: Battlefield, regiment: Regiment, entry: Pose) -> Reason | None:
    class_ = regiment.profile.class_
    is_bound = class_ is RegimentClass.HEAVY and table.round == EARLIEST[class_]
    if is_bound and entry.facing != own_edge(regiment.side).value:
        return Reason("N2", Message("refused.own_edge"), (regiment.id,))
    return None


def ways_on(table: Battlefield, regiment: Regiment, toward: Point) -> Iterator[MoveRuling]:
    """Legal first Marches after which it is wholly on the table, or can be by a second. Nearest first."""
    width, depth = table.size
    home = -sum(table.size) if regiment.side is Side.RED else 2 * sum(table.size)
    spots = [(x, home) for x in _along(width)] + [(x, y) for x in (-depth, 2 * width) for y in _along(depth)]
    poses = dict.fromkeys(entry_pose(table, regiment, spot) for spot in spots)
    for pose in sorted(poses, key=lambda pose: (pose.at[0] - toward[0]) ** 2 + (pose.at[1] - toward[1]) ** 2):
        if wrong_edge(table, regiment, pose):
            continue
        at_edge = apply(table, edits.Place((regiment.placed(pose),)))
        first = next(marches_ahead(at_edge, regiment.id), None)
        if first and (not first.must_march_again or next(marches_ahead(first.after, regiment.id), None)):
            yield first


def marches_ahead(table: Battlefield, regiment_id: str) -> Iterator[MoveRuling]:
    """The legal ones among a few lengths straight ahead, longest first."""
    pace = table.regiment(regiment_id).profile.pace
    tries = (move(table, regiment_id, [Step(StepKind.FORWARD, pace * share)]) for share in (1, 0.75, 0.5))
    return (ruling for ruling in tries if ruling.legal and ruling.cost)


def _along(length: float) -> Iterable[float]:
    return map(float, range(0, int(length) + 1, max(_SPACING, int(length) // 40)))
