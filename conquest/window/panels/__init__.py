"""The fixed parts of the window."""
