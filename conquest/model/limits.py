"""The most that a table may hold. Files and the editor keep to the same limits, so a save always opens."""

FILE_MEGABYTES = 5
FILE_BYTES = FILE_MEGABYTES * 1024 * 1024
NESTING = 20
PIECES = 1000
REGIMENTS = 1000
STANDS = 60
CHARACTERS = 5
VERTICES = 2000
# Any other list or mapping: zones, markers, measures.
ENTRIES = 5000
# The most steps that a record may have, in all its lines of play.
STEPS = ENTRIES
PINNED_RULINGS = 200
NOTE_LETTERS = 2000
# The effects of one rule that a player teaches.
CLAUSES = 12
# An army list as a PDF.
PDF_MEGABYTES = 20
PDF_PAGES = 100
# Keys and values other than vertices. A full table and its agreed copy have about half as many.
VALUES = 250_000
# A record's keys and values have their own limit. A step that moves nine regiments has about 80.
RECORD_VALUES = 600_000

# Each range below includes both ends.
TABLE_SIDE = (12.0, 1000.0)
COORDINATE = (-10_000.0, 10_000.0)
FACING = (-1_000_000.0, 1_000_000.0)
# A photo's corners, which may lie outside it.
PIXEL = (-1_000_000.0, 1_000_000.0)
# How far a lens moves a photo's corners, as a share of their distance from its middle.
LENS = (-0.2, 0.2)
# A focal length, in half diagonals of its photo.
FOCAL = (0.4, 12.0)
EDGE_CLICKS = 40
# Of one kind of piece, in a club's cupboard.
OWNED = (0, 9999)
# Pixels of a photograph.
SLIP = (0.0, 100.0)
SHAPE_SIDE = (0.001, 2000.0)
STAND_MM = (10.0, 500.0)
# March, range and a ring's radius.
REACH = (0.0, 2000.0)
ERROR = (0.0, 12.0)
# A regiment's Size, Barrage, Clash and Defense, and a garrison's Defense and Capacity.
STATISTIC = (0, 99)
ROUND = (1, 999)
SEED = (0, 10**15)
POINTS = (0, 99)
# What a rule that a player teaches adds or takes away.
BONUS = (-20, 20)
