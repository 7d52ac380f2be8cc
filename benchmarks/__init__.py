"""Measurements of speed and of playing strength. They are figures, never tests."""
