"""Looking back through the record of the user's game."""
