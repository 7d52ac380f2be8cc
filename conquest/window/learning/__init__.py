"""Lessons, practice and the rule reference in the window."""
