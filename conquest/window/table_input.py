"""Mouse events on the table, into clicks and drags for the tool and moves of the camera."""

import math
import statistics
import time
from collections import deque

import pygame

from conquest.geometry.plane import Point
from conquest.play.picking import thing_at
from conquest.widgets.keys import has_mod
from conquest.widgets.pinch import Pinch
from conquest.window.app import App
from conquest.window.pointer import Drag, Pointer
from conquest.window.workspace import Camera

_DRAG_AFTER = 4
_HANDLE_REACH = 9
_ZOOM_STEP = 1.18
_PAN_STEP = 36
_SETTLES_AFTER = 0.2
# The pointer has stopped once it has been still for so many times the usual gap between its moves.
_STILL = 1.4
# Seconds between the reports of the quickest mouse, and of the slowest.
_SHORTEST_GAP, _LONGEST_GAP = 0.001, 0.03
# A little over one gap, so that a rhythm that has been guessed too fast falls back into step.
_SLOWEST_BEAT = 1.02


class _Pan(Drag):
    changes_things = False

    def __init__(self, camera: Camera, point: Point) -> None:
        self._camera, self._point = camera, point

    def move(self, pointer: Pointer) -> None:
        self._camera.hold(self._point, pointer.pixel)


class TableInput:
    """In a drag, a mouse move only stores the pointer. The drag hears of it at the next `catch_up`."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._pressed: tuple[Pointer, int] | None = None
        self._dragging = False
        self._scrolled_at = -math.inf
        self._pinch = Pinch()
        self._ahead: tuple[Drag, Pointer] | None = None
        self._heard_at = self._moved_at = self.stops_at = 0.0
        self._gaps: deque[float] = deque(maxlen=9)
        # The pointer as the drag last heard of it.
        self.dragged_to: Pointer | None = None

    @property
    def is_ahead(self) -> bool:
        return self._ahead is not None and self._ahead[0] is self._app.drag

    def catch_up(self) -> None:
        ahead, self._ahead = self._ahead, None
        if ahead and ahead[0] is self._app.drag:
            drag, self.dragged_to = ahead
            drag.move(ahead[1])

    def is_moving(self) -> bool:
        """Whether the picture is changing fast, and may be drawn roughly."""
        if (wait := self._scrolled_at + _SETTLES_AFTER - time.monotonic()) > 0:
            self._app.ui.wake_in(wait)
        return wait > 0 or self._app.drag is not None

    def handle(self, event: pygame.Event) -> None:
        app, pointer = self._app, self.pointer()
        region = app.ui.hit()
        over = region is not None and region.id == "table"
        app.pointer = pointer if over else None
        pinched = self._pinch.factor(event)
        if event.type == pygame.MOUSEMOTION:
            self._move(pointer, over)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT and over:
            self._press(pointer, event.button)
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            self._release(pointer, event.button, over)
        elif event.type == pygame.MOUSEWHEEL and over:
            self._scroll(pointer, event)
        elif pinched != 1 and over:
            app.camera.zoom(pinched, pointer.pixel)
            self._scrolled_at = time.monotonic()

    def pointer(self) -> Pointer:
        ui, view, held = self._app.ui, self._app.camera.view, pygame.key.get_mods()
        area = ui.find("table")
        left, top = ui.pen.pixels(area.rect).topleft if area else (0, 0)
        pixel = ui.pointer[0] * ui.pen.scale - left, ui.pointer[1] * ui.pen.scale - top
        shift, alt = bool(held & pygame.KMOD_SHIFT), bool(held & pygame.KMOD_ALT)
        return Pointer(view.to_table(pixel), pixel, view.inches(_HANDLE_REACH), shift, alt)

    def _press(self, pointer: Pointer, button: int) -> None:
        if self._app.drag is None:
            self._pressed, self._dragging = (pointer, button), False
        elif button == pygame.BUTTON_RIGHT:
            self._app.cancel_drag()

    def _move(self, pointer: Pointer, over: bool) -> None:
        app = self._app
        if self._pressed and not self._dragging:
            start, button = self._pressed
            if math.dist(start.pixel, pointer.pixel) < _DRAG_AFTER * app.ui.pen.scale:
                return
            self._dragging = True
            pans = button != pygame.BUTTON_LEFT or pygame.key.get_pressed()[pygame.K_SPACE]
            app.drag = (None if pans else app.tool.on_press(start)) or _Pan(app.camera, start.at)
        if app.drag and (over or self._pressed):
            now, self._ahead = time.monotonic(), (app.drag, pointer)
            self._note_move(now)
        elif app.drag:
            app.workspace.preview = self._ahead = None
        elif over:
            app.tool.on_hover(pointer)

    def _note_move(self, now: float) -> None:
        self._gaps.append(min(max(now - self._heard_at, _SHORTEST_GAP), _LONGEST_GAP))
        gap, self._heard_at = statistics.median(self._gaps), now
        # A move that comes during a frame is heard of late, so it is dated by the mouse's own rhythm.
        beats = max((now - self._moved_at) // gap, _SLOWEST_BEAT)
        self._moved_at = min(now, self._moved_at + gap * beats)
        self.stops_at = self._moved_at + _STILL * gap

    def _release(self, pointer: Pointer, button: int, over: bool) -> None:
        app, pressed = self._app, self._pressed
        if button != (pressed[1] if pressed else pygame.BUTTON_LEFT):
            return
        self._pressed = None
        if app.drag and (over or pressed):
            drag, app.drag = app.drag, None
            try:
                drag.move(pointer)
                drag.drop(pointer)
            finally:
                app.workspace.preview = None
        elif pressed and not self._dragging and button == pygame.BUTTON_LEFT and not app.dialog:
            app.tool.on_click(pressed[0])
        elif pressed and not self._dragging and button == pygame.BUTTON_RIGHT and not app.tool.hides_table():
            thing = thing_at(app.table, pointer.at, pointer.reach / 2)
            if thing is None or thing.id not in app.workspace.selection:
                app.select(*([thing.id] if thing else []))
            app.menu = app.ui.pointer

    def _scroll(self, pointer: Pointer, event: pygame.Event) -> None:
        """SDL adds a touchpad's fractions up into whole steps, and pygame drops the events between them.
        So the whole steps give the distance, and the last fractions only the direction."""
        app, step = self._app, _PAN_STEP * self._app.ui.pen.scale
        sideways = abs(event.precise_x) > abs(event.precise_y)
        self._scrolled_at = time.monotonic()
        if pointer.shift and not sideways:
            app.camera.pan(event.y * step, 0)
        elif has_mod(pygame.key.get_mods()) or not (sideways or app.preferences.scroll_pans):
            app.camera.zoom(_ZOOM_STEP**event.y, pointer.pixel)
        else:
            app.camera.pan(-event.x * step, event.y * step * app.preferences.scroll_pans)
