"""The table in the window. A worker paints it, and each frame copies the last painting to the screen."""

from dataclasses import dataclass

import pygame

from conquest.drawing.primitives import Picture
from conquest.drawing.theme import BACKDROP
from conquest.drawing.view import View
from conquest.model import Battlefield, Language
from conquest.rendering.screen.canvas import Canvas
from conquest.rendering.screen.layers import HeldAt, Layers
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
    held_at: HeldAt | None
    layers: Layers
    finished: bool
    number: int


class TablePainting:
    def __init__(self, background: Background) -> None:
        self._background, self._canvas = background, Canvas(is_interactive=True)
        self._pass = 0
        self.is_finished = False
        # What the painting on the screen is of.
        self.shown: Subject | None = None
        self._painting: _Painting | None = None
        self._held_box = pygame.Rect()

    def request(self, surface: pygame.Surface, subject: Subject, held_at: HeldAt | None) -> None:
        """The subject has the held things `held_at`."""
        masks = surface.get_bitsize(), surface.get_masks()
        self._painting = self._background.latest(
            self, self._paint, subject, held_at, masks, self._pass, label=""
        )

    def postpone(self) -> None:
        """In place of `request`, so that workers have the processor for a ruling."""
        self._painting = self._background.last(self)

    def shift_held(self, surface: pygame.Surface, now_at: HeldAt) -> None:
        """Redraws only where the held things were and are."""
        painting = self._painting
        if painting and painting.held_at and (held := painting.layers.carried(painting.held_at, now_at)):
            surface.set_clip(held[1].union(self._held_box))
            painting.layers.paint(surface, held)
            self._held_box = held[1]

    def draw(self, surface: pygame.Surface, subject: Subject, now_at: HeldAt | None) -> bool:
        """The held things are shown `now_at`. False if the painting is of an older position."""
        painting = self._painting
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
            layers.paint(surface, held := layers.carried(painting.held_at, now_at))
            self._held_box = held[1] if held else pygame.Rect()
        else:
            layers.paint(surface)
        return (painting.subject.table, painting.subject.overlay) == (subject.table, subject.overlay)

    def _paint(
        self,
        subject: Subject,
        held_at: HeldAt | None,
        masks: tuple[int, tuple[int, int, int, int]],
        number: int,
    ) -> _Painting:
        """In a worker. Only this touches the canvas, which caches sprites between paintings."""
        layers = self._canvas.draw(pygame.Surface(subject.view.size, 0, *masks), **vars(subject))
        return _Painting(subject, held_at, layers, not self._canvas.unfinished, number)
