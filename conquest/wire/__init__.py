"""Rulings and pictures as JSON, for the commands and any other program."""
