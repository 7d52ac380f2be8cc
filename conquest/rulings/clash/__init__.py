"""F1, G13 to G15: a Clash, in the open or at a garrison."""
