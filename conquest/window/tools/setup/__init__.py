"""The steps of Set up."""
