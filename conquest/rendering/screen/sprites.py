"""Each thing as an image, which is drawn once and copied to every frame."""

import math
from collections import OrderedDict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pygame
import shapely

from conquest.caching import cached_property
from conquest.drawing.art import colour_of
from conquest.drawing.theme import BLACK, GRASS, HALO, STANDS, TEXT, WHITE, mixed
from conquest.drawing.view import View
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Piece, Regiment
from conquest.rendering.focus import VEIL
from conquest.rendering.label_boxes import pixel_boxes
from conquest.rendering.scene import CROWD, Figure, Scene
from conquest.rendering.screen.shapes import paint_shapes, supersampled


def draw_stand_ins(
    surface: pygame.Surface, table: Battlefield, figures: Sequence[Figure], view: View
) -> None:
    rings = shapely.get_exterior_ring(np.array([figure.outline for figure in figures], dtype=object))
    # Far beyond the view, pygame's whole numbers overflow.
    points = view.to_pixels(shapely.get_coordinates(rings)).clip(-30_000, 30_000).tolist()
    ends = np.cumsum(shapely.get_num_coordinates(rings)).tolist()
    for figure, first, last in zip(figures, [0, *ends], ends, strict=False):
        (kind, id_), ring = figure.key, points[first:last]
        thing = table.things.get(id_)
        if len(ring) < 3:
            continue
        if kind == "piece" and isinstance(thing, Piece):
            pygame.draw.polygon(surface, colour_of(thing), ring)
        elif kind == "regiment" and isinstance(thing, Regiment):
            pygame.draw.polygon(surface, STANDS[thing.side][0], ring)
            if view.zoom > 4:
                pygame.draw.lines(surface, BLACK, False, ring)
        else:
            pygame.draw.lines(surface, HALO if kind == "halo" else TEXT, False, ring)


# The sprites kept may cover the view this many times: 65 MB for all of a 1920 x 1080 screen, and as
# much again once they have been dimmed.
_SCREENS_KEPT = 8
_MOST_SAMPLES = 1_500_000
# Pixels beyond the view that a cut sprite covers, so that a pan seldom has to draw it again.
_SPARE = 400
# How far a sprite is stretched during a zoom before it is drawn afresh.
_MOST_STRETCH = 2.5
# After a zoom, one frame draws no more than this many samples afresh. The rest wait for the next.
_SAMPLES_A_FRAME = 1_000_000
# The most sprites that one interactive frame draws afresh.
_NEW_A_FRAME = 64


@dataclass(frozen=True)
class _Sprite:
    """`anchor` is where the figure's `at` lies on the image. One that is not `whole` was cut to the view."""

    look: Hashable
    zoom: float
    image: pygame.Surface
    anchor: Point
    whole: bool
    fine: bool

    @cached_property
    def dimmed(self) -> pygame.Surface:
        """As the image of its `veiled` picture, for a small part of the cost."""
        grass, image = self.image.copy(), self.image.copy()
        grass.fill((0, 0, 0, 255), None, pygame.BLEND_RGBA_MULT)
        grass.fill(mixed(BLACK, GRASS, VEIL), None, pygame.BLEND_RGB_ADD)
        image.fill(mixed(WHITE, BLACK, VEIL), None, pygame.BLEND_RGB_MULT)
        image.blit(grass.premul_alpha(), (0, 0), None, pygame.BLEND_RGB_ADD)
        return image


