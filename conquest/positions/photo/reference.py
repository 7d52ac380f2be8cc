"""The photo of the whole table, which close-ups are matched to. See docs/maintainers/methods.md."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np
import shapely

from conquest.cancelling import report_progress
from conquest.geometry.edges import holds_points
from conquest.geometry.plane import Array, Point
from conquest.model import BadInput, Photo
from conquest.positions.photo import matching
from conquest.positions.photo.accuracy import place_error
from conquest.positions.photo.fitting import Fit, fit, without_lens
from conquest.positions.photo.location import Location
from conquest.positions.photo.mapping import Mapping, projected, samples
from conquest.positions.photo.parallax import Matches, Surface, largest, lower, parallax
from conquest.positions.photo.reading import Snapshot
from conquest.positions.photo.straightening import Pixels, TopView, lay

# Inches. A close-up may be traced only where it lies this well on the photograph of the whole table.
MOST_ERROR = 0.1
_PLAN_PIXELS = 2_000_000
_MOST_ZOOM = 30
# Spots are sought at this share of the plan's size, for speed.
_COARSER = 0.65
# A first look at the close-up is tried at these lengths of its longer side, and narrowed by these shares.
# Narrowing undoes some of a tilt.
_LOOKS = ((640, 1.0, 1.0), (900, 0.6, 1.0), (320, 1.0, 1.0), (900, 1.0, 0.6))
# Only to name the cause. The first is a share of the brightness.
_FAINTEST_PATTERN, _FEWEST_SPOTS = 0.008, 60
_FEWEST_MATCHES = 10
_ENOUGH_MATCHES = 25
_FEWEST_PATCHES = 30
# Each pass: how far a patch is looked for, and the tolerances of the fit, all in pixels of the plan.
_PASSES = ((14, (12, 8, 5, 3, 3, 2)), (10, (5, 3, 2, 1.5, 1.2)))
# Patches are on one surface if they fit it within so many times their noise, kept between these pixels.
_NOISES, _FLAT = 6, (0.3, 0.8)
_MOST_SURFACES = 3
# A safety factor on a measured depth, as a narrow strip of mat shows less than all of it.
_DEEPER = 1.5
# Another place with this share of the votes is a rival. A mirror image, being rarer, needs more.
_RIVAL, _MIRRORED_RIVAL = 0.4, 0.7
# With fewer, a rival could go unseen.
_FEWEST_VOTES = 12
# The strongest few hundred spots of a real game are all on models.
_VOTERS = 3000
_LEAST_SHARE = 0.5
_MOST_LENS = 0.08
# Inches beyond the outermost matched patches that may still be traced.
_BEYOND = 3.0
# Shares of a photo's width and height, and the inches of `MOST_ERROR` that leaving out its lens may take up.
_MIDDLES, _MOST_UNBENT = (math.inf, 0.9, 0.8), 0.08


class _Refused(Exception):
    """Its argument is the cause."""


class ReferencePhoto:
    """The photograph of the whole table, made ready for any number of close-ups."""

    def __init__(self, snapshot: Snapshot, photo: Photo, table: Point) -> None:
        self._table, self._laid = table, lay(snapshot, photo, table)
        part = self._laid.part
        zoom = min(math.sqrt(_PLAN_PIXELS / part.envelope.area), _MOST_ZOOM)
        self._plan = TopView.of(part.bounds, zoom)
        grey = self._plan.draw(_grey(snapshot, self._laid.mapping, part, zoom), self._laid.mapping)
        self._mask = self._plan.mask(part)
        self._spots, self._detail = (
            matching.features(grey, 12_000, _COARSER, self._mask),
            matching.detail(grey),
        )

    def locate(self, snapshot: Snapshot, path: str) -> Location:
        try:
            report_progress(0.5)
            rough = self._rough(snapshot)
            report_progress(0.7)
            return self._refined(snapshot, rough, path)
        except _Refused as refusal:
            return Location(cause=refusal.args[0])
        except BadInput:
            # A chance agreement has led off the table.
            return Location(cause="no_match")

    def _rough(self, snapshot: Snapshot) -> Mapping:
        grey, best, most, spots = np.asarray(snapshot.image.convert("L")), np.eye(3), 0, []
        for look in _LOOKS:
            spots.append(_look(grey, snapshot.size, *look))
            matrix, count = matching.perspective(spots[-1], self._spots)
            if count > most:
                best, most = matrix, count
            if most >= _ENOUGH_MATCHES:
                break
        if most < _ENOUGH_MATCHES:
            mirrored = _look(grey[:, ::-1], snapshot.size, *_LOOKS[0])
            if matching.perspective(mirrored, self._spots)[1] >= max(2 * most, 2 * _FEWEST_MATCHES):
                raise _Refused("mirrored")
        if most < _FEWEST_MATCHES:
            is_plain = np.median(np.abs(self._detail[self._mask > 0])) < _FAINTEST_PATTERN
            is_blank = max(len(spot.at) for spot in spots) < _FEWEST_SPOTS
            raise _Refused("bare" if is_plain or is_blank else "no_match")
        zoom, (x, y) = self._plan.zoom, self._plan.to_table((0, 0))
        to_table = np.array([[1 / zoom, 0, x], [0, -1 / zoom, y], [0, 0, 1]]) @ best
        # Of a matrix and its negative, only one has the camera above the table and looking at it.
        if abs(size := np.linalg.det(to_table)) < 1e-15:
            raise _Refused("no_match")
        return Mapping(np.linalg.inv(to_table) * -np.sign(size), snapshot.size, focal=snapshot.focal)

    def _refined(self, snapshot: Snapshot, mapping: Mapping, path: str) -> Location:
        """By the surface that leaves the least error. That is the mat, if enough of it shows."""
        grey = _grey(snapshot, mapping, mapping.seen(self._table), self._plan.zoom)
        for reach, tolerances in _PASSES:
            matches = self._patches(grey, mapping, reach)
            inches = tuple(tolerance / self._plan.zoom for tolerance in tolerances)
            mapping = fit(mapping, matches.pixels, matches.points, inches).mapping
        surfaces = list(islice(self._surfaces(grey, mapping), _MOST_SURFACES))
        judged = [
            (self._judged(surface.fit, surface.depth, path), surface.fit.mapping) for surface in surfaces
        ]
        if not (located := [candidate for candidate in judged if candidate[0].found]):
            cause = judged[0][0].cause
            raise _Refused("raised" if surfaces[0].depth and cause != "lens" else cause)
        location, mapping = min(
            located, key=lambda candidate: (candidate[0].close_up and candidate[0].close_up.error) or 0
        )
        self._check_rivals(grey, mapping)
        return location

    def _surfaces(self, grey: Pixels, mapping: Mapping) -> Iterator[Surface]:
        """The largest flat one, and then each that lies below the last."""
        zoom, reference = self._plan.zoom, self._laid.mapping
        matches = self._patches(grey, mapping, matching.HILL_REACH)
        flat = float(np.clip(_NOISES * matches.noise() * zoom, *_FLAT)) / zoom
        surface: Surface | None = largest(matches, reference, flat)
        while surface:
            yield surface
            if surface.beneath is None:
                return
            try:
                matches = self._patches(grey, surface.beneath, matching.HILL_REACH)
            except (_Refused, BadInput):
                return
            surface = lower(surface, matches, reference, flat)

    def _patches(self, grey: Pixels, mapping: Mapping, reach: int) -> Matches:
        plan, window, straight, shared = self._straightened(grey, mapping)
        here, there, worth = matching.patches(matching.detail(straight), self._detail[window], shared, reach)
        if len(here) * worth < _FEWEST_PATCHES:
            raise _Refused("too_little")
        return Matches(mapping, mapping.to_photo(plan.to_table(here)), plan.to_table(there), worth)

    def _judged(self, fitted: Fit, depth: float, path: str) -> Location:
        """The mat may lie `depth` inches below the surface that was fitted."""
        mapping, reference = fitted.mapping, self._laid.mapping
        if abs(mapping.lens) > _MOST_LENS:
            return Location(cause="lens")
        if fitted.support < _FEWEST_PATCHES:
            return Location(cause="too_little")
        seen = mapping.seen(self._table)
        points = samples(seen)
        # A match is good to a share of the coarser photograph's pixel, however many there are.
        grain = np.maximum(mapping.pixel_size(points), reference.pixel_size(points)) / 2
        raised = _DEEPER * depth * np.linalg.norm(parallax(mapping, reference, points), axis=1)
        own = fitted.error(points) + grain + raised
        matched = shapely.MultiPoint(fitted.agreeing).convex_hull.buffer(_BEYOND)
        good = (own <= MOST_ERROR) & holds_points(matched, points, on_edge=False)
        part = shapely.MultiPoint(points[good]).convex_hull
        if not isinstance(part, shapely.Polygon) or _share(mapping, part, seen) < _LEAST_SHARE:
            return Location(cause="too_little")
        errors = own + place_error(self._laid, points)
        close_up = mapping.stored(path, part, errors[holds_points(part, points)].max())
        homography, unbent = _plain(mapping, points)
        return Location(close_up, homography, math.ceil((errors + unbent).max() * 1000) / 1000)

    def _check_rivals(self, grey: Pixels, mapping: Mapping) -> None:
        _, (rows, columns), straight, shared = self._straightened(grey, mapping)
        spots = matching.features(straight, _VOTERS, _COARSER, shared)
        own, rival = matching.votes(spots, self._spots, spots.at + np.array([columns.start, rows.start]))
        if own < _FEWEST_VOTES:
            raise _Refused("too_little")
        if rival >= _RIVAL * own:
            raise _Refused("repeats")
        spots = matching.features(straight[:, ::-1].copy(), _VOTERS, _COARSER, shared[:, ::-1].copy())
        if matching.votes(spots, self._spots, np.full_like(spots.at, np.inf))[1] >= _MIRRORED_RIVAL * own:
            raise _Refused("repeats")

    def _straightened(
        self, grey: Pixels, mapping: Mapping
    ) -> tuple[TopView, tuple[slice, slice], Pixels, Pixels]:
        """The close-up on a part of the reference's plan: that part, its rows and columns, the image, and
        the mask of what both photographs show."""
        seen = mapping.seen(self._table)
        if not seen.is_valid or (both := seen & self._laid.part).area < 1:
            raise _Refused("no_match")
        plan, (x, y) = self._plan.around(both)
        window = slice(y, y + plan.height), slice(x, x + plan.width)
        return plan, window, plan.draw(grey, mapping), plan.mask(seen) & self._mask[window]


def _plain(mapping: Mapping, points: Array) -> tuple[Array, Array]:
    """The homography to give for a mapping that has a lens, and how far they differ at each point.

    Its worst error is the least possible, unless sparing the photo's rim brings the rest within `MOST_ERROR`.
    """
    pixels, tried = mapping.to_photo(points), []
    outward = np.abs(2 * pixels / mapping.size - 1).max(axis=1)
    for share in _MIDDLES:
        if (middle := outward <= share).mean() > _LEAST_SHARE:
            homography = without_lens(mapping, points[middle])
            tried.append((homography, off := np.linalg.norm(projected(homography, pixels) - points, axis=1)))
            if off[middle].max() <= _MOST_UNBENT:
                return tried[-1]
    return tried[0]


def _share(mapping: Mapping, part: shapely.Polygon, whole: shapely.Polygon) -> float:
    """As the photograph shows them, where the far side of the table counts for little."""
    return float(
        shapely.transform(part, mapping.to_photo).area / shapely.transform(whole, mapping.to_photo).area
    )


def _look(grey: Pixels, size: Point, longest: int, across: float, down: float) -> matching.Features:
    """Spots of a reduced copy, at their pixels in the photograph of this `size`."""
    spots = matching.features(grey, 2000, np.multiply((across, down), min(longest / max(grey.shape), 1)))
    return replace(spots, at=(spots.at + 0.5) * size / grey.shape[::-1])


def _grey(snapshot: Snapshot, mapping: Mapping, part: shapely.Polygon, zoom: float) -> Pixels:
    """Reduced to not much more than a plan can hold, since straightening only picks pixels out."""
    pixel = np.median(mapping.pixel_size(samples(part))) * snapshot.size[0] / snapshot.image.width
    return matching.resized(np.asarray(snapshot.image.convert("L")), min(1.3 * zoom * pixel, 1))
