"""The order in which a table and a ruling are stacked, for the window and for saved pictures alike."""

from collections.abc import Callable, Hashable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import partial
from itertools import islice

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.drawing import things as pictures
from conquest.drawing.grid import edges_picture, grid_picture, inch_marks
from conquest.drawing.primitives import Area, Line, Mark, Picture, Primitive
from conquest.drawing.view import View
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Formation, Language, Piece, Regiment
from conquest.model.terrain import halo
from conquest.rendering.focus import Focus, veiled
from conquest.rendering.labels import PlacedLabel, leader_lines, placed_labels
from conquest.rendering.names import name_labels
from conquest.rendering.regiment_names import regiment_names
from conquest.rendering.reserves import reserves
from conquest.rulings.garrison.halo import each_intrusion
from conquest.rulings.garrison.picture import intrusion_picture

# A piece that is smaller than this many points is drawn without its art.
_SMALLEST_WITH_ART = 14.0
# A heap of regiments has thousands. The table check lists the rest.
_MOST_INTRUSIONS = 12
# With more things than this in view, none has room for a name, and the window draws them plain.
CROWD = 500


@dataclass(frozen=True)
class Figure:
    """One layer of one thing. While its `look` is the same, so is its picture about the point `at`."""

    key: tuple[str, str]
    look: Hashable
    at: Point
    outline: BaseGeometry
    picture: Callable[[], Picture]


@dataclass(frozen=True)
class Scene:
    """Everything above the grass, from the bottom up. The figures of the things that are `dimmed` recede."""

    below: Picture
    figures: list[Figure]
    above: Picture
    labels: list[PlacedLabel]
    dimmed: Set[str]

    def picture_of(self, figure: Figure) -> Picture:
        return veiled(figure.picture()) if figure.key[1] in self.dimmed else figure.picture()


def scene(
    table: Battlefield,
    view: View,
    language: Language,
    overlay: Sequence[Primitive] = (),
    *,
    labels: bool = True,
    grid: bool = True,
    before: Sequence[PlacedLabel] = (),
) -> Scene:
    below = grid_picture(table.size, view) if grid else []
    below += [item for item in overlay if isinstance(item, Area) and item.under]
    is_diagram = any(isinstance(item, Focus) and item.is_diagram for item in overlay)
    below += [] if is_diagram else edges_picture(table.size)
    focus = next((item.ids for item in overlay if isinstance(item, Focus)), None)
    figures = list(_figures(table, view))
    dimmed = table.things.keys() - focus if focus else set()
    crowded = _is_a_crowd(figures, view)
    in_halos = islice(each_intrusion(table, only=focus), 0 if crowded else _MOST_INTRUSIONS)
    above: Picture = intrusion_picture(in_halos)
    above += [
        item for item in overlay if not (isinstance(item, Focus) or (isinstance(item, Area) and item.under))
    ]
    on_stands, shortened = ([], set()) if crowded else regiment_names(table, view, language, dimmed)
    names = name_labels(table, focus, shortened) if labels and not crowded else []
    placed = placed_labels(
        [*(() if is_diagram else inch_marks(table.size, view)), *above, *names],
        view,
        language,
        uncovered=[figure.outline for figure in figures if figure.key[0] in ("regiment", "marker")]
        + evidence(above),
        terrain=[figure.outline for figure in figures if figure.key[0] in ("piece", "zone")],
        before=before,
    )
    return Scene(below, figures, above + leader_lines(placed, view), [*on_stands, *placed], dimmed)


def _is_a_crowd(figures: list[Figure], view: View) -> bool:
    if len(figures) <= CROWD:
        return False
    in_view = shapely.box(*view.bounds)
    return len(shapely.STRtree([figure.outline for figure in figures]).query(in_view)) > CROWD


def evidence(picture: Picture) -> list[BaseGeometry]:
    """The placements, lines and spots of a ruling, which no label may cover."""
    areas = [item.geometry for item in picture if isinstance(item, pictures.Stands)]
    areas += [shapely.Point(item.at) for item in picture if isinstance(item, Mark)]
    paths = (item.points for item in picture if isinstance(item, Line) and len(item.points) > 1)
    return [*areas, *map(shapely.LineString, paths)]


def shapes_of(whole: Scene) -> Picture:
    """All that is on the grass as one picture, for a painter that keeps nothing."""
    things = [primitive for figure in whole.figures for primitive in whole.picture_of(figure)]
    return [*whole.below, *things, *whole.above]


def _figures(table: Battlefield, view: View) -> Iterator[Figure]:
    girths = shapely.length([piece.outline for piece in table.terrain]).tolist()
    for piece, girth in zip(table.terrain, girths, strict=True):
        yield _piece(piece, detailed=girth > 3 * view.inches(_SMALLEST_WITH_ART))
    for zone in table.zones:
        side = table.friend_of(zone)
        draw = partial(pictures.zone_picture, zone, side)
        yield Figure(("zone", zone.id), (zone.diameter, side), zone.at, zone.outline, draw)
    for piece in table.garrisons:
        draw = partial(pictures.halo_picture, piece)
        yield Figure(("halo", piece.id), (piece.shape, piece.facing), piece.at, halo(piece), draw)
    for marker in table.markers:
        outline, side = table.outline(marker), table.friend_of(marker)
        draw = partial(pictures.marker_picture, marker, outline, side)
        yield Figure(("marker", marker.id), (marker.facing, table.stand_mm, side), marker.at, outline, draw)
    for regiment in table.regiments:
        if regiment.garrison:
            yield _occupier(regiment, table.piece(regiment.garrison))
        else:
            yield _standing(regiment, table.formation(regiment))
    for id_, formation in reserves(table).items():
        yield _standing(table.waiting[id_].regiment, formation)


def _piece(piece: Piece, detailed: bool) -> Figure:
    look = piece.shape, piece.facing, piece.pattern, piece.colour, piece.keywords, piece.size, piece.garrison
    draw = partial(pictures.piece_picture, piece, detailed=detailed)
    return Figure(("piece", piece.id), (look, detailed), piece.at, piece.outline, draw)


def _standing(regiment: Regiment, formation: Formation) -> Figure:
    look = _look(regiment), formation.places, formation.stand, formation.pose.facing
    draw = partial(_stands, regiment, formation)
    return Figure(("regiment", regiment.id), look, formation.pose.at, formation.outline, draw)


def _look(regiment: Regiment) -> Hashable:
    return regiment.side, regiment.broken, len(regiment.characters), regiment.profile.type


def _occupier(regiment: Regiment, piece: Piece) -> Figure:
    def draw() -> Picture:
        return _stands(regiment, pictures.occupier_formation(regiment, piece))

    look = _look(regiment), regiment.slots(regiment.files), piece.shape, piece.facing
    return Figure(("regiment", regiment.id), look, piece.at, piece.outline, draw)


def _stands(regiment: Regiment, formation: Formation) -> Picture:
    picture = pictures.regiment_picture(formation, regiment.side, regiment.profile.type)
    if len(regiment.characters) > len(regiment.on_foot):
        picture += pictures.rider_picture(formation)
    if regiment.broken:
        picture += pictures.broken_picture(formation)
    return picture
