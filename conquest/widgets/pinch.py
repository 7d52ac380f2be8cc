"""Telling a pinch from two fingers that scroll, whose distance also wavers."""

import math

import pygame

# Shares of the touchpad's width.
_BEGINS_AFTER = 0.02
_GAIN = 4


class Pinch:
    """It must see every event. A gesture lasts until a finger lands or lifts."""

    def __init__(self) -> None:
        self._spread = 0.0
        self._pinching = self._scrolling = False

    def factor(self, event: pygame.Event) -> float:
        """By how much this event zooms."""
        if event.type in (pygame.FINGERDOWN, pygame.FINGERUP):
            self._spread, self._pinching, self._scrolling = 0.0, False, False
        elif event.type == pygame.MOUSEWHEEL:
            self._scrolling = not self._pinching
        elif event.type == pygame.MULTIGESTURE and event.num_fingers == 2 and not self._scrolling:
            self._spread += event.pinched
            if self._pinching or abs(self._spread) > _BEGINS_AFTER:
                spread, self._spread, self._pinching = self._spread, 0.0, True
                return math.exp(_GAIN * spread)
        return 1.0
