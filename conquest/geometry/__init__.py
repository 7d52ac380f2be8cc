"""Plane geometry in inches. Knows nothing of the game."""
