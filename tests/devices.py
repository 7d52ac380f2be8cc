"""Events as SDL makes them for real devices, put into its queue so that pygame's own filter sees them."""

import ctypes
import struct

import pygame

from conquest.widgets.sdl import LONG_TEXT_EDITING, LongTextEvent, library

# What fits in an event of text, in bytes.
_TEXT = 31


def _push(kind, layout, *values):
    event = struct.pack("=II" + layout, kind, 0, *values).ljust(56, b"\0")
    library().SDL_PushEvent(ctypes.create_string_buffer(event))


class Wheel:
    """As SDL_SendMouseWheel: fractions add up to whole steps, and a change of direction starts afresh."""

    def __init__(self):
        self._left_over = [0.0, 0.0]

    def turn(self, across, up):
        whole = []
        for axis, turned in enumerate((across, up)):
            total = turned + (self._left_over[axis] if self._left_over[axis] * turned >= 0 else 0)
            whole.append(int(total))
            self._left_over[axis] = total - int(total)
        _push(pygame.MOUSEWHEEL, "IIiiIff", 0, 0, *whole, 0, across, up)


def type_text(text):
    """Long text comes in several events."""
    while text:
        part = text.encode()[:_TEXT].decode(errors="ignore")
        _push(pygame.TEXTINPUT, "I32s", 0, part.encode())
        text = text[len(part) :]


def compose(text):
    """As SDL_SendEditingText: long text comes as another kind of event, which its reader must free."""
    if len(text.encode()) <= _TEXT:
        _push(pygame.TEXTEDITING, "I32sii", 0, text.encode(), len(text), 0)
        return
    sdl = library()
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(ctypes.byref(LongTextEvent(LONG_TEXT_EDITING, text=sdl.SDL_strdup(text.encode()))))


def touch(kind):
    """A finger lands on a touchpad, or lifts."""
    pygame.event.post(pygame.Event(kind))


def spread_fingers(by):
    _push(pygame.MULTIGESTURE, "qffffH", 1, 0, by, 0.5, 0.5, 2)
