"""Changing a table: what each edit does, and the open table with its history."""
