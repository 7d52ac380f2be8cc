"""G1-G4, G13-G15: holding a garrison, and fighting at one."""
