"""Players that need no person: the computer, which also advises the coach, and one that plays at random."""
