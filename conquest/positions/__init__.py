"""A real position, brought in by tape or photo, and a ruling on it saved as a picture."""
