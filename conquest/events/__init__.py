"""Terrain for a whole event."""
