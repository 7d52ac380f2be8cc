"""Each ruling as plain data. Other programs rely on these keys."""

from collections.abc import Callable, Sequence
from typing import Any

from conquest.messages.catalogue import say
from conquest.model import Language, Pose, Reason
from conquest.rules.attacks import ClashRuling
from conquest.rules.casualties import WoundRuling
from conquest.rules.certainty.verdicts import Disputed, is_certain, is_roll_certain
from conquest.rules.charge import ChargeRuling
from conquest.rules.common.ruling import Fault, Ruling
from conquest.rules.march_out import MarchOutRuling, PlacementRuling
from conquest.rules.movement import Hazard, MoveRuling, total_wounds
from conquest.rules.movement.hazards import Chances
from conquest.rules.sight.rays import Ray
from conquest.rules.sight.rulings import SightRuling
from conquest.rules.volley.fire import StandFire
from conquest.rules.volley.rulings import VolleyRuling
from conquest.wire.odds import clash_data, odds_data

Data = dict[str, object]


def ruling_data(ruling: Ruling[Any], language: Language = "en") -> Data:
    """What the ruling's command prints with `--json`. This makes every search that the ruling has."""
    own = _OWN_KEYS[type(ruling)](ruling) if type(ruling) in _OWN_KEYS else {"verdict": ruling.verdict}
    shared = {
        "close_call": ruling.close_call,
        "depends_on": list(ruling.depends_on),
        "not_applied": list(ruling.not_applied),
    }
    if isinstance(ruling, Disputed):
        shared["certain"] = is_certain(ruling)
    if isinstance(ruling, ChargeRuling):
        shared["roll_certain"] = is_roll_certain(ruling)
    return own | odds_data(ruling, language) | shared | {"reasons": reasons_data(ruling.reasons, language)}


def reasons_data(reasons: Sequence[Reason], language: Language) -> list[Data]:
    return [{"rule": reason.rule, "text": say(reason.message, language)} for reason in reasons]


def _sight(ruling: SightRuling) -> Data:
    return {
        "visible": ruling.visible,
        "in_arc": ruling.in_arc,
        "rays": [_ray(ray) for ray in ruling.rays],
        "margin": None if ruling.margin is None else round(ruling.margin, 4),
        "measure_again": [doubt.kind.value for doubt in ruling.doubts],
        "viewer_sizes": [size.total for size in ruling.viewer_sizes],
        "target_sizes": [size.total for size in ruling.target_sizes],
        "arcs": [[arc.value for arc in arcs] for arcs in ruling.arcs],
    }


def _volley(ruling: VolleyRuling) -> Data:
    return {
        "allowed": ruling.allowed,
        "shots": ruling.shots,
        "arcing": ruling.fire.lines.over,
        "stands": [_stand(stand) for stand in ruling.stands],
        "measure_again": [doubt.kind.value for doubt in ruling.doubts],
        "arcs": [[arc.value for arc in arcs] for arcs in ruling.sight.arcs],
    }


def _move(ruling: MoveRuling) -> Data:
    return _path(ruling.faults, ruling.hazards) | {
        "end": _pose(ruling.end),
        "occupies": ruling.occupies.id if ruling.occupies else None,
        "clash_modifier": ruling.clash_modifier,
        "cost": round(ruling.cost, 4),
        "allowance": ruling.allowance,
        "must_march_again": ruling.must_march_again,
        "touching_stands": len(ruling.touching),
    }


def _charge(ruling: ChargeRuling) -> Data:
    return _path(ruling.faults, ruling.hazards) | {
        "chance": float(ruling.chance),
        "impact": ruling.impact,
        "inspired": ruling.inspired,
        "distance": round(ruling.distance, 4),
        "roll": ruling.roll,
        "wheel": ruling.wheel,
        "better_wheel": ruling.better.wheel if ruling.better else None,
        "hindered": len(ruling.hindered.stands),
        "end": _pose(ruling.end),
        "flush": ruling.approach.flush,
        "displaced": {enemy.id: _pose(enemy.pose) for enemy in ruling.approach.displaced},
        "face": ruling.face and ruling.face.value,
        "stands_in_contact": len(ruling.in_contact),
        "clash_modifier": ruling.clash_modifier,
        "arcs": [[arc.value for arc in arcs] for arcs in ruling.sight.arcs],
    }


