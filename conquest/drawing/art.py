"""Trees, contours, ripples and roofs, drawn about a shape's own origin and cut to its outline.

All of it is opaque, which is quick to paint. The same shape always gets the same art.
"""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import ArrayLike
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from conquest.caching import cached_property
from conquest.drawing.primitives import Area, Colour, Stroke
from conquest.drawing.theme import BLACK, colour, mixed
from conquest.geometry.edges import holds_points, prepared
from conquest.geometry.plane import Array
from conquest.geometry.shapes import Shape, outline, vertices
from conquest.model import Keyword, Pattern, Piece

_SUNLIGHT = colour("#fff8dc")
# However large a piece is, it gets no more trees or stones than this.
_MOST = 220
# An outline with this many corners, and this many times as long as its hull, is drawn without art:
# clipping the art to it would take seconds.
_MANY_CORNERS, _RAGGED = 200, 3

_COLOURS = {
    Pattern.PLAIN: "#7d8a66",
    Pattern.TREES: "#3f7d45",
    Pattern.CONTOURS: "#a8976a",
    Pattern.FURROWS: "#b3a24e",
    Pattern.RIPPLES: "#42799a",
    Pattern.REEDS: "#66693f",
    Pattern.THORNS: "#6b5a45",
    Pattern.RUBBLE: "#8d8478",
    Pattern.BRICKS: "#9a9387",
    Pattern.ROCK: "#8a8c91",
    Pattern.ROOF: "#a05a40",
    Pattern.TURRET: "#98533c",
}


def pattern_of(piece: Piece) -> Pattern:
    """The piece's own pattern, or the one that its keywords suggest."""
    if piece.pattern:
        return piece.pattern
    has = piece.keywords
    if piece.garrison:
        is_round = 4 * math.pi * piece.outline.area > 0.88 * piece.outline.length**2
        return Pattern.TURRET if is_round else Pattern.ROOF
    guesses = (
        (Keyword.ELEVATED in has, Pattern.CONTOURS),
        (Keyword.WATER in has and bool(has & {Keyword.DANGEROUS, Keyword.PERILOUS}), Pattern.REEDS),
        (Keyword.WATER in has, Pattern.RIPPLES),
        (Keyword.IMPASSABLE in has, Pattern.ROCK),
        (Keyword.COVER in has and piece.size >= 3, Pattern.TREES),
        (bool(has & {Keyword.DANGEROUS, Keyword.PERILOUS}), Pattern.THORNS),
        (Keyword.OBSTRUCTING in has, Pattern.BRICKS),
        (Keyword.COVER in has and piece.size == 2, Pattern.RUBBLE),
        (Keyword.COVER in has, Pattern.FURROWS),
        (Keyword.HINDERING in has, Pattern.REEDS),
    )
    return next((pattern for applies, pattern in guesses if applies), Pattern.PLAIN)


def colour_of(piece: Piece) -> Colour:
    return colour(piece.colour or _COLOURS[pattern_of(piece)])


@lru_cache(maxsize=256)
def art(shape: Shape, pattern: Pattern, base: Colour) -> tuple[Area, ...]:
    """The layers of a piece from the ground up. The first is its whole outline."""
    ground = outline(shape)
    if len(vertices(shape)) > _MANY_CORNERS and ground.length > _RAGGED * ground.convex_hull.length:
        return (Area(ground, base),)
    layers = _PATTERNS[pattern](_Plot(ground, base))
    return tuple(layer for layer in layers if not layer.geometry.is_empty)


