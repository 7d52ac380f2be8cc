"""How far from its true place a point that is traced from a photograph may be."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import ArrayLike

from conquest.geometry.plane import Array, Point
from conquest.model import Battlefield, Keyword, Photo, Piece, Regiment, limits
from conquest.model.notes import EdgeClick
from conquest.positions.photo.edges import EdgeFit
from conquest.positions.photo.lens import LENS_DOUBT
from conquest.positions.photo.mapping import Mapping, rectangle, samples
from conquest.positions.photo.straightening import Laid
from conquest.positions.taping import Taped

# Pixels by which a click under the magnifier may miss.
CLICK = 1.0
# The lens distortion that is assumed, either way, if it could not be measured.
UNKNOWN_LENS = 0.02
# Inches beyond a photograph at which a point still counts as traced from it, as on the table's very edge.
_RIM = 0.25
# The most inches that a tray's rim is taken to be high, and a hill for each point of its Size.
_TRAY, _HILL_A_SIZE = 0.2, 1.0


def place_error(laid: Laid, points: ArrayLike) -> Array:
    """Inches by which the photograph itself may be out of place, at each of these points."""
    at = np.asarray(points, dtype=float)
    if laid.photo.error is not None:
        return np.full(len(at), laid.photo.error)
    if laid.photo.edges:
        return _edge_fit(laid.photo, laid.mapping.size, laid.table).errors(at, UNKNOWN_LENS)
    lens_doubt = LENS_DOUBT if laid.lens_known else UNKNOWN_LENS
    slip = laid.photo.slip or 0.0
    return four_point_error(laid.mapping, rectangle(laid.photo), np.zeros(4), lens_doubt, slip, at)


def by_edges(
    path: str, size: Point, focal: float | None, clicks: Sequence[EdgeClick], table: Point, slip: float
) -> Photo:
    """A photograph of this `size`, placed by clicks along the table's edges. Raises `BadInput`."""
    fit = EdgeFit(clicks, size, table, focal, CLICK + slip)
    return replace(fit.photo(path, UNKNOWN_LENS), slip=slip or None)


def usual_error(photo: Photo, size: Point, table: Point) -> float:
    """Of one that was placed `by_edges`: half of what it shows is at least this sure."""
    fit = _edge_fit(photo, size, table)
    return _rounded_up(np.median(fit.errors(samples(fit.mapping(fit.camera).seen(table)), UNKNOWN_LENS)))


@lru_cache(maxsize=4)
def _edge_fit(photo: Photo, size: Point, table: Point) -> EdgeFit:
    return EdgeFit(photo.edges, size, table, photo.focal, CLICK + (photo.slip or 0))


def height_error(layers: Sequence[Laid], table: Battlefield, thing: Piece | Regiment) -> float:
    """What is above the mat leans away from the camera: a tray's rim, and whatever may be on a hill."""
    corners, worst = shapely.get_coordinates(table.outline(thing)), 0.0
    hills = [piece for piece in table.terrain if Keyword.ELEVATED in piece.keywords and piece.id != thing.id]
    for corner in corners[:: len(corners) // 16 + 1]:
        # A close-up of nothing but a hill's top lies where the photograph under it shows that.
        for laid in (laid for laid in layers if laid.part.dwithin(shapely.Point(corner), _RIM)):
            lean = laid.mapping.lean(corner)
            heights = (max(hill.size, 1) * _HILL_A_SIZE for hill in hills)
            under = [
                height
                for hill, height in zip(hills, heights, strict=True)
                if hill.outline.intersects(shapely.LineString([corner, corner - lean * height]))
            ]
            rim = _TRAY * (isinstance(thing, Regiment) and laid is _topmost(layers, corner))
            worst = max(worst, (max(under, default=0) + rim) * float(np.linalg.norm(lean)))
    return worst


def _topmost(layers: Sequence[Laid], point: Array) -> Laid:
    return next(laid for laid in reversed(layers) if laid.part.dwithin(shapely.Point(point), _RIM))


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


def traced_error(layers: Sequence[Laid], table: Battlefield, thing: Piece | Regiment, slip: float) -> float:
    """Of a thing that was drawn or fitted by eye, with a hand that may `slip` by so many inches."""
    place, click = point_errors(layers, shapely.get_coordinates(table.outline(thing)))
    return (
        _rounded_up((place + click).max() + slip + height_error(layers, table, thing)) if click.any() else 0.0
    )


def two_click_error(
    layers: Sequence[Laid], table: Battlefield, fit: Taped, clicks: tuple[Point, Point], slip: float
) -> float:
    """Of a thing that was set down by two of its points.

    Clicks that miss in opposite directions turn it, so a deep regiment's rear is less sure than its front.
    """
    corners, known = shapely.get_coordinates(table.outline(fit.thing)), fit.known
    place, click = point_errors(layers, [*clicks, *corners])
    if not click[:2].any():
        return 0.0
    miss = max(click[:2].max() + slip, abs(math.dist(*clicks) - known) / 2)
    reach = np.linalg.norm(corners - np.mean(clicks, axis=0), axis=1).max()
    raised = height_error(layers, table, fit.thing)
    return _rounded_up(place.max() + raised + miss * math.hypot(1, 2 * reach / known))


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
