"""How far from its true place a point that is traced from a photograph may be."""

import numpy as np
from numpy.typing import ArrayLike

from conquest.geometry.plane import Array
from conquest.photo.lens import LENS_DOUBT
from conquest.photo.mapping import Mapping, rectangle
from conquest.photo.straightening import Laid

# Pixels by which a click under the magnifier may miss.
CLICK = 1.0
# How far from none the bend of a lens is taken to be, if it could not be measured.
UNKNOWN_LENS = 0.015


def place_error(laid: Laid, points: ArrayLike) -> Array:
    """Inches by which the photograph itself may be out of place, at each of these points."""
    at = np.asarray(points, dtype=float)
    if laid.photo.error is not None:
        return np.full(len(at), laid.photo.error)
    lens_doubt = LENS_DOUBT if laid.lens_known else UNKNOWN_LENS
    return four_point_error(laid.mapping, rectangle(laid.photo), np.zeros(4), lens_doubt, at)


def traced_error(laid: Laid, points: ArrayLike) -> float:
    """The most by which any of these points may be off, if each was clicked on the right pixel."""
    return float((place_error(laid, points) + CLICK * laid.mapping.pixel_size(points)).max())


def four_point_error(mapping: Mapping, known: Array, doubts: Array, lens_doubt: float, at: Array) -> Array:
    """Of a mapping that rests on clicks at four `known` points, which may themselves be `doubts` inches off.

    Each click is taken to miss in the direction that does most harm.
    """
    clicks, pixels = mapping.to_photo(known), mapping.to_photo(at)

    def shift(points: Array, moved: Array, lens: float) -> Array:
        other = Mapping.through(points, moved, mapping.size, lens)
        return np.asarray(other.to_table(pixels) - at)

    error = np.linalg.norm(shift(known, clicks, mapping.lens + lens_doubt), axis=1)
    for doubt, steps in zip(doubts, np.eye(8).reshape(4, 2, 4, 2), strict=True):
        by_click = [shift(known, clicks + CLICK * step, mapping.lens) for step in steps]
        by_point = [shift(known + doubt * step, clicks, mapping.lens) for step in steps]
        for shifts in (by_click, by_point):
            error += np.linalg.norm(np.stack(shifts, axis=2), ord=2, axis=(1, 2))
    return np.asarray(error)
