"""How the two halves of a table compare, and where infantry is hidden from each side's edge."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.edges import only_polygons, polygons_of
from conquest.geometry.shapes import Rectangle
from conquest.model import Battlefield, Garrison, Keyword, Piece, Profile, Regiment, RegimentType, Side
from conquest.model.measuring import at_most
from conquest.rulings.sight.visible_area import visible_area
from conquest.setup.fair.worth import ArmyWorth, army_worth

_GROUNDS = (Keyword.COVER, Keyword.OBSTRUCTING, Keyword.HINDERING, Keyword.IMPASSABLE, Keyword.ELEVATED)
NEAR_ZONE = 6.0
# Areas are even if they differ by no more than this share of the larger, or than about one stand.
_EVEN_SHARE = 0.1
_EVEN_AREA = 7.0
# The depth of the strip, just off the table, from which an edge looks.
_STRIP = 0.01
_RIM = 0.03


@dataclass(frozen=True)
class Comparison:
    """What each side has of something, and the pieces that make it up."""

    red: float
    blue: float
    is_even: bool
    ids: tuple[str, ...] = ()


@dataclass(frozen=True)
class Hiding:
    """Where infantry is hidden from the `whole` of the enemy's edge, and where from at least `a_third`
    of it: all of its left, middle or right third."""

    whole: BaseGeometry
    a_third: BaseGeometry


@dataclass(frozen=True)
class Balance:
    """Ground is in square inches. `hiding` is each side's `hidden_ground`, if that was asked for."""

    ground: dict[Keyword, Comparison]
    garrisons_near_zones: Comparison
    hiding: dict[Side, Hiding]
    worth: ArmyWorth = field(default_factory=ArmyWorth, kw_only=True)

    @property
    def hidden(self) -> tuple[Comparison, Comparison] | None:
        """The areas hidden from the whole edge, and from a third."""
        if not self.hiding:
            return None
        red, blue = self.hiding[Side.RED], self.hiding[Side.BLUE]
        return _areas(red.whole, blue.whole), _areas(red.a_third, blue.a_third)


def balance(table: Battlefield, with_sight: bool = True) -> Balance:
    """Red's half against Blue's. Ground that two pieces share counts once, and ground off the table not
    at all. A garrison belongs to the half that holds its middle, and on the centre line to both."""
    width, depth = table.size
    halves = shapely.box(0, 0, width, depth / 2), shapely.box(0, depth / 2, width, depth)
    ground = {}
    for keyword in _GROUNDS:
        pieces = [piece for piece in table.terrain if keyword in piece.keywords]
        whole = _ground(pieces)
        ground[keyword] = _areas(whole & halves[0], whole & halves[1], tuple(piece.id for piece in pieces))
    near = [
        piece
        for piece in table.garrisons
        if any(at_most(zone.outline.distance(piece.outline), NEAR_ZONE) for zone in table.zones)
    ]
    red, blue = (sum(at_most(half.distance(piece.outline.centroid), 0) for piece in near) for half in halves)
    garrisons = Comparison(red, blue, red == blue, tuple(piece.id for piece in near))
    areas = Balance(ground, garrisons, {})
    return completed(table, areas) if with_sight else areas


def completed(table: Battlefield, areas: Balance) -> Balance:
    """A balance without sight, with the slow parts added: hidden ground, and terrain's worth to armies."""
    hiding = {side: hidden_ground(table, side) for side in Side}
    return replace(areas, hiding=hiding, worth=army_worth(table))


def _areas(red: BaseGeometry, blue: BaseGeometry, ids: tuple[str, ...] = ()) -> Comparison:
    allowed = max(_EVEN_SHARE * max(red.area, blue.area), _EVEN_AREA)
    return Comparison(red.area, blue.area, abs(red.area - blue.area) <= allowed, ids)


def hidden_ground(table: Battlefield, side: Side) -> Hiding:
    """Where this side's infantry could stand unseen by infantry on the enemy's edge.

    Regiments are left out. The enemy looks from level ground, so not from on a hill or within a blocker.
    """
    bare = replace(table, regiments=(), tray=())
    solid = _ground(piece for piece in table.terrain if piece.is_solid)
    field = table.area - shapely.union_all([solid, *map(table.outline, table.markers)])
    thirds = [
        _without_slivers(
            field - shapely.union_all([_seen_from(bare, stretch, side.enemy) for stretch in stretches])
        )
        for stretches in _open_stretches(bare, side.enemy)
    ]
    return Hiding(only_polygons(shapely.intersection_all(thirds)), shapely.union_all(thirds))


def _without_slivers(area: BaseGeometry) -> BaseGeometry:
    """A line is 1 mm wide, which leaves a hidden rim round every blocker that is no place to stand."""
    return only_polygons(area.buffer(-_RIM, join_style="mitre").buffer(_RIM, join_style="mitre") & area)


def _open_stretches(table: Battlefield, side: Side) -> list[list[BaseGeometry]]:
    """The level parts of each third of the side's edge."""
    width, depth = table.size
    near = -_STRIP if side is Side.RED else depth
    raised = {Keyword.OBSTRUCTING, Keyword.ELEVATED}
    taken = _ground(piece for piece in table.terrain if piece.keywords & raised).buffer(2 * _RIM)
    thirds = (shapely.box(n * width / 3, near, (n + 1) * width / 3, near + _STRIP) for n in range(3))
    return [list(polygons_of(third - taken)) for third in thirds]


def _seen_from(table: Battlefield, stretch: BaseGeometry, side: Side) -> BaseGeometry:
    """By L5 a garrison sees all round from any of its points, so the stretch is ruled on as one."""
    left, near, right, far = stretch.bounds
    at, shape = ((left + right) / 2, (near + far) / 2), Rectangle(right - left, far - near)
    edge = Piece(table.free_id("edge"), at, shape, table.type_size.infantry, garrison=Garrison())
    watch = Regiment(
        id=table.free_id("watch"),
        side=side,
        profile=Profile(type=RegimentType.INFANTRY),
        stands=1,
        files=1,
        garrison=edge.id,
    )
    return visible_area(table.put(edge, watch), watch.id, table.type_size.infantry)


def _ground(pieces: Iterable[Piece]) -> BaseGeometry:
    return shapely.union_all([piece.outline for piece in pieces])
