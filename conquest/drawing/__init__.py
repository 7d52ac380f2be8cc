"""What to draw, as values: primitives, colours, and the art of each thing."""
