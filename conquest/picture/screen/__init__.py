"""Painting with pygame."""

from conquest.picture.screen.shapes import paint

__all__ = ["paint"]
