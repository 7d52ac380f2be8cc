"""The system window, and how large things are drawn in it."""

import os

import pygame

from conquest.geometry.plane import Point
from conquest.model import BadInput, Message
from conquest.widgets import sdl

# The layout is whole at this many points, so a smaller window shrinks everything.
_LEAST_POINTS = (1240, 680)
_COMFORTABLE_POINTS = (1600, 900)
_OPENING_POINTS = (1280, 720)
# The system's border and title bar.
_FRAME_POINTS = (8, 40)


class Display:
    def __init__(self, title: str, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_IME_SUPPORT_EXTENDED_TEXT", "1")
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        # Without this, SDL drops the touches of a Mac's trackpad, and with them the pinch.
        os.environ.setdefault("SDL_TRACKPAD_IS_TOUCH_ONLY", "1")
        try:
            pygame.display.init()
            # With no screen SDL falls back to a window that nobody can see or close.
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise BadInput(Message("error.no_display", cause="DISPLAY"))
            size = _opening_size(size)
            self.window = pygame.Window(title, size, _centred(size), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise BadInput(Message("error.no_display", cause=str(error))) from error
        self.window.minimum_size = (800, 450)
        # Making the surface shows the window anew, and Openbox then lowers it by its title bar.
        self.window.get_surface()
        self.window.position = _centred(size)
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

    def pixel(self, position: Point) -> Point:
        """Where on the surface an event's position is."""
        return position[0] * self.density, position[1] * self.density

    @property
    def usual_scale(self) -> float:
        """Pixels a point in the system's other programs."""
        return self.density * sdl.system_scale(self.window)

    def scale(self, wanted: float | None = None) -> float:
        """Pixels a point: as wanted if the layout fits, else to suit the window."""
        size, usual = self.surface.get_size(), self.usual_scale
        best = max(usual, _ratio(size, _COMFORTABLE_POINTS)) if wanted is None else wanted * usual
        return min(best, _ratio(size, _LEAST_POINTS))

    def shortfall(self, wanted: float | None) -> float:
        """How many times larger than `scale` the user asked for."""
        return wanted * self.usual_scale / self.scale(wanted) if wanted else 1.0

    def close(self) -> None:
        self.window.destroy()


def _ratio(size: tuple[int, int], points: Point) -> float:
    return min(size[0] / points[0], size[1] / points[1])


def _opening_size(wanted: tuple[int, int] | None) -> tuple[int, int]:
    usable, scale = sdl.usable_area().size, sdl.system_scale()
    first = (max(points * scale, room * 5 / 6) for points, room in zip(_OPENING_POINTS, usable, strict=True))
    width, height = (
        round(min(side, room - frame * scale))
        for side, room, frame in zip(wanted or first, usable, _FRAME_POINTS, strict=True)
    )
    return width, height


def _centred(size: tuple[int, int]) -> tuple[int, int]:
    """SDL would centre it on the whole screen, and so partly under the task bar."""
    area, title_bar = sdl.usable_area(), round((_FRAME_POINTS[1] - _FRAME_POINTS[0]) * sdl.system_scale())
    return area.x + (area.width - size[0]) // 2, area.y + (area.height - size[1] + title_bar) // 2
