"""A drag in the real window, by a mouse that reports 125 times a second whatever the window is doing."""

import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

import pygame

from conquest.geometry.plane import Point
from conquest.window.window import Window

_REPORT = 0.008


@dataclass
class Timings:
    """Milliseconds: each frame from taking its events to the flip, each wait from the pointer's last movement
    until its verdict is on the screen, and until its picture is too, and each gap between two renewals of
    both verdict and picture while it moved."""

    frames: list[float] = field(default_factory=list)
    lags: list[float] = field(default_factory=list)
    picture_lags: list[float] = field(default_factory=list)
    renewals: list[float] = field(default_factory=list)


class Mouse:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.timings = Timings()
        self.settle()
        area = window.app.ui.find("table")
        assert area
        self._view, self._corner = window.app.camera.view, window.app.ui.pen.pixels(area.rect).topleft

    def send(self, kind: int, at: Point) -> None:
        self._window.step([self._event(kind, at)])
        self.settle()

    def settle(self) -> None:
        self._window.step([])
        while not self._window.is_up_to_date:
            self._window.step(self._window.next_events())

    def sweep(self, path: Sequence[Point]) -> None:
        """Through these points and then to a stop, with the window's own loop taking the events."""
        window, timings = self._window, self.timings
        events = [self._event(pygame.MOUSEMOTION, at) for at in path]
        moved: list[float] = []
        mouse = threading.Thread(target=_report, args=(events, moved))
        mouse.start()
        taken, renewed, ruled = None, None, None
        verdict, painted = window.app.shown_report(), window.painted
        while taken != events[-1].pos or not window.is_up_to_date:
            waiting = window.next_events()
            began = time.perf_counter()
            window.step(waiting)
            now = time.perf_counter()
            timings.frames.append(1000 * (now - began))
            taken = next((each.pos for each in reversed(waiting) if each.type == pygame.MOUSEMOTION), taken)
            if ruled is None and taken == events[-1].pos and window.verdict_is_fresh:
                ruled = now
            if window.painted is not painted and (report := window.app.shown_report()) is not verdict:
                timings.renewals += [1000 * (now - renewed)] if renewed else []
                verdict, painted, renewed = report, window.painted, now
        mouse.join()
        timings.lags.append(1000 * ((ruled or now) - moved[-1]))
        timings.picture_lags.append(1000 * (now - moved[-1]))

    def _event(self, kind: int, at: Point) -> pygame.Event:
        x, y = self._view.to_pixel(at)
        return pygame.Event(kind, pos=(x + self._corner[0], y + self._corner[1]), button=pygame.BUTTON_LEFT)


def _report(events: list[pygame.Event], moved: list[float]) -> None:
    start = time.perf_counter()
    for count, event in enumerate(events):
        moved.append(start + count * _REPORT)
        time.sleep(max(moved[-1] - time.perf_counter(), 0))
        pygame.event.post(event)
