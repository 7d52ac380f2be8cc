"""A published set of objectives, or a published layout of terrain."""

from dataclasses import dataclass

from conquest.messages.message import Name
from conquest.model.objectives import Marker, Zone
from conquest.model.terrain import Piece

# The table that a scenario's positions are given for.
SCENARIO_TABLE = (72.0, 48.0)


@dataclass(frozen=True)
class Scenario:
    """`terrain` holds one piece of each pair of twins, and any centre piece."""

    id: str
    name: Name
    approximate: bool = True
    also_called: tuple[str, ...] = ()
    zones: tuple[Zone, ...] = ()
    markers: tuple[Marker, ...] = ()
    terrain: tuple[Piece, ...] = ()

    @property
    def is_layout(self) -> bool:
        return bool(self.terrain)