class _Plot:
    """The ground to be decorated, and the tools for it."""

    def __init__(self, ground: shapely.Polygon, base: Colour) -> None:
        self.ground = prepared(ground)
        self.base = base
        self.dice = np.random.default_rng(7)

    @cached_property
    def heart(self) -> shapely.LineString:
        """The line from the piece's deepest inner point to its nearest edge."""
        return shapely.maximum_inscribed_circle(self.ground)

    @property
    def depth(self) -> float:
        return self.heart.length

    def shade(self, light: float, base: Colour | None = None) -> Colour:
        return mixed(base or self.base, _SUNLIGHT if light > 0 else BLACK, abs(light))

    def inset(self, share: float, sharp: bool = False) -> BaseGeometry:
        """The ground without a rim of that share of its depth."""
        if sharp:
            return self.ground.buffer(-share * self.depth, join_style="mitre")
        rounding = 0.3 * (1 - share) * self.depth
        inner = self.ground.buffer(-share * self.depth - rounding).buffer(rounding)
        return inner.simplify(self.depth / 500)

    def spacing(self, natural: float) -> float:
        """How far apart things grow: closer on a small piece, and further on a vast one."""
        left, near, right, far = self.ground.bounds
        width, depth = right - left, far - near
        least = max(
            math.sqrt(self.ground.area / _MOST), math.sqrt(width * depth) / 100, (width + depth) / _MOST
        )
        return max(min(natural, self.depth * 0.9), least)

    def scatter(self, step: float, margin: float) -> Array:
        """Points about `step` apart and at least `margin` inside, in no order."""
        left, near, right, far = self.ground.bounds
        x, y = self.heart.coords[0]
        columns = np.arange(math.floor((left - x) / step), (right - x) / step + 1)
        rows = np.arange(math.floor((near - y) / step / 0.87), (far - y) / step / 0.87 + 1)
        column, row = (axis.ravel() for axis in np.meshgrid(columns, rows))
        points = np.column_stack([column + row % 2 / 2, row * 0.87])
        points = (points + self.dice.uniform(-0.24, 0.24, points.shape)) * step + (x, y)
        inside = holds_points(self.ground.buffer(-margin), points, on_edge=False)
        return self.dice.permutation(points[inside])

    def blobs(self, centres: Array, radius: float, profile: ArrayLike, rough: float = 0.0) -> Array:
        """The corners of a figure about each centre. `profile` is its radius at even steps round it."""
        count, corners = len(centres), np.size(profile)
        angles = np.linspace(0, 2 * math.pi, corners, endpoint=False) + self.dice.uniform(0, 7, (count, 1))
        radii = radius * np.asarray(profile) * self.dice.uniform(0.8, 1.15, (count, 1))
        radii = radii * self.dice.uniform(1 - rough, 1, (count, corners))
        corners_of_each: Array = np.stack([np.cos(angles), np.sin(angles)], axis=2) * radii[..., None]
        return corners_of_each

    def layer(self, corners: Array, fill: Colour, within: BaseGeometry | None = None) -> Area:
        """Figures shaped (figures, corners, 2), cut to the ground."""
        within = self.ground if within is None else within
        figures = np.asarray(shapely.polygons(corners))
        astray = ~shapely.contains_properly(within, figures)
        figures[astray] = shapely.intersection(figures[astray], within)
        parts = shapely.get_parts(figures)
        return Area(shapely.MultiPolygon(list(parts[shapely.area(parts) > 0])), fill)

    def frame(self) -> tuple[Callable[[ArrayLike], Array], float, float]:
        """The least rectangle round the ground: a map from (along, across) in it, its length and width."""
        corner, first, _, second = shapely.get_coordinates(shapely.oriented_envelope(self.ground))[:4]
        sides = np.array(sorted([first - corner, second - corner], key=lambda side: -math.hypot(*side)))
        length, width = np.hypot(*sides.T).tolist()
        axes = sides / [[length], [width]]
        return lambda points: np.asarray(points) @ axes + corner, length, width


def _boxes(corners: ArrayLike, length: float, width: float) -> Array:
    box = np.array([(0, 0), (length, 0), (length, width), (0, width)])
    boxes: Array = np.reshape(corners, (-1, 1, 2)) + box
    return boxes


def _plain(plot: _Plot) -> Iterator[Area]:
    yield Area(plot.ground, plot.shade(-0.1))
    yield Area(plot.inset(0.15), plot.base)


def _trees(plot: _Plot) -> Iterator[Area]:
    yield Area(plot.ground, plot.shade(-0.42))
    step = plot.spacing(1.35)
    trunks = plot.scatter(step, step * 0.36)
    crowns = plot.blobs(trunks, step * 0.62, np.tile([0.88, 0.98, 1, 0.97], 7))
    towards_sun = np.array([-0.1, 0.12]) * step
    for storey, light in enumerate((-0.16, -0.04, 0.04)):
        at, crown = trunks[storey::3, None], crowns[storey::3]
        yield plot.layer(at + crown * 1.05 - towards_sun * 0.7, plot.shade(-0.58))
        yield plot.layer(at + crown, plot.shade(light - 0.1))
        yield plot.layer(at + crown * 0.72 + towards_sun * 0.8, plot.shade(light + 0.03))
        yield plot.layer(at + crown * 0.36 + towards_sun * 1.5, plot.shade(light + 0.13))


