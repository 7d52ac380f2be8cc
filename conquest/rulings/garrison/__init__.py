"""G1 to G3: the halo, and occupying a garrison."""
