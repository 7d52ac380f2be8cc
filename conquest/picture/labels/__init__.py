"""Which things are named, and where each label goes."""