def _contours(plot: _Plot) -> Iterator[Area]:
    yield Area(plot.ground, plot.shade(-0.2))
    for level, light in enumerate((-0.11, -0.02, 0.09, 0.2), 1):
        yield Area(plot.inset(level * 0.185), plot.shade(light), Stroke(plot.shade(light - 0.22), 0.8))


def _furrows(plot: _Plot) -> Iterator[Area]:
    yield Area(plot.ground, plot.shade(-0.3))
    placed, length, width = plot.frame()
    rows = min(max(round(width / 0.55), 3), 60)
    step, crop = width / rows, plot.inset(0.06, sharp=True)
    for start, share, light in ((0.14, 0.72, -0.04), (0.42, 0.26, 0.2)):
        strips = _boxes([(0, (row + start) * step) for row in range(rows)], length, share * step)
        yield plot.layer(placed(strips), plot.shade(light), crop)


def _ripples(plot: _Plot) -> Iterator[Area]:
    yield Area(plot.ground, plot.shade(0.22))
    for share, light in ((0.08, 0.05), (0.28, -0.04), (0.55, -0.13)):
        yield Area(plot.inset(share), plot.shade(light))
    step = plot.spacing(1.5)
    along = np.linspace(-1, 1, 15)
    crest, body = 0.13 * np.sin(along * 2 * math.pi), 0.075 * np.sqrt(1.02 - along**2)
    wave = np.concatenate(
        [np.column_stack([along, crest + body]), np.column_stack([along, crest - body])[::-1]]
    )
    yield plot.layer(plot.scatter(step, step * 0.42)[:, None] + wave * step * 0.3, plot.shade(0.42))


def _reeds(plot: _Plot) -> Iterator[Area]:
    yield Area(plot.ground, plot.shade(-0.14))
    step = plot.spacing(1.25)
    pools = plot.scatter(step * 1.6, step * 0.55)
    pool = plot.blobs(pools, step * 0.6, 1 + 0.16 * np.sin(np.arange(24) * math.pi / 4)) * (1.25, 0.75)
    water = mixed(plot.base, colour("#3f7688"), 0.7)
    yield plot.layer(pools[:, None] + pool * 1.16, plot.shade(-0.32))
    yield plot.layer(pools[:, None] + pool, water)
    roots = plot.scatter(step, step * 0.3)[:, None]
    tuft = [(-0.13, 0), (-0.3, 0.36), (-0.05, 0.1), (0, 0.55), (0.05, 0.1), (0.28, 0.42), (0.13, 0)]
    tufts = roots + (np.array(tuft) - (0, 0.2)) * step * 0.85
    yield plot.layer(tufts, mixed(plot.base, colour("#d5dc8a"), 0.6))


def _thorns(plot: _Plot) -> Iterator[Area]:
    yield Area(plot.ground, plot.shade(-0.2))
    step = plot.spacing(1.1)
    roots = plot.scatter(step, step * 0.3)
    bushes = plot.blobs(roots, step * 0.68, np.tile([1, 0.36], 9), rough=0.3)
    for size, light in ((1.0, -0.58), (0.62, 0.08), (0.26, 0.36)):
        yield plot.layer(roots[:, None] + bushes * size, plot.shade(light))


def _rubble(plot: _Plot) -> Iterator[Area]:
    yield Area(plot.ground, plot.shade(-0.3))
    step = plot.spacing(0.95)
    spots = plot.scatter(step, step * 0.3)
    stones = spots[:, None] + plot.blobs(spots, step * 0.36, np.ones(5), rough=0.45)
    yield plot.layer(stones + np.array([0.07, -0.08]) * step, plot.shade(-0.52))
    yield plot.layer(stones[::2], plot.shade(-0.06))
    yield plot.layer(stones[1::2], plot.shade(0.1))
    width = min(plot.depth * 0.1, 0.4)
    walls = [
        substring(ring, start, end, normalized=True)
        for ring in shapely.get_rings(shapely.get_parts(plot.inset(0.12, sharp=True)))
        for start, end in ((0.02, 0.2), (0.26, 0.33), (0.42, 0.66), (0.76, 0.9))
    ]
    masonry = shapely.GeometryCollection(walls).buffer(width, cap_style="flat", join_style="mitre")
    yield Area(masonry & plot.ground, plot.shade(0.26), Stroke(plot.shade(-0.55), 0.8))


