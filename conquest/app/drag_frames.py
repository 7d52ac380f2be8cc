"""The frames of a drag.

A whole frame, with its rulings, is drawn off screen by a job, which has the `App` to itself until it ends.
Meanwhile the window's thread moves only what the drag holds, over the last whole frame, and marks that
frame's verdict as out of date. Once the pointer stops, a frame for an older place is given up, and the new
verdict does not wait for its picture.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

import pygame

from conquest.app.app import App
from conquest.app.panels.frame import Frame, OnVerdict
from conquest.app.pointer import Drag, Pointer
from conquest.geometry.plane import Point
from conquest.picture.screen.layers import Cutout, Layers
from conquest.ui.jobs import Job
from conquest.ui.pen import Pen
from conquest.ui.report import draw_updating
from conquest.ui.ui import Region

# The pointer has stopped once it has been still for so many of its last gaps between movements.
_STILL = 1.5


@dataclass(frozen=True)
class _Whole:
    """A whole frame. `area` is the table's part of it, and `covers` are the buttons and notes on that."""

    pen: Pen
    area: pygame.Rect
    covers: list[pygame.Rect]
    layers: Layers | None
    drag: Drag | None
    pointer: Pointer
    can_be_outdated: bool


class DragFrames:
    def __init__(self, app: App, frame: Frame) -> None:
        self._app, self._frame = app, frame
        self.job: Job | None = None
        self.count = 0
        self.verdict_is_fresh = False
        self._shown: _Whole | None = None
        # The frame before that one, to draw the next over.
        self._spare: pygame.Surface | None = None
        # The side panel of the frame that is being drawn, from when it has its verdict until that is shown.
        self._panel: Cutout | None = None
        # Where on the table's area the held things are on screen.
        self._held_box = pygame.Rect()
        self.moved_at = self.stops_at = 0.0
        self._gave_up_last = False
        # Those of the frame on the screen. Events go by them if the next is given up.
        self._regions: list[Region] = []

    @property
    def has_verdict(self) -> bool:
        return self._panel is not None

    def start(self, pen: Pen, draw: Callable[[Pen, OnVerdict], object], pointer: Pointer) -> None:
        """Have `draw` make a whole frame, with a pen like this, for the drag as the pointer has left it."""
        screen, spare, self._regions = pen.surface, self._spare, self._app.ui.regions
        pen.surface = spare if spare and spare.size == screen.size else pygame.Surface(screen.size, 0, screen)

        def keep_panel(box: pygame.Rect) -> None:
            self._panel = pen.surface.subsurface(box).copy(), box

        def work(_: Job) -> _Whole:
            draw(pen, keep_panel)
            return self._whole(pen, pointer)

        self.job = Job("", work, self._show)

    def finish(self) -> None:
        """Wait for the frame that is being drawn, and put it on the screen."""
        if job := self.job:
            job.wait(None)
            self.job, self._panel, self._gave_up_last = None, None, job.cancelled
            if job.cancelled:
                self._app.ui.regions = self._regions
                self._app.answers.end_frame()
            job.deliver()

    def give_up(self) -> None:
        """On the frame that is being drawn. Never on two in a row, or a jerky pointer might get none."""
        if self.job and not self._gave_up_last:
            self.job.cancel()

    def forget(self) -> None:
        self._shown = self._spare = None

    def show_verdict(self) -> None:
        """Only while the pointer is where the frame that is being drawn has it."""
        panel, self._panel = self._panel, None
        if panel and (shown := self._shown) and shown.can_be_outdated:
            self._app.ui.display.surface.blit(*panel)
            self._mark(shown, panel[1].left)
            self.verdict_is_fresh = True

    def follow(self, pixel: Point) -> None:
        """The pointer is on this pixel of the window, which the frame on the screen has not heard of."""
        now, self.verdict_is_fresh = time.monotonic(), False
        self.moved_at, self.stops_at = now, now + _STILL * (now - self.moved_at)
        if (shown := self._shown) is None:
            return
        screen, pen = self._app.ui.display.surface, shown.pen
        if screen.size != pen.surface.size:
            return
        if shown.drag and shown.layers:
            pixel = pixel[0] - shown.area.x, pixel[1] - shown.area.y
            pointer = replace(shown.pointer, at=shown.layers.view.to_table(pixel), pixel=pixel)
            if held := shown.layers.carried(shown.drag.place_at(shown.pointer), shown.drag.place_at(pointer)):
                table = screen.subsurface(shown.area)
                table.set_clip(held[1].union(self._held_box))
                shown.layers.paint(table, held)
                self._held_box = held[1]
                screen.blits([(pen.surface, cover, cover) for cover in shown.covers])
        if shown.can_be_outdated:
            self._mark(shown, screen.width)

    def _mark(self, shown: _Whole, right: int) -> None:
        pen = Pen(self._app.ui.display.surface, shown.pen.scale, shown.pen.language)
        draw_updating(pen, (right / pen.scale, shown.area.top / pen.scale))

    def _whole(self, pen: Pen, pointer: Pointer) -> _Whole:
        app, region = self._app, self._app.ui.find("table")
        area = pen.pixels(region.rect).clip(pen.surface.get_rect()) if region else pygame.Rect()
        covers = [box for box in pen.boxes if box.colliderect(area)]
        drag = app.drag
        rules = bool(drag and drag.changes_things and (drag.held or self._frame.shows_verdict))
        return _Whole(pen, area, covers, self._frame.table.layers, drag, pointer, rules)

    def _show(self, whole: _Whole) -> None:
        self._spare = self._shown.pen.surface if self._shown else None
        self._shown, self.count = whole, self.count + 1
        self._held_box = whole.layers.held[1] if whole.layers and whole.layers.held else pygame.Rect()
        self._app.ui.display.surface.blit(whole.pen.surface)
