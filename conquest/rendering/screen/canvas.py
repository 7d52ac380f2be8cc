"""The table on a pygame surface."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache

import pygame

from conquest.cancelling import raise_if_cancelled
from conquest.drawing.flatten import Fill, flattened
from conquest.drawing.grid import grid_picture
from conquest.drawing.primitives import Area, Picture, Primitive
from conquest.drawing.raster import Raster, Underlay
from conquest.drawing.view import View
from conquest.model import Battlefield, Language
from conquest.rendering.label_boxes import pixel_boxes
from conquest.rendering.labels import PlacedLabel
from conquest.rendering.scene import Scene, scene
from conquest.rendering.screen.grass import Grass
from conquest.rendering.screen.layers import Cutout, Layers
from conquest.rendering.screen.shapes import paint_labels, paint_shapes
from conquest.rendering.screen.sprites import Sprites


def draw_raster(
    surface: pygame.Surface, raster: Raster, view: View, opacity: float = 1, smooth: bool = True
) -> None:
    if opacity and (shown := _shown(raster, view, smooth)):
        image, corner = shown
        image.set_alpha(round(255 * opacity))
        surface.blit(image, corner)


@lru_cache(maxsize=3)
def _shown(raster: Raster, view: View, smooth: bool) -> tuple[pygame.Surface, tuple[int, int]] | None:
    if (shown := raster.part(view, smooth)) is None:
        return None
    part, start = shown
    image = pygame.Surface(part.size, depth=32)
    image.blit(pygame.image.frombuffer(part.tobytes(), part.size, "RGB"), (0, 0))
    return image, start


# The margin, in points, round a held thing's outline that its stroke needs.
_RIM = 6
# Of 255: the opacity of terrain that is held, so that what it is carried over still shows.
_SEE_THROUGH = 180


class Canvas:
    """Draws tables, and keeps what it can from one frame for the next."""

    def __init__(self, *, is_interactive: bool = False) -> None:
        self._sprites = Sprites(is_interactive)
        self._labels: tuple[object, list[PlacedLabel]] = None, []
        self._grass: Grass | None = None
        # A clear surface to paint held things on, kept as making one costs more than they do.
        self._sheet = pygame.Surface((0, 0), pygame.SRCALPHA)

    @property
    def unfinished(self) -> bool:
        """Whether the last frame left some polish for the next, so as not to keep the user waiting."""
        return self._sprites.unfinished

    def draw(
        self,
        surface: pygame.Surface,
        table: Battlefield,
        view: View,
        language: Language,
        overlay: Sequence[Primitive] = (),
        *,
        labels: bool = True,
        grid: bool = True,
        moving: bool = False,
        held: Collection[str] = (),
    ) -> Layers:
        """Covers the surface with the table and a ruling's picture, all but the things that are `held`.

        While a drag, turn or zoom is `moving`, speed comes before polish. Draw once more when it ends.
        """
        raise_if_cancelled()
        before = self._labels[1] if self._labels[0] == (view, language) else []
        whole = scene(table, view, language, overlay, labels=labels, grid=False, before=before)
        self._labels = (view, language), whole.labels
        raise_if_cancelled()
        photos = [item for item in overlay if isinstance(item, Underlay)]
        self._draw_ground(
            surface, Grass(table.size, view, grid and not photos), whole.below, photos, grid, moving
        )
        raise_if_cancelled()
        self._sprites.begin(table, whole, view, moving)
        cutout = None
        # A photograph that shows through the things cannot have them cut out.
        if held and not any(photo.above for photo in photos):
            cutout, whole = self._lifted(whole, view, held)
        self._sprites.draw(surface, whole.figures)
        for photo in photos:
            draw_raster(surface, photo.raster, view, photo.above, smooth=not moving)
        paint_shapes(surface, whole.above, view)
        paint_labels(surface, whole.labels)
        return Layers(view, surface, cutout)

    def _draw_ground(
        self,
        surface: pygame.Surface,
        grass: Grass,
        below: Picture,
        photos: list[Underlay],
        grid: bool,
        moving: bool,
    ) -> None:
        """Photographs go between the grass and its grid."""
        size, view, _ = grass.key
        if self._grass is None or self._grass.key != grass.key:
            # In a pan or zoom no two frames share a view, so the grass is cached only when a view comes
            # twice.
            self._grass = grass
            grass.paint(surface)
        else:
            tint, below = _split_tint(below, view) if moving and not photos else (None, below)
            self._grass.copy_to(surface, tint)
        for photo in photos:
            draw_raster(surface, photo.raster, view, photo.below, smooth=not moving)
        paint_shapes(surface, (grid_picture(size, view) if grid and photos else []) + below, view)

    def _lifted(self, whole: Scene, view: View, held: Collection[str]) -> tuple[Cutout | None, Scene]:
        """The image of what is held, if any is in view, and the scene without it."""
        figures = [figure for figure in whole.figures if figure.key[1] in held]
        areas = [item for item in whole.above if isinstance(item, Area) and item.part_of in held]
        outlines = [figure.outline for figure in figures] + [area.geometry for area in areas]
        boxes = [pygame.FRect(box.grown(_RIM * view.scale)) for box in pixel_boxes(outlines, view)]
        names = [
            placed for placed in whole.labels if placed.label.part_of in held and not placed.label.beside
        ]
        boxes += [pygame.FRect(placed.box.grown(_RIM)) for placed in names]
        if not (boxes and (box := pygame.Rect(boxes[0].unionall(boxes).clip((0, 0), view.size)))):
            return None, whole
        if self._sheet.size != view.size:
            self._sheet = pygame.Surface(view.size, pygame.SRCALPHA)
        self._sheet.fill(0, box)
        self._sprites.draw(self._sheet, figures)
        paint_shapes(self._sheet, areas, view)
        paint_labels(self._sheet, names)
        image = self._sheet.subsurface(box).copy()
        if any(figure.key[0] in ("piece", "zone") for figure in figures):
            image.fill((_SEE_THROUGH,) * 4, None, pygame.BLEND_RGBA_MULT)
        taken = set(map(id, (*figures, *areas, *names)))
        return (image, box), replace(
            whole,
            figures=[figure for figure in whole.figures if id(figure) not in taken],
            above=[item for item in whole.above if id(item) not in taken],
            labels=[placed for placed in whole.labels if id(placed) not in taken],
        )


def _split_tint(below: Picture, view: View) -> tuple[Fill | None, Picture]:
    """The fill that lies straight on the grass, if any does, and all that is left to draw."""
    first = next(iter(below), None)
    if not (isinstance(first, Area) and first.fill):
        return None, below
    fills = (shape for shape in flattened(Area(first.geometry, first.fill), view) if isinstance(shape, Fill))
    rest = [replace(first, fill=None)] if first.stroke or first.hatch else []
    return next(fills, None), [*rest, *below[1:]]
