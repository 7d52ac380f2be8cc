from tests.garrisons import enemy
from tests.tables import piece, regiment

A = regiment("a", (36, 10), barrage=3, range=20)
B = enemy((36, 26), id="b")
# Its right end hides all of B, by a little.
HILL = piece("hill", (34.17, 18), (10, 1), 2, "obstructing elevated")
