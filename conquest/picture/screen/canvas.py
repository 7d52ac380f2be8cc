"""The table in the window."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from conquest.model import Battlefield, Language
from conquest.picture.flatten import Fill, flattened
from conquest.picture.labels.placing import Placed
from conquest.picture.primitives import Area, Picture, Primitive
from conquest.picture.raster import Underlay
from conquest.picture.scene import scene
from conquest.picture.screen.grass import Grass
from conquest.picture.screen.photo import draw_raster
from conquest.picture.screen.shapes import paint_labels, paint_shapes
from conquest.picture.screen.sprites import Sprites
from conquest.picture.things.grid import grid_picture
from conquest.picture.view import View


class Canvas:
    """Draws tables, and keeps what it can from one frame for the next."""

    def __init__(self, *, in_a_hurry: bool = False) -> None:
        self._sprites = Sprites(in_a_hurry)
        self._labels: tuple[object, list[Placed]] = None, []
        self._grass: Grass | None = None
        self._still: tuple[object, pygame.Surface] | None = None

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
    ) -> None:
        """Covers the surface with the table and a ruling's picture.

        While a drag, turn or zoom is `moving`, speed comes before polish. Draw once more when it ends.
        """
        asked = view, language, labels, grid, table, list(overlay)
        if self._still and self._still[0] == asked:
            surface.blit(self._still[1], (0, 0))
            return
        before = self._labels[1] if self._labels[0] == (view, language) else []
        whole = scene(table, view, language, overlay, labels=labels, grid=False, before=before)
        self._labels = (view, language), whole.labels
        photos = [item for item in overlay if isinstance(item, Underlay)]
        # Photographs go between the grass and its grid.
        grass = Grass(table.size, view, grid and not photos)
        below = (grid_picture(table.size, view) if grid and photos else []) + whole.below
        if self._grass is None or self._grass.key != grass.key:
            # During a pan or a zoom no two frames share a grass, so it is kept only when asked for again.
            self._grass = grass
            grass.paint(surface)
        else:
            tint, below = _split_tint(below, view) if moving and not photos else (None, below)
            self._grass.copy_to(surface, tint)
        for photo in photos:
            draw_raster(surface, photo.raster, view, photo.below, smooth=not moving)
        paint_shapes(surface, below, view)
        self._sprites.draw(surface, table, whole.figures, view, moving)
        for photo in photos:
            draw_raster(surface, photo.raster, view, photo.above, smooth=not moving)
        paint_shapes(surface, whole.above, view)
        paint_labels(surface, whole.labels)
        self._still = None if moving or self.unfinished else (asked, surface.copy())


def _split_tint(below: Picture, view: View) -> tuple[Fill | None, Picture]:
    """The fill that lies straight on the grass, if any does, and all that is left to draw."""
    first = below[0]
    if not (isinstance(first, Area) and first.fill):
        return None, below
    fills = (shape for shape in flattened(Area(first.geometry, first.fill), view) if isinstance(shape, Fill))
    rest = [replace(first, fill=None)] if first.stroke or first.hatch else []
    return next(fills, None), [*rest, *below[1:]]
