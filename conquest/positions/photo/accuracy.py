"""How far from its true place a point that is traced from a photograph may be."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import ArrayLike

from conquest.geometry.plane import Array, Point
from conquest.model import limits
from conquest.positions.photo.lens import LENS_DOUBT
from conquest.positions.photo.mapping import Mapping, rectangle
from conquest.positions.photo.straightening import Laid

# Pixels by which a click under the magnifier may miss.
CLICK = 1.0
# The lens distortion that is assumed, either way, if it could not be measured.
UNKNOWN_LENS = 0.02
# Inches beyond a photograph at which a point still counts as traced from it, as on the table's very edge.
_RIM = 0.25


def place_error(laid: Laid, points: ArrayLike) -> Array:
    """Inches by which the photograph itself may be out of place, at each of these points."""
    at = np.asarray(points, dtype=float)
    if laid.photo.error is not None:
        return np.full(len(at), laid.photo.error)
    lens_doubt = LENS_DOUBT if laid.lens_known else UNKNOWN_LENS
    slip = laid.photo.slip or 0.0
    return four_point_error(laid.mapping, rectangle(laid.photo), np.zeros(4), lens_doubt, slip, at)


def point_errors(layers: Sequence[Laid], points: ArrayLike) -> tuple[Array, Array]:
    """At each point, by the last photograph that shows it: its `place_error`, and the inches by which a click
    may miss. Both are 0 where none does."""
    at = np.asarray(points, dtype=float)
    place, click = np.zeros((2, len(at)))
    for index, laid in enumerate(layers):
        shown = shapely.dwithin(laid.part, shapely.points(at), 0 if index else _RIM)
        if shown.any():
            place[shown], click[shown] = (
                place_error(laid, at[shown]),
                CLICK * laid.mapping.pixel_size(at[shown]),
            )
    return place, click


def traced_error(layers: Sequence[Laid], outline: shapely.Polygon, slip: float) -> float:
    """Of an outline that was drawn or fitted by eye, with a hand that may `slip` by so many inches."""
    place, click = point_errors(layers, shapely.get_coordinates(outline))
    return _rounded_up((place + click).max() + slip) if click.any() else 0.0


def two_click_error(
    layers: Sequence[Laid], outline: shapely.Polygon, clicks: tuple[Point, Point], known: float, slip: float
) -> float:
    """Of an outline that was set down by two of its points, which are `known` to be so far apart.

    Clicks that miss in opposite directions turn it, so a deep regiment's rear is less sure than its front.
    """
    corners = shapely.get_coordinates(outline)
    place, click = point_errors(layers, [*clicks, *corners])
    if not click[:2].any():
        return 0.0
    miss = max(click[:2].max() + slip, abs(math.dist(*clicks) - known) / 2)
    reach = np.linalg.norm(corners - np.mean(clicks, axis=0), axis=1).max()
    return _rounded_up(place.max() + miss * math.hypot(1, 2 * reach / known))


def four_point_error(
    mapping: Mapping, known: Array, doubts: Array, lens_doubt: float, slip: float, at: Array
) -> Array:
    """Of a mapping that rests on clicks at four `known` points, which may themselves be `doubts` inches off.

    Each click is taken to miss, by `slip` more pixels than usual, in the direction that does most harm.
    """
    clicks, pixels = mapping.to_photo(known), mapping.to_photo(at)

    def shift(points: Array, moved: Array, lens: float) -> Array:
        other = Mapping.through(points, moved, mapping.size, lens)
        return np.asarray(other.to_table(pixels) - at)

    error = np.linalg.norm(shift(known, clicks, mapping.lens + lens_doubt), axis=1)
    for doubt, steps in zip(doubts, np.eye(8).reshape(4, 2, 4, 2), strict=True):
        by_click = [shift(known, clicks + (CLICK + slip) * step, mapping.lens) for step in steps]
        by_point = [shift(known + doubt * step, clicks, mapping.lens) for step in steps]
        for shifts in (by_click, by_point):
            error += np.linalg.norm(np.stack(shifts, axis=2), ord=2, axis=(1, 2))
    return np.asarray(error)


def _rounded_up(error: float) -> float:
    return min(math.ceil(error * 100) / 100, limits.ERROR[1])