class Sprites:
    """The cache of things' images. If `is_interactive`, plain shapes stand in for those that must wait."""

    _frame: tuple[Battlefield, Scene, dict[tuple[str, str], pygame.FRect], View, bool]

    def __init__(self, is_interactive: bool = False) -> None:
        self._is_interactive = is_interactive
        self._new_left = math.inf
        self._cache: OrderedDict[tuple[str, str], _Sprite] = OrderedDict()
        self.pixels = 0
        self._samples_left = 0
        # Whether the last frame at rest still shows a stretched or rough sprite.
        self.unfinished = False

    def begin(self, table: Battlefield, whole: Scene, view: View, moving: bool) -> None:
        """Start a frame of this scene."""
        figures = whole.figures
        self._samples_left, self.unfinished = _SAMPLES_A_FRAME, False
        self._new_left = _NEW_A_FRAME if self._is_interactive else math.inf
        screen, margin = pygame.Rect((0, 0), view.size), math.ceil(2 * view.scale + 1)
        rooms = (
            pygame.FRect(box.grown(margin))
            for box in pixel_boxes([figure.outline for figure in figures], view)
        )
        shown = {
            figure.key: room for figure, room in zip(figures, rooms, strict=True) if room.colliderect(screen)
        }
        self._frame = table, whole, shown, view, moving

    def draw(self, surface: pygame.Surface, figures: Sequence[Figure]) -> None:
        """Some of the frame's figures."""
        table, whole, rooms, view, moving = self._frame
        shown = [figure for figure in figures if figure.key in rooms]
        if self._is_interactive and len(rooms) > CROWD:
            draw_stand_ins(surface, table, shown, view)
            return
        for figure in shown:
            if not self._draw(surface, whole, figure, pygame.Rect(rooms[figure.key]), view, moving):
                draw_stand_ins(surface, table, [figure], view)
                self.unfinished = True
            while self.pixels > _SCREENS_KEPT * view.size[0] * view.size[1]:
                self.pixels -= _cost(self._cache.popitem(last=False)[1])
                # What cannot all be kept would never be finished, a few at a time.
                if not moving:
                    self._new_left = math.inf

    def _draw(
        self,
        surface: pygame.Surface,
        scene: Scene,
        figure: Figure,
        box: pygame.Rect,
        view: View,
        moving: bool,
    ) -> bool:
        """False if it has to wait for another frame."""
        at, look = view.to_pixel(figure.at), (figure.look, view.scale, view.flipped)
        shown = box.clip((0, 0), view.size)
        sprite = self._cache.get(figure.key)
        if (
            not moving
            and (self._samples_left <= 0 or self._new_left <= 0)
            and sprite
            and (sprite.zoom != view.zoom or not sprite.fine)
        ):
            moving = self.unfinished = True
        if sprite and sprite.look == look and _serves(sprite, at, shown, view.zoom, moving):
            self._cache.move_to_end(figure.key)
        elif self._new_left <= 0:
            return False
        else:
            self._new_left -= 1
            whole = box.w * box.h <= view.size[0] * view.size[1]
            if moving and not whole and (not sprite or sprite.look != look or sprite.zoom != view.zoom):
                # A moving thing will look different again in the next frame, so its sprite is not cached.
                paint_shapes(surface, scene.picture_of(figure), view, smooth=False)
                self._keep(figure.key, _Sprite(look, view.zoom, pygame.Surface((0, 0)), at, False, False))
                return True
            part = box if whole else box.clip(shown.inflate(_SPARE, _SPARE))
            samples = 1 if moving else min(max(math.isqrt(_MOST_SAMPLES // max(part.w * part.h, 1)), 1), 4)
            self._samples_left -= part.w * part.h * samples**2
            image = _image(figure, part, view, samples)
            sprite = _Sprite(look, view.zoom, image, (at[0] - part.x, at[1] - part.y), whole, not moving)
            self._keep(figure.key, sprite)
        stretch = view.zoom / sprite.zoom
        image = sprite.dimmed if figure.key[1] in scene.dimmed else sprite.image
        if stretch != 1:
            image = pygame.transform.scale_by(image, stretch)
        corner = round(at[0] - sprite.anchor[0] * stretch), round(at[1] - sprite.anchor[1] * stretch)
        surface.blit(image, corner, special_flags=pygame.BLEND_PREMULTIPLIED)
        return True

    def _keep(self, key: tuple[str, str], sprite: _Sprite) -> None:
        if old := self._cache.pop(key, None):
            self.pixels -= _cost(old)
        self._cache[key] = sprite
        self.pixels += _cost(sprite)


def _cost(sprite: _Sprite) -> int:
    """A sprite's pixels plus a fixed overhead, so that tiny sprites cannot pile up either."""
    return sprite.image.width * sprite.image.height + 1000


def _serves(sprite: _Sprite, at: Point, shown: pygame.Rect, zoom: float, moving: bool) -> bool:
    """Whether a cached sprite will do. In motion it may be stretched or half a pixel out, and at rest not."""
    if sprite.zoom != zoom:
        return moving and sprite.whole and 1 / _MOST_STRETCH < zoom / sprite.zoom < _MOST_STRETCH
    x, y = at[0] - sprite.anchor[0], at[1] - sprite.anchor[1]
    if not sprite.whole and not sprite.image.get_rect(x=round(x), y=round(y)).contains(shown):
        return False
    return moving or (sprite.fine and abs(x - round(x)) < 0.05 and abs(y - round(y)) < 0.05)


def _image(figure: Figure, part: pygame.Rect, view: View, samples: int) -> pygame.Surface:
    centre = view.to_table((part.x + part.w / 2, part.y + part.h / 2))
    return supersampled(figure.picture(), replace(view, size=part.size, centre=centre), samples)
