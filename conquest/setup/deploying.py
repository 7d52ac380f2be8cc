"""Setting a side's tray out along its own edge, as a start."""

from conquest.model import Battlefield, Pose, Regiment, Side
from conquest.rules.common.room import Room
from conquest.rules.movement.entering import own_edge

_APART = 0.5
_STEP = 0.5


def along_the_edge(table: Battlefield, side: Side) -> tuple[Regiment, ...]:
    """From that player's left, in the tray's order, with further rows as needed. Those of unknown type, and
    any that find no legal place in the side's own half, are left out."""
    waiting = [each.regiment for each in table.tray if each.regiment.side is side and each.type_known]
    (width, depth), room = table.size, Room(table)
    placed: list[Regiment] = []
    along = row = next_row = _STEP
    for regiment in waiting:
        block = table.formation(regiment, Pose((0, 0), 0, regiment.files))
        start = along, row, next_row
        while row + block.depth <= depth / 2:
            if along + block.width > width:
                along, row = _STEP, max(next_row, row + _STEP)
                continue
            x, y = along + block.width / 2, row + block.depth
            at = (x, y) if side is Side.RED else (width - x, depth - y)
            there = regiment.placed(
                Pose((round(at[0], 2), round(at[1], 2)), own_edge(side).value, regiment.files)
            )
            if not room.breaches(there, table.outline(there)):
                placed.append(there)
                along, next_row = along + block.width + _APART, max(next_row, y + _APART)
                break
            along += _STEP
        else:
            along, row, next_row = start
    return tuple(placed)
