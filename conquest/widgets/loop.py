"""Waiting for something to happen, at next to no cost."""

import ctypes
import sys
import threading
import time

import pygame

from conquest.widgets.sdl import waiting_events

_BRISK_FOR = 2.0
_NEVER = threading.Event()
_M_ARENA_MAX = -8


def next_events(deadline: float | None, news: threading.Event | None = None) -> list[pygame.Event]:
    """The waiting events, or none once `time.monotonic()` passes the deadline or there is `news`.

    `pygame.event.wait` wakes a thousand times a second, so this naps instead, longer once the user pauses.
    """
    start = time.monotonic()
    while not (events := worth_handling(waiting_events())):
        now = time.monotonic()
        if deadline is not None and now >= deadline:
            break
        nap = 0.002 if now - start < _BRISK_FOR else 0.04
        if (news or _NEVER).wait(nap if deadline is None else min(nap, deadline - now)):
            return worth_handling(waiting_events())
    return events


def worth_handling(events: list[pygame.Event]) -> list[pygame.Event]:
    events = [event for event in events if not _is_echo(event)]
    # Of a run of motions, only the last matters.
    following = [*(event.type for event in events[1:]), None]
    return [
        event
        for event, after in zip(events, following, strict=False)
        if not (event.type == after == pygame.MOUSEMOTION)
    ]


def _is_echo(event: pygame.Event) -> bool:
    """A wheel's notch also comes as a click of button 4 or 5, and a touchpad's motion as a finger's."""
    if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        return event.button in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
    return event.type == pygame.FINGERMOTION


def favour_the_window() -> None:
    """For a program's start. A frame gives up the interpreter's lock hundreds of times, and must get it
    back quickly from a task."""
    sys.setswitchinterval(0.0002)


def share_one_heap() -> None:
    """Linux's C library gives each thread a heap, and each would keep the most that it ever needed."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)
