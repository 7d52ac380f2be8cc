"""Widgets and background jobs. Widgets are laid out afresh on every frame, and know no table."""
