"""Whether a verdict would stand wherever, within their errors, the things really are."""

from conquest.model import Battlefield
from conquest.rules.certainty.charge import is_charge_certain, possible_rolls
from conquest.rules.certainty.march_out import is_outcome_certain, is_placement_certain
from conquest.rules.certainty.sight import sees
from conquest.rules.certainty.volley import is_volley_certain
from conquest.rules.charge import ChargeRuling
from conquest.rules.common.arcs import watched_faces
from conquest.rules.march_out import MarchOutRuling, PlacementRuling
from conquest.rules.sight.rulings import SightRuling
from conquest.rules.volley.rulings import VolleyRuling

Disputed = SightRuling | VolleyRuling | ChargeRuling | MarchOutRuling | PlacementRuling


def has_errors(table: Battlefield) -> bool:
    return any(piece.error for piece in table.terrain) or any(each.error for each in table.standing)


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


def is_roll_certain(ruling: ChargeRuling) -> bool:
    """Whether, if it is legal, it needs the same roll wherever the two are."""
    return len(possible_rolls(ruling)) < 2
