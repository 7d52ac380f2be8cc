"""Lessons and the rule reference."""
