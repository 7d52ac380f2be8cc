"""What the product says, as values, and how those become English or Japanese."""
