"""N1-N7: the rules of a round. Each of the `orders` takes a table with a game, and gives the edit for it."""
