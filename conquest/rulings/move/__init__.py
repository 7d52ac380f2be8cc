"""P1, P3 to P8: a March, a reform or a withdrawal."""
