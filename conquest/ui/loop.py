"""Waiting for something to happen, at next to no cost."""

import sys
import time

import pygame

_BRISK_FOR = 2.0


def next_events(deadline: float | None) -> list[pygame.Event]:
    """The waiting events, or none once `time.monotonic()` passes the deadline.

    `pygame.event.wait` wakes a thousand times a second, so this naps instead, longer once the user pauses.
    """
    start = time.monotonic()
    while not (events := pygame.event.get()):
        now = time.monotonic()
        if deadline is not None and now >= deadline:
            break
        time.sleep(0.003 if now - start < _BRISK_FOR else 0.04)
    # Of a run of motions, only the last matters.
    following = [*(event.type for event in events[1:]), None]
    return [
        event
        for event, after in zip(events, following, strict=False)
        if not (event.type == after == pygame.MOUSEMOTION)
    ]


def favour_the_window() -> None:
    """For a program's start. A frame gives up the interpreter's lock hundreds of times, and must get it
    back quickly from a job."""
    sys.setswitchinterval(0.0002)
