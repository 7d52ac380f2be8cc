"""A close view of a photograph, for clicks that must be exact."""

from dataclasses import replace

import pygame
from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.raster import Raster
from conquest.geometry.plane import Point
from conquest.rendering.screen.canvas import draw_raster
from conquest.window.app import App

_POWER = 5
# In points.
_SIDE = 168
_CLEAR = 28


def draw_magnifier(app: App, area: FRect, raster: Raster, at: Point, spare: Point | None = None) -> None:
    """Shows the photograph about that point of the table's plane, beside it and away from `spare`."""
    pen, view = app.ui.pen, app.camera.view
    x, y = (along / pen.scale for along in view.to_pixel(at))
    box = FRect(area.x + x + _CLEAR, area.y + y - _CLEAR - _SIDE, _SIDE, _SIDE)
    spared = spare and view.to_pixel(spare)[0] / pen.scale > x and x > _CLEAR + _SIDE
    if spared or box.right > area.right:
        box.right = area.x + x - _CLEAR
    if box.top < area.top:
        box.top = area.y + y + _CLEAR
    box.clamp_ip(area)
    # An odd side has a middle pixel for the cross hairs.
    side = pen.pixels(box).width | 1
    glass = pygame.Surface((side, side), depth=32)
    glass.fill(theme.BACKDROP)
    draw_raster(glass, raster, replace(view, size=glass.size, centre=at, zoom=view.zoom * _POWER))
    middle, gap = side // 2, round(4 * pen.scale)
    for tone, width in ((theme.BLACK, 3), (theme.WHITE, 1)):
        for start, end in ((0, middle - gap), (middle + gap, side)):
            pygame.draw.line(glass, tone, (start, middle), (end, middle), width)
            pygame.draw.line(glass, tone, (middle, start), (middle, end), width)
    pen.box(box.inflate(6, 6), theme.TEXT, 4)
    pen.image(glass, box.center)
