"""P2: a charge."""
