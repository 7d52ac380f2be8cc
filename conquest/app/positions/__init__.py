"""Getting a position in from a real table: by photograph, and by tape measure."""
