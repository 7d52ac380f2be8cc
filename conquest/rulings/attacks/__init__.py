"""F1 to F5: the dice of any attack."""
