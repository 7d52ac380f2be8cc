"""Every table of an event, for every round, from one cupboard of terrain."""
