"""Each ruling as a `Report`."""
