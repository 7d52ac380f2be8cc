"""Telling the mat from the top of a hill, which matches as well but lies elsewhere in each photograph."""

from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.typing import NDArray

from conquest.geometry.edges import holds_points
from conquest.geometry.plane import Array
from conquest.positions.photo.fitting import Fit, fit, fit_one_surface
from conquest.positions.photo.mapping import Mapping

# The spots that count as lower ground: so many for each square foot of the surface that they are to outvote,
# or for a smaller one. Three times as many, far apart, count as a rival surface.
_FEWEST, _RIVALS = 4, 3
# Where the two cameras look along nearly the same line, a shift says little about depth.
_LEAST_LEAN = 0.2
# Inches. Spots nearer together than the first share pixels, and may share a stray match too. Few stray
# matches are shifted by less than the last.
_APART, _NEAR, _SMALL_SHIFT = 1.0, 2.5, 0.25

_SQUARE_FOOT, _MOST_SKEW = 144, 0.02

_Chosen = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Matches:
    """`pixels` of a close-up that was straightened by `start`, and the `points` where the reference has them.

    `worth` is the share of each spot that overlaps no other.
    """

    start: Mapping
    pixels: Array
    points: Array
    worth: float

    def noise(self) -> float:
        """How far a spot's shift usually is from its neighbours' mean, whatever surface they are on."""
        shifts = self.points - self.start.to_table(self.pixels)
        around = shifts[_gaps(self.points, self.points).argsort(axis=1)[:, 1:5]].mean(axis=1)
        return float(np.percentile(np.linalg.norm(shifts - around, axis=1), 30))

    def fitted(self, among: _Chosen, flat: float) -> Fit:
        return fit_one_surface(self.start, self.pixels, self.points, flat, among, self.worth)

    def on(self, surface: Fit, flat: float) -> _Chosen:
        return np.asarray(np.linalg.norm(self.points - surface.placed(self.pixels), axis=1) < flat)


@dataclass(frozen=True, eq=False)
class Surface:
    """Any points `below` it, by up to `depth` inches, may be the mat. `beneath` roughly fits them."""

    fit: Fit
    below: Array
    depth: float = 0.0
    beneath: Mapping | None = None


def largest(matches: Matches, reference: Mapping, flat: float) -> Surface:
    """The surface that most spots fit within `flat` inches."""
    return _sounded(matches.fitted(np.full(len(matches.points), True), flat), matches, reference, flat)


def lower(upper: Surface, matches: Matches, reference: Mapping, flat: float) -> Surface | None:
    """The surface of what lies below another, if that is flat."""
    among = _gaps(matches.points, upper.below).min(axis=1) < _APART / 4
    # The top of a low plate fits the mat's surface too, where it leans least, and would tilt it.
    kept = among | (_gaps(matches.points, upper.fit.agreeing).min(axis=1) > _APART / 2)
    if among.sum() < _FEWEST:
        return None
    rest = replace(matches, pixels=matches.pixels[kept], points=matches.points[kept])
    fitted = rest.fitted(among[kept], flat)
    is_theirs = matches.on(fitted, flat)[among].mean() >= 0.5
    return _sounded(fitted, matches, reference, flat) if is_theirs else None


def parallax(close_up: Mapping, reference: Mapping, points: Array) -> Array:
    """How far the two photographs disagree on each point, for each inch that it rises. Whatever is higher
    leans away from each camera."""
    return reference.lean(points) - close_up.lean(points)


def _sounded(fitted: Fit, matches: Matches, reference: Mapping, flat: float) -> Surface:
    """The mat lies round a hill, so spots within the surface's own outline say nothing against it."""
    heights, counts = _heights(fitted, matches, reference, flat)
    outline = shapely.MultiPoint(fitted.agreeing).convex_hull
    counts &= ~holds_points(outline, matches.points, on_edge=False)
    below, above, fewest = (
        counts & (heights < 0),
        counts & (heights > 0),
        _FEWEST * max(outline.area / _SQUARE_FOOT, 1),
    )
    is_among_others = outline.area < _SQUARE_FOOT and counts.sum() > len(fitted.agreeing) / 4
    if is_among_others and below.sum() < fewest and fitted.mapping.skew() > _MOST_SKEW:
        # A hill's side is flat too, but no camera would see the level mat so skewed.
        return Surface(fitted, matches.points[below], float(np.abs(heights[counts]).max()))
    if above.sum() * matches.worth >= _RIVALS * fewest:
        # A rounded hill passes for a flat one under a barrel lens, and the mat round it then seems to rise.
        # If each of two surfaces seems to lie above the other, the more barrelled one is such a hill.
        rival = matches.fitted(above, flat)
        from_rival = _heights(rival, matches, reference, flat)[0][matches.on(fitted, flat)]
        is_flatter = rival.mapping.lens > fitted.mapping.lens and rival.support >= _RIVALS * fewest
        if is_flatter and (from_rival > 0).mean() > 0.5:
            return Surface(fitted, rival.agreeing, float(np.percentile(from_rival, 90)), rival.mapping)
    if below.sum() < fewest:
        return Surface(fitted, matches.points[below])
    here, depths = fitted.placed(matches.pixels), np.sort(-heights[below])
    sunk = here - np.median(depths) * parallax(fitted.mapping, reference, here)
    beneath = fit(fitted.mapping, matches.pixels, sunk, (np.inf,) * 3).mapping
    return Surface(fitted, matches.points[below], float(depths[-_FEWEST]), beneath)


def _heights(fitted: Fit, matches: Matches, reference: Mapping, flat: float) -> tuple[Array, _Chosen]:
    """Of each spot above the surface, and whether that counts: a stray match is unlike its neighbours."""
    here = fitted.placed(matches.pixels)
    shifts, higher = matches.points - here, parallax(fitted.mapping, reference, here)
    lengths, leans = np.linalg.norm(shifts, axis=1), np.linalg.norm(higher, axis=1)
    along = (shifts * higher).sum(axis=1)
    gaps, nearest = _gaps(here, here), np.where(lengths < _SMALL_SHIFT, 0, _APART)[:, None]
    heights = np.sign(along) * lengths / np.maximum(leans, _LEAST_LEAN)
    # From close by, one height makes shifts that differ from spot to spot.
    unlike = abs(_steps(shifts, shifts) - heights[:, None] * _steps(higher, higher))
    alike = (gaps > nearest) & (gaps < _NEAR) & (unlike < 0.75 * flat + 0.1 * lengths[:, None])
    counts = (abs(along) > 0.5 * lengths * leans) & (lengths > 1.5 * flat) & (alike.sum(axis=1) >= 2)
    return heights, counts


def _steps(first: Array, second: Array) -> NDArray[np.complex128]:
    """From each of the first to each of the second."""
    return np.asarray(second @ (1, 1j) - (first @ (1, 1j))[:, None])


def _gaps(first: Array, second: Array) -> Array:
    return np.asarray(abs(_steps(first, second)))