def _bricks(plot: _Plot) -> Iterator[Area]:
    yield Area(plot.ground, plot.shade(-0.42))
    placed, length, width = plot.frame()
    rows = max(round(width / plot.spacing(0.55)), 2)
    columns = min(max(round(length / (width / rows) / 2.1), 1), 2 * _MOST // rows + 1)
    long, high = length / columns, width / rows
    joint = min(long, high) * 0.07
    starts = [
        ((column - row % 2 / 2) * long + joint, row * high + joint)
        for row in range(rows)
        for column in range(columns + row % 2)
    ]
    bricks = placed(_boxes(plot.dice.permutation(starts), long - 2 * joint, high - 2 * joint))
    for batch, light in enumerate((-0.1, 0.02, 0.14)):
        yield plot.layer(bricks[batch::3], plot.shade(light))


def _facets(plot: _Plot, rim: Array, top: Array, within: BaseGeometry | None = None) -> Iterator[Area]:
    """The faces that slope from each side of a rim up to the matching side of a top, lit from one side."""
    faces = np.stack([rim, np.roll(rim, -1, axis=0), np.roll(top, -1, axis=0), top], axis=1)
    for index, face in enumerate(faces):
        x, y = face[:2].mean(axis=0) - rim.mean(axis=0)
        light = 0.2 * math.cos(math.atan2(y, x) - 2.0) - 0.07 + 0.03 * (index % 2)
        figure = shapely.MultiPoint(face).convex_hull & (plot.ground if within is None else within)
        yield Area(figure, plot.shade(light))


def _rock(plot: _Plot) -> Iterator[Area]:
    yield Area(plot.ground, plot.shade(-0.16))
    hull = plot.ground.convex_hull.buffer(plot.depth * 0.3, join_style="mitre").simplify(plot.depth * 0.2)
    rim = shapely.get_coordinates(hull)[:-1]
    peak = rim.mean(axis=0) + np.array([-0.1, 0.1]) * plot.depth
    top = peak + (rim - peak) * plot.dice.uniform(0.36, 0.54, (len(rim), 1))
    yield from _facets(plot, rim, top)
    yield Area(shapely.MultiPoint(top).convex_hull & plot.ground, plot.shade(0.22))


def _roof(plot: _Plot) -> Iterator[Area]:
    yield Area(plot.ground, plot.base)
    placed, length, width = plot.frame()
    eaves = placed([(0, 0), (length, 0), (length, width), (0, width)])
    ridge = placed(
        [(along, width / 2) for along in (width * 0.36, *[length - width * 0.36] * 2, width * 0.36)]
    )
    slopes = list(_facets(plot, eaves, ridge))
    yield from slopes
    for share in np.arange(1, 6) / 6:
        course = shapely.Polygon(eaves + (ridge - eaves) * share).exterior.buffer(width / 220) & plot.ground
        yield Area(course, plot.shade(-0.32))
    hips = shapely.MultiLineString([*np.stack([eaves, ridge], axis=1), ridge[:2]])
    yield Area(hips.buffer(width / 55) & plot.ground, plot.shade(-0.42))


def _turret(plot: _Plot) -> Iterator[Area]:
    stone = colour("#938d84")
    yield Area(plot.ground, plot.shade(-0.35, stone))
    centre, reach = np.array(plot.heart.coords[0]), plot.ground.length / 2
    angles = np.linspace(0, 2 * math.pi, 24, endpoint=False)
    spokes = np.column_stack([np.cos(angles), np.sin(angles)])
    merlons = np.stack(
        [spokes[::2] * 0, spokes[::2], spokes[1::2] + 0.3 * (spokes[1::2] - spokes[::2])], axis=1
    )
    yield plot.layer(centre + merlons * reach, plot.shade(0.12, stone))
    yield Area(plot.inset(0.18, sharp=True), plot.shade(-0.55, stone))
    roof = plot.inset(0.25, sharp=True)
    yield Area(roof, plot.base)
    yield from _facets(plot, centre + spokes[::2] * reach, np.tile(centre, (12, 1)), roof)
    yield Area(shapely.Point(centre).buffer(plot.depth * 0.07, quad_segs=4), plot.shade(0.5))


_PATTERNS: dict[Pattern, Callable[[_Plot], Iterator[Area]]] = {
    Pattern.PLAIN: _plain,
    Pattern.TREES: _trees,
    Pattern.CONTOURS: _contours,
    Pattern.FURROWS: _furrows,
    Pattern.RIPPLES: _ripples,
    Pattern.REEDS: _reeds,
    Pattern.THORNS: _thorns,
    Pattern.RUBBLE: _rubble,
    Pattern.BRICKS: _bricks,
    Pattern.ROCK: _rock,
    Pattern.ROOF: _roof,
    Pattern.TURRET: _turret,
}