def _march_out(ruling: MarchOutRuling) -> Data:
    return {
        "outcome": ruling.outcome.value,
        "placement": _pose(ruling.placement),
        "stepped": _pose(ruling.stepped),
    }


def _placement(ruling: PlacementRuling) -> Data:
    return {
        "legal": ruling.legal,
        "broken": ruling.broken,
        "faults": list(dict.fromkeys(fault.code for fault in ruling.faults)),
        "fault_details": [_fault(fault) for fault in ruling.faults],
        "stepped": _pose(ruling.stepped),
        "left_in_halo": ruling.step is not None and ruling.step.in_halo,
    }


def _wound(ruling: WoundRuling) -> Data:
    left, table = ruling.survivors, ruling.after
    centres = []
    if left and left.garrison:
        centres = [table.piece(left.garrison).at] * left.all_stands
    elif left:
        centres = table.formation(left).corners.mean(axis=1).tolist()
    return {
        "stands": [[round(part, 6) for part in centre] for centre in centres],
        "lost": len(ruling.removed),
        "wounded": left.wounded if left else 0,
        "broken": ruling.broken,
        "destroyed": left is None,
        "shattered": ruling.shattered,
        "displaced": {enemy.id: _pose(enemy.pose) for enemy in ruling.displaced},
    }


def _stand(stand: StandFire) -> Data:
    return {
        "clear": stand.clear,
        "effective_range": stand.effective_range,
        "cover": stand.cover,
        "halved": stand.halved,
        "character": stand.shooter.character.name.en if stand.shooter.character else None,
        "shots": stand.shots,
        "distance": round(stand.distance, 4),
        "covered_by": [each.thing.id for each in stand.covered_by],
        "line": _ray(stand.ray) if stand.ray else None,
    }


def _fault(fault: Fault) -> Data:
    return {
        "code": fault.code,
        "ids": list(fault.reason.ids),
        "stands": [stand + 1 for stand in fault.stands],
        "shortfall": None if fault.shortfall is None else round(fault.shortfall, 4),
    }


def _pose(pose: Pose | None) -> Data | None:
    if pose is None:
        return None
    return {"at": [round(part, 6) for part in pose.at], "facing": round(pose.facing, 6), "files": pose.files}


def _ray(ray: Ray) -> Data:
    return {
        "from": [round(part, 6) for part in ray.start],
        "to": [round(part, 6) for part in ray.end],
        "clear": ray.clear,
        "blocked_by": list(ray.blocked_by),
    }


def _path(faults: Sequence[Fault], hazards: Sequence[Hazard]) -> Data:
    """The keys that a March and a charge share."""
    return {
        "legal": not faults,
        "faults": list(dict.fromkeys(fault.code for fault in faults)),
        "fault_details": [{"code": fault.code, "ids": list(fault.reason.ids)} for fault in faults],
        "hazards": [
            {
                "piece": hazard.piece.id,
                "dice": hazard.dice,
                "wounds": _chances(hazard.wounds),
                "keyword": hazard.keyword.value,
                "stands": [stand + 1 for stand in hazard.stands],
            }
            for hazard in hazards
        ],
        "wounds": _chances(total_wounds(hazards)),
    }


def _chances(chances: Chances) -> dict[str, float]:
    return {str(count): float(chance) for count, chance in chances.items()}


_OWN_KEYS: dict[type, Callable[[Any], Data]] = {
    ClashRuling: clash_data,
    WoundRuling: _wound,
    SightRuling: _sight,
    VolleyRuling: _volley,
    MoveRuling: _move,
    ChargeRuling: _charge,
    MarchOutRuling: _march_out,
    PlacementRuling: _placement,
}
