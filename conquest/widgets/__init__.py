"""Widgets and background tasks. Widgets are laid out afresh on every frame, and know no table."""
