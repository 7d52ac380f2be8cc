"""Telling the mat from the top of a hill, which matches as well but lies elsewhere in each photograph."""

import numpy as np
from numpy.typing import NDArray

from conquest.geometry.plane import Array
from conquest.photo.mapping import Mapping

# An ordinary phone's, as a multiple of half the photograph's diagonal. Only a sign rests on it.
_FOCAL_LENGTH = 1.2
_NEIGHBOURS, _ALIKE = 6, 3


def lower(
    close_up: Mapping, reference: Mapping, here: Array, there: Array, least: float
) -> NDArray[np.bool_]:
    """Which matched spots lie below the surface that the close-up was fitted to, by more than `least` shows.

    The close-up has them `here` on the table, and the reference `there`. Whatever is higher leans away from
    each camera, and whatever is lower towards it. A stray match is unlike its neighbours, and does not count.
    """
    shifts = there - here
    higher = _lean(reference, here) - _lean(close_up, here)
    lengths = np.linalg.norm(shifts, axis=1)
    down = (shifts * higher).sum(axis=1) < -0.5 * lengths * np.linalg.norm(higher, axis=1)
    nearest = np.linalg.norm(here[:, None] - here, axis=2).argsort(axis=1)[:, 1 : _NEIGHBOURS + 1]
    alike = np.linalg.norm(shifts[nearest] - shifts[:, None], axis=2) < (least + 0.2 * lengths)[:, None]
    return np.asarray(down & (lengths > least) & (alike.sum(axis=1) >= _ALIKE))


def _lean(mapping: Mapping, points: Array) -> Array:
    """How far a point seems to move for each inch that it rises."""
    x, y = np.divide(mapping.size, 2)
    focal = _FOCAL_LENGTH * np.hypot(x, y)
    across, ahead, origin = np.linalg.solve([[focal, 0, x], [0, focal, y], [0, 0, 1]], mapping.matrix).T
    up = np.cross(across, ahead) / np.sqrt(np.linalg.norm(np.cross(across, ahead)))
    eye = np.linalg.solve(np.column_stack([across, ahead, up]), -origin)
    return np.asarray((points - eye[:2]) / abs(eye[2]))
