"""Each ruling's evidence, as a picture to lay over the table."""
