"""What SDL knows and pygame-ce does not pass on, asked of the very library that pygame has loaded."""

import ctypes
import sys
from ctypes import byref, c_char_p, c_float, c_int, c_uint32, c_void_p
from functools import cache

import pygame
import pygame.base

# Text being composed that is too long for `TEXTEDITING`, which holds 31 bytes: ten kana.
LONG_TEXT_EDITING = 0x305
_PEEK = 1
_USUAL_DPI = 96


class LongTextEvent(ctypes.Structure):
    """SDL_TextEditingExtEvent, padded to the 56 bytes of an SDL_Event."""

    _fields_ = (
        ("type", c_uint32),
        ("timestamp", c_uint32),
        ("window", c_uint32),
        ("text", c_void_p),
        ("rest", ctypes.c_byte * (32 if ctypes.sizeof(c_void_p) == 8 else 40)),
    )


@cache
def library() -> ctypes.CDLL:
    # Elsewhere a module's handle finds the functions of the libraries that it links to.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = c_void_p
    return sdl


def waiting_events() -> list[pygame.Event]:
    """As `pygame.event.get`, which would give a long composition without its text."""
    pygame.event.pump()
    sdl, kind = library(), LONG_TEXT_EDITING
    texts = []
    if count := max(sdl.SDL_PeepEvents(None, 0, _PEEK, kind, kind), 0):
        array = (LongTextEvent * count)()
        for event in array[: sdl.SDL_PeepEvents(array, count, _PEEK, kind, kind)]:
            texts.append((c_char_p(event.text).value or b"").decode(errors="replace"))
            sdl.SDL_free(c_void_p(event.text))
    return [
        pygame.Event(pygame.TEXTEDITING, text=texts.pop(0)) if event.type == kind and texts else event
        for event in pygame.event.get(pump=False)
    ]


def usable_area() -> pygame.Rect:
    """The main screen without its task bar or dock, in the units of a window's size."""
    box = (c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[0])
    library().SDL_GetDisplayUsableBounds(0, box)
    return pygame.Rect(*box)


def system_scale(window: pygame.Window | None = None) -> float:
    """The scale setting of Windows for the window's screen, or the main one: 1.5 for 150%.

    Other systems scale a window's units themselves, and their figure is the panel's true density.
    """
    if sys.platform != "win32":
        return 1.0
    sdl, dpi = library(), c_float(_USUAL_DPI)
    screen = sdl.SDL_GetWindowDisplayIndex(c_void_p(sdl.SDL_GetWindowFromID(window.id))) if window else 0
    sdl.SDL_GetDisplayDPI(screen, None, byref(dpi), None)
    return max(dpi.value / _USUAL_DPI, 1.0)
