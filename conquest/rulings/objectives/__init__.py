"""Who seizes a zone."""
