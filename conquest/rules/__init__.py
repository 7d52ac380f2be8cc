"""Pure functions from a battlefield to a ruling."""
