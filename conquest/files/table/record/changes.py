"""What the reading and the writing of a step share."""

from conquest.files.table.regiments import read_facing_error, read_places
from conquest.files.yaml import scalars
from conquest.files.yaml.nodes import Reader
from conquest.model import Recruit, Thing, limits

# The lists whose entries have ids, and are changed one by one. Any other key is given whole.
LISTS = ("terrain", "zones", "markers", "regiments", "tray")

_round = scalars.whole((0, limits.ROUND[1]))
# What moves and wounds change of a regiment. Giving these alone keeps a long record small and quick to read.
STATE: dict[str, Reader[object]] = {
    "at": scalars.point,
    "facing": scalars.angle,
    "stands": scalars.whole((1, limits.STANDS)),
    "files": scalars.whole((1, limits.STANDS + limits.CHARACTERS)),
    "places": read_places,
    "wounded": scalars.statistic,
    "lost": scalars.whole((0, limits.STANDS)),
    "lost_round": _round,
    "arrived_round": _round,
    "broken": scalars.flag,
    "left_in_halo": scalars.flag,
    "left_near_enemy": scalars.flag,
    "error": scalars.error,
    "facing_error": read_facing_error,
}


def id_of(entry: Thing | Recruit) -> str:
    return entry.regiment.id if isinstance(entry, Recruit) else entry.id
