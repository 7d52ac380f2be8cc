"""The agreed table on paper."""
