"""The table and what stands on it, as primitives."""
