"""What tells the regiment types apart on a stand, without colour.

Each is some figures with equally many corners, in stand widths about the stand's centre.
"""

import math

import numpy as np

from conquest.geometry.plane import Array
from conquest.model import RegimentType

_MIDDLE = np.array((0, -0.19))


def _band(outer: float, inner: float, start: float = 0, end: float = 360) -> Array:
    angles = np.radians(np.linspace(start, end, 13))
    rim = np.column_stack([np.sin(angles), np.cos(angles)])
    return np.concatenate([outer * rim, inner * rim[::-1]])


def _bar(degrees: float, length: float, width: float) -> Array:
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    corners = np.array([(-width, -length), (width, -length), (width, length), (-width, length)]) / 2
    return np.asarray(corners @ [(cosine, -sine), (sine, cosine)])


_CLAW = np.array([(-0.05, -0.2), (0.05, -0.2), (0.06, 0.02), (-0.02, 0.22)])
EMBLEMS = {
    kind: np.array(figures) + _MIDDLE
    for kind, figures in {
        # Crossed spears, a horseshoe, a boulder, a wheel and claw marks.
        RegimentType.INFANTRY: [_bar(45, 0.46, 0.075), _bar(-45, 0.46, 0.075)],
        RegimentType.CAVALRY: [_band(0.21, 0.115, -135, 135)],
        RegimentType.BRUTE: [_bar(0, 0.36, 0.36)],
        RegimentType.CHARIOT: [_band(0.3, 0.21), _band(0.09, 0.001)],
        RegimentType.MONSTER: [np.add(_CLAW, (x, 0)) for x in (-0.17, 0, 0.17)],
    }.items()
}
