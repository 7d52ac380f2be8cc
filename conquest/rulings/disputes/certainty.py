"""Whether a verdict would stand wherever, within their errors, the things really are."""

from conquest.model import Battlefield
from conquest.rulings.base.arcs import watched_faces
from conquest.rulings.charge.certainty import is_charge_certain
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.march_out.certainty import is_outcome_certain, is_placement_certain
from conquest.rulings.march_out.rules import MarchOutRuling, PlacementRuling
from conquest.rulings.sight.certainty import sees
from conquest.rulings.sight.rules import SightRuling
from conquest.rulings.volley.certainty import is_volley_certain
from conquest.rulings.volley.rules import VolleyRuling

Disputed = SightRuling | VolleyRuling | ChargeRuling | MarchOutRuling | PlacementRuling


def has_errors(table: Battlefield) -> bool:
    return any(piece.error for piece in table.terrain) or any(regiment.error for regiment in table.standing)


def is_certain(ruling: Disputed) -> bool:
    """True only if it is proved that no shift or turn of the things, each within its `error` and all at
    once, changes the verdict. A volley's verdict is whether it is allowed, and its shots.
    A charge's is whether it is legal: see `is_roll_certain`."""
    if not has_errors(table := ruling.before):
        return True
    match ruling:
        case SightRuling(viewer=viewer, target=target, visible=visible):
            return sees(table, viewer, target, watched_faces(viewer), surely=visible) == visible
        case VolleyRuling():
            return is_volley_certain(ruling)
        case ChargeRuling():
            return is_charge_certain(ruling)
        case MarchOutRuling():
            return is_outcome_certain(ruling)
        case PlacementRuling():
            return is_placement_certain(ruling)
