"""The table in the window. It is painted by a job, so that a crowded one holds nothing else up."""

import time
from dataclasses import dataclass

import pygame

from conquest.model import Battlefield, Language
from conquest.picture.primitives import Picture
from conquest.picture.screen.canvas import Canvas
from conquest.picture.screen.layers import Layers
from conquest.picture.view import View
from conquest.ui.jobs import Job


@dataclass(frozen=True)
class Asked:
    """As the arguments of `Canvas.draw`."""

    table: Battlefield
    overlay: Picture
    view: View
    language: Language
    labels: bool
    grid: bool
    moving: bool
    held: frozenset[str]


@dataclass(frozen=True)
class _Painted:
    asked: Asked
    layers: Layers
    wants_polish: bool
    seconds: float


class TablePicture:
    def __init__(self) -> None:
        self._canvas = Canvas(in_a_hurry=True)
        self._job: Job | None = None
        self._painted: _Painted | None = None
        # What was last drawn, if it was in the view that was asked for.
        self.layers: Layers | None = None

    @property
    def is_finished(self) -> bool:
        return self._job is None and not (self._painted and self._painted.wants_polish)

    def draw(self, surface: pygame.Surface, asked: Asked, patience: float, off_screen: bool) -> bool:
        """Waits so many seconds for the painting. False if it then had to draw an older position.

        A frame that is drawn `off_screen` paints a quick table itself, as it works out quick `Answers`.
        """
        if self._job:
            self.finish(patience)
            # A frame has time for one wait.
            patience = 0
        if self._job is None and not (self.is_finished and self._painted and self._painted.asked == asked):
            like = pygame.Surface((1, 1), 0, surface)
            if off_screen and self._painted and self._painted.seconds < patience:
                self._keep(self._paint(asked, like))
            else:
                self._job = Job("", lambda _: self._paint(asked, like), self._keep)
                self.finish(patience if self._painted else None)
        assert self._painted
        layers, drawn = self._painted.layers, self._painted.asked
        self.layers = layers if layers.view == asked.view else None
        if self.layers:
            layers.paint(surface)
        else:
            layers.stretch(surface, asked.view)
        return drawn is asked or (drawn.table, drawn.overlay) == (asked.table, asked.overlay)

    def finish(self, seconds: float | None = None) -> None:
        """Wait for the painting that is under way."""
        if job := self._job:
            job.wait(seconds)
            if job.has_ended:
                self._job = None
                job.deliver()

    def _paint(self, asked: Asked, like: pygame.Surface) -> _Painted:
        began = time.monotonic()
        layers = self._canvas.draw(pygame.Surface(asked.view.size, 0, like), **vars(asked))
        return _Painted(asked, layers, self._canvas.unfinished, time.monotonic() - began)

    def _keep(self, painted: _Painted) -> None:
        self._painted = painted
