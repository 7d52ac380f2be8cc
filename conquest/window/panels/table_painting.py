"""The table in the window. A worker paints it, and each frame copies the last painting to the screen."""

from dataclasses import dataclass

import pygame

from conquest.drawing.primitives import Picture
from conquest.drawing.theme import BACKDROP
from conquest.drawing.view import View
from conquest.model import Battlefield, Language
from conquest.rendering.screen.canvas import Canvas
from conquest.rendering.screen.layers import Layers, Place
from conquest.widgets.background import Background


@dataclass(frozen=True)
class Subject:
    """What to paint, as the arguments of `Canvas.draw`."""

    table: Battlefield
    overlay: Picture
    view: View
    language: Language
    labels: bool
    grid: bool
    moving: bool
    held: frozenset[str]


@dataclass(frozen=True)
class _Painting:
    """The held things are painted `held_at`. One that is not `finished` left polish for another pass."""

    subject: Subject
    held_at: Place | None
    layers: Layers
    finished: bool
    number: int


class TablePainting:
    def __init__(self, background: Background) -> None:
        self._background, self._canvas = background, Canvas(in_a_hurry=True)
        self._pass = 0
        self.is_finished = False
        # What the painting on the screen is of.
        self.shown: Subject | None = None

    def draw(
        self, surface: pygame.Surface, subject: Subject, held_at: Place | None, now_at: Place | None
    ) -> bool:
        """The subject has the held things `held_at`, and they are shown `now_at`.

        False if the painting is of an older position.
        """
        masks = surface.get_bitsize(), surface.get_masks()
        painting = self._background.latest(self, self._paint, subject, held_at, masks, self._pass, label="")
        self.is_finished = painting is not None and painting.finished
        if painting is None:
            surface.fill(BACKDROP)
            return True
        if not painting.finished:
            self._pass = painting.number + 1
        layers, self.shown = painting.layers, painting.subject
        if layers.view != subject.view:
            layers.stretch(surface, subject.view)
        elif painting.held_at and now_at and painting.subject.held == subject.held:
            layers.paint(surface, layers.carried(painting.held_at, now_at))
        else:
            layers.paint(surface)
        return (painting.subject.table, painting.subject.overlay) == (subject.table, subject.overlay)

    def _paint(
        self,
        subject: Subject,
        held_at: Place | None,
        masks: tuple[int, tuple[int, int, int, int]],
        number: int,
    ) -> _Painting:
        """In a worker. Only this touches the canvas, which caches sprites between paintings."""
        layers = self._canvas.draw(pygame.Surface(subject.view.size, 0, *masks), **vars(subject))
        return _Painting(subject, held_at, layers, not self._canvas.unfinished, number)
