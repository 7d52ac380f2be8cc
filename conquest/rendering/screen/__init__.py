"""Painting with pygame."""
