"""Terrain for a whole event: its form, and the preview of its tables."""
