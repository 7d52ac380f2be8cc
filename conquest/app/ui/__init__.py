"""Widgets that are laid out afresh on every frame, so they cannot fall behind the table. Knows no table."""
