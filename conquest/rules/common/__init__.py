"""What every rule shares: the shape of a ruling, where a regiment may stand, arcs and Sizes."""
