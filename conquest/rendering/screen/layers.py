"""A painted table, which can be shown again, or changed a little, for next to nothing."""

from dataclasses import dataclass

import pygame

from conquest.drawing.theme import BACKDROP
from conquest.drawing.view import View
from conquest.geometry.motion import signed
from conquest.geometry.plane import Point, turned

# A point of the table, and a facing.
HeldAt = tuple[Point, float]
# An image, and where it lies.
Cutout = tuple[pygame.Surface, pygame.Rect]


@dataclass(frozen=True)
class Layers:
    """`rest` is all but what a drag has `held`, which is premultiplied, and goes on top."""

    view: View
    rest: pygame.Surface
    held: Cutout | None = None

    def paint(self, surface: pygame.Surface, held: Cutout | None = None) -> None:
        """As they were painted, unless the `held` things are given somewhere else."""
        surface.blit(self.rest)
        if self.held:
            surface.blit(*(held or self.held), None, pygame.BLEND_PREMULTIPLIED)

    def carried(self, start: HeldAt, end: HeldAt) -> Cutout | None:
        """The held things, after the move that takes one place to the other."""
        if self.held is None:
            return None
        (image, box), degrees = self.held, signed(end[1] - start[1])
        x, y = turned(self.view.to_table(pygame.FRect(box).center), start[0], degrees)
        if degrees:
            image = pygame.transform.rotozoom(image, -degrees, 1)
        x, y = self.view.to_pixel((x + end[0][0] - start[0][0], y + end[0][1] - start[0][1]))
        return image, image.get_rect(x=round(x - image.width / 2), y=round(y - image.height / 2))

    def stretch(self, surface: pygame.Surface, view: View) -> None:
        """A rough likeness in another view, until that one is painted."""
        surface.fill(BACKDROP)
        if view.flipped == self.view.flipped and (
            part := _within(view, self.view).clip(self.rest.get_rect())
        ):
            corner = view.to_pixel(self.view.to_table(part.topleft))
            # One old pixel may be wider than the whole view.
            times = min(view.zoom / self.view.zoom, 2 * max(view.size) / max(part.size))
            surface.blit(pygame.transform.scale_by(self.rest.subsurface(part), times), corner)


def _within(view: View, other: View) -> pygame.Rect:
    """What one view shows, in the pixels of the other."""
    first, last = (pygame.Vector2(other.to_pixel(view.to_table(corner))) for corner in ((0, 0), view.size))
    return pygame.Rect(first, last - first).inflate(2, 2)
