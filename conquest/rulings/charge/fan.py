"""Every wheel of a charge at once, as far as the target alone decides it."""

from dataclasses import dataclass

import numpy as np

from conquest.geometry.edges import Mask, batches
from conquest.geometry.plane import Array
from conquest.model.measuring import EQUAL, TOUCH
from conquest.rulings.base.faces import Complex
from conquest.rulings.charge.approach import MOST_WHEEL, Charger

# Wheels to the degree.
_FINE = 10


@dataclass(frozen=True, eq=False)
class Fan:
    """The wheels whose run meets the target on a side that may be charged, from left to right.

    For each: the middle of the front `at` the end of the wheel, the way to its `right`, and the `run`. Then
    the same two once it lies flush, and the `stands` and `length` in contact there.
    """

    wheels: Array
    at: Complex
    right: Complex
    run: Array
    flush_at: Complex
    flush_right: Complex
    stands: Array
    length: Array


def fan_of(charger: Charger, wider: float = 0.0) -> Fan:
    """`wider` is added to each side of the charger's front."""
    wheels = np.arange(-MOST_WHEEL * _FINE, MOST_WHEEL * _FINE + 1) / _FINE
    parts = [_part(charger, wheels[rows], wider) for rows in batches(len(wheels), len(charger.walls.starts))]
    return Fan(*map(np.concatenate, zip(*parts, strict=True)))


def _part(charger: Charger, wheels: Array, wider: float) -> list[np.ndarray]:
    start, walls = charger.start, charger.walls
    half, ahead = start.width / 2, np.exp(-1j * np.radians(start.pose.facing))
    right = ahead * np.exp(-1j * np.radians(wheels))
    at = complex(*start.pose.at) + np.sign(wheels) * half * (ahead - right)
    # Each wall as each wheel sees it. Those that face the charger run from left to right.
    first, last = ((ends - at[:, None]) / right[:, None] for ends in (walls.starts, walls.ends))
    across, reach = (last - first).real, half - EQUAL + wider
    slope = (last - first).imag / np.maximum(across, 1e-9)
    lefts, rights = np.maximum(first.real, -reach), np.minimum(last.real, reach)
    near, far = np.where(slope > 0, lefts, rights), np.where(slope > 0, rights, lefts)
    runs = first.imag + slope * (near - first.real)
    in_lane = (across > 1e-9) & (lefts <= rights) & (first.imag + slope * (far - first.real) >= -TOUCH)
    runs = np.where(in_lane, runs, np.inf)
    run = runs.min(axis=1)
    allowed = np.array([face is None or face in charger.faces for face in walls.faces])
    row, wall = np.nonzero(in_lane & allowed & (runs <= run[:, None] + 1e-7) & (run[:, None] >= -TOUCH))
    span = walls.ends[wall] - walls.starts[wall]
    way, offset = span / np.abs(span), near[row, wall]
    contact = at[row] + right[row] * (offset + 1j * run[row])
    stands, length = charger.contact_on(((contact - walls.starts[wall]) / way).real - offset, np.abs(span))
    # A corner offers two walls, and the better one counts.
    order = np.lexsort((-length, -stands, row))
    best = order[np.unique(row[order], return_index=True)[1]]
    flush = (contact - offset * way)[best], way[best], stands[best], length[best]
    return [*(values[row[best]] for values in (wheels, at, right, run.clip(0))), *flush]


def covers(
    points: Complex, at: Complex, right: Complex, box: tuple[float, float, float, Array | float]
) -> Mask:
    """For each pose, whether any point is in the box: from left to right, and from behind to ahead of it."""
    left_side, right_side, behind, ahead = box
    seen = (points[:, None] - at) / right
    inside = (left_side < seen.real) & (seen.real < right_side) & (behind < seen.imag) & (seen.imag < ahead)
    return np.asarray(inside.any(axis=0))
