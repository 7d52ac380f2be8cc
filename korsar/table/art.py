"""The cards' faces, drawn by code on a 100 × 140 grid."""

from functools import lru_cache

import pygame

from conquest.drawing import theme
from conquest.drawing.primitives import Colour as Ink
from conquest.rendering.screen import fonts
from korsar.cards import Card, Colour, Kind
from korsar.words import SYMBOLS

GOLD = theme.colour("#f2c14e")
INKS = {
    Colour.RED: theme.colour("#c9483c"),
    Colour.BLUE: theme.colour("#2f74c0"),
    Colour.GREEN: theme.colour("#2f8a55"),
    Colour.PURPLE: theme.colour("#8552b8"),
}
ASPECT = 1.4
_PAPER = theme.colour("#f3e8cf")
_DARK = theme.colour("#20232b")
_WOOD = theme.colour("#7a4a28")
_NAVY = theme.colour("#1d3557")
_UNIT = 4


class _Face:
    def __init__(self, ground: Ink) -> None:
        self.surface = pygame.Surface((100 * _UNIT, 140 * _UNIT), pygame.SRCALPHA)
        self.surface.fill(theme.faded(_PAPER, 0))
        self.box(_PAPER, 0, 0, 100, 140, 9)
        self.box(ground, 3, 3, 94, 134, 7)

    def box(self, ink: Ink, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
        rect = [part * _UNIT for part in (x, y, width, height)]
        pygame.draw.rect(self.surface, ink, rect, border_radius=round(radius * _UNIT))

    def disc(self, ink: Ink, x: float, y: float, radius: float) -> None:
        pygame.draw.circle(self.surface, ink, (x * _UNIT, y * _UNIT), radius * _UNIT)

    def shape(self, ink: Ink, *points: tuple[float, float]) -> None:
        pygame.draw.polygon(self.surface, ink, [(x * _UNIT, y * _UNIT) for x, y in points])

    def sign(self, text: str, ink: Ink, x: float, y: float, size: int) -> None:
        image = fonts.rendered(text, size * _UNIT, ink, True)
        self.surface.blit(image, image.get_rect(center=(x * _UNIT, (y - size * 0.06) * _UNIT)))

    def ship(self, hull: Ink, sail: Ink, sea: Ink) -> None:
        for x, top, half in ((42, 66, 12), (69, 56, 14)):
            self.box(hull, x - 1, top - 5, 2, 115 - top)
            self.shape(sail, (x - half + 3, top), (x + half - 3, top), (x + half, 82), (x - half, 82))
            self.shape(sail, (x - half + 1, 85), (x + half - 1, 85), (x + half + 1, 104), (x - half - 1, 104))
        self.shape(hull, (12, 104), (30, 109), (76, 109), (78, 104), (90, 104), (82, 125), (28, 125))
        self.box(sea, 3, 123, 94, 14, 7)
        for x in range(10, 96, 10):
            self.disc(sea, x, 126, 6)

    def skull(self, x: float, y: float, size: float) -> None:
        self.disc(_PAPER, x, y, size)
        self.box(_PAPER, x - size * 0.55, y + size * 0.4, size * 1.1, size, size * 0.2)
        for side in (-1, 1):
            self.disc(_DARK, x + side * size * 0.42, y + size * 0.1, size * 0.27)
            self.box(_DARK, x + side * size * 0.2 - size * 0.05, y + size, size * 0.1, size * 0.4)
        self.shape(
            _DARK, (x, y + size * 0.4), (x - size * 0.13, y + size * 0.7), (x + size * 0.13, y + size * 0.7)
        )

    def anchor(self, ink: Ink, ground: Ink) -> None:
        self.disc(ink, 50, 92, 30)
        self.disc(ground, 50, 86, 29)
        self.box(ground, 15, 58, 70, 36)
        self.box(ink, 47, 56, 6, 62)
        self.box(ink, 34, 66, 32, 5, 2)
        self.disc(ink, 50, 51, 9)
        self.disc(ground, 50, 51, 4.5)
        for x in (22, 78):
            self.shape(ink, (x, 85), (x - 7, 99), (x + 7, 99))


@lru_cache(maxsize=256)
def card_image(card: Card | None, width: int, dimmed: bool = False) -> pygame.Surface:
    """None is a card's back. The corner says all, so that cards may overlap."""
    image = pygame.transform.smoothscale(_face(card).surface, (width, round(width * ASPECT)))
    if dimmed:
        image.fill((125, 130, 140), special_flags=pygame.BLEND_RGB_MULT)
    return image


def _face(card: Card | None) -> _Face:
    if card is None:
        face = _Face(_DARK)
        face.skull(50, 64, 22)
    elif card.kind is Kind.MERCHANT:
        face = _Face(theme.colour("#d9c79c"))
        face.ship(_WOOD, theme.WHITE, theme.colour("#5b93b8"))
        face.disc(_WOOD, 25, 26, 20)
        face.disc(GOLD, 25, 26, 18)
        face.sign(str(card.value), _DARK, 25, 26, 30)
    elif card.kind is Kind.ADMIRAL:
        face = _Face(_NAVY)
        face.anchor(GOLD, _NAVY)
        face.sign("★", GOLD, 20, 22, 26)
    else:
        face = _pirates(card)
    return face


def _pirates(card: Card) -> _Face:
    ink = INKS[card.colour]
    face = _Face(ink)
    if card.kind is Kind.PIRATE:
        face.ship(_DARK, _DARK, theme.mixed(ink, theme.BLACK, 0.4))
        for n in range(card.value):
            face.skull(82 - 21 * (n % 2), 16 + 22 * (n // 2), 7.5)
    else:
        face.skull(57, 96, 22)
        face.shape(_DARK, (18, 88), (34, 76), (44, 58), (57, 52), (70, 58), (80, 76), (95, 88), (57, 82))
        face.disc(GOLD, 57, 67, 5)
    face.sign(str(card.value or "★"), theme.WHITE if card.value else GOLD, 20, 22, 32 if card.value else 26)
    face.sign(SYMBOLS[card.colour], theme.WHITE, 20, 51, 20)
    return face
