"""Keeping the record of a game, and reading from it what happened."""
