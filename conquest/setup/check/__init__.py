"""A1 to A3: the table check."""
