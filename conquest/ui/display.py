"""The system window, and how large things are drawn in it."""

import os

import pygame

from conquest.geometry.plane import Point
from conquest.model import BadInput, Message

# The layout is whole at this many points, so a smaller window shrinks everything.
_LEAST_POINTS = (1240, 680)
_COMFORTABLE_POINTS = (1600, 900)


class Display:
    def __init__(self, title: str, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_IME_SUPPORT_EXTENDED_TEXT", "1")
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        try:
            pygame.display.init()
            # With no screen SDL falls back to a window that nobody can see or close.
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise BadInput(Message("error.no_display", cause="DISPLAY"))
            self.window = pygame.Window(title, _opening_size(size), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise BadInput(Message("error.no_display", cause=str(error))) from error
        self.window.minimum_size = (800, 450)
        pygame.key.set_repeat(350, 45)
        # An input method would swallow the shortcuts, so it is on only while a field has focus.
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """Pixels for each unit of the system's window coordinates: 2 on a Retina screen."""
        return self.surface.get_width() / self.window.size[0]

    def scale(self, wanted: float | None = None) -> float:
        """Pixels a point: as wanted if the layout fits, else to suit the window."""
        size = self.surface.get_size()
        if wanted is None:
            wanted = max(1.0, _ratio(size, _COMFORTABLE_POINTS) / self.density)
        return min(wanted * self.density, _ratio(size, _LEAST_POINTS))

    def close(self) -> None:
        self.window.destroy()


def _ratio(size: tuple[int, int], points: Point) -> float:
    return min(size[0] / points[0], size[1] / points[1])


def _opening_size(wanted: tuple[int, int] | None) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    if wanted is None:
        wanted = max(1280, width * 5 // 6), max(720, height * 5 // 6)
    return min(wanted[0], width), min(wanted[1], height)
