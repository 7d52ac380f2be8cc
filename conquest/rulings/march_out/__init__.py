"""G5 to G11: leaving a garrison."""
