"""What an attack or a place is worth to the computer, in the scenario's points, by the exact odds."""

from dataclasses import dataclass, replace

from conquest.game.computer.ways import remoteness, volleys
from conquest.game.turns.orders import Act
from conquest.game.turns.playing import game_of
from conquest.model import Battlefield, Message, Regiment, Zone
from conquest.model.effects import AttackKind
from conquest.model.measuring import overlaps
from conquest.model.objectives import MarkerStand
from conquest.rulings.attacks.attack import Attack, Target
from conquest.rulings.attacks.odds import mean_wounds
from conquest.rulings.base.arcs import Arc, arc_area
from conquest.rulings.base.contact import touching_enemies
from conquest.rulings.base.faces import face_shot
from conquest.rulings.base.markers import MARKER_WOUNDS
from conquest.rulings.charge.odds import impact_attack
from conquest.rulings.charge.reach import chance_of, roll_for
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.clash.rules import ClashRuling, clash, clash_pools
from conquest.rulings.move import hazards
from conquest.rulings.move.rules import MoveRuling
from conquest.rulings.objectives.rules import SeizeRuling, bar_to_seizing, stronger, weight_of
from conquest.rulings.volley.odds import volley_attack
from conquest.rulings.volley.rules import VolleyRuling, volley
from conquest.rulings.volley.shooters import can_shoot
from conquest.setup.fair.scenarios import scoring_of

# Destroying a whole regiment, apart from any points that the scenario gives for it.
_REGIMENT = 5.0
# How much of what might happen next counts, beside what it does now.
_LATER = 0.4
# For each inch nearer an enemy, when there is nothing better to do.
_CLOSING = 0.02
_MOST_THREATS = 2


@dataclass(frozen=True)
class Gain:
    """`why` is the reason that the coach gives, if this is the largest part of a plan."""

    points: float
    why: Message


def attack_gain(table: Battlefield, act: Act, then_clashes: bool = False) -> Gain | None:
    """None if it is no attack."""
    match ruling := act.ruling:
        case VolleyRuling():
            wounds, chance = mean_wounds(volley_attack(ruling)), 1.0
        case ClashRuling():
            wounds, chance = mean_wounds(ruling.attack), 1.0
        case ChargeRuling():
            wounds, chance = mean_wounds(impact_attack(ruling, ruling.at_contact)), float(ruling.chance)
            if then_clashes:
                fight = clash(
                    ruling.at_contact, act.regiment.id, act.target, inspired=ruling.inspired, charged=True
                )
                wounds += mean_wounds(fight.attack)
        case _:
            return None
    target, percent = ruling.target, round(100 * chance)
    why = Message(f"advice.why.{act.kind}", target=target.label, wounds=round(wounds, 1), percent=percent)
    return Gain(chance * _harm(table, target, wounds), why)


def ground_cost(table: Battlefield, act: Act) -> float:
    crossed = act.ruling.hazards if isinstance(act.ruling, MoveRuling | ChargeRuling) else ()
    return _harm(table, act.regiment, float(hazards.mean_wounds(crossed))) if crossed else 0.0


def open_zones(table: Battlefield, regiment: Regiment) -> list[Zone]:
    """Those that it could win or spoil, and that its side would not hold without it."""
    side, others = regiment.side, table.without(regiment.id)

    def is_wanted(zone: Zone) -> bool:
        holder = stronger(SeizeRuling(others, zone).inside)
        if holder is side.enemy:
            return not bar_to_seizing(table, zone, holder) or not bar_to_seizing(table, zone, side)
        return holder is None and weight_of(regiment) > 0 and not bar_to_seizing(table, zone, side)

    return list(filter(is_wanted, table.zones))


def place_gain(table: Battlefield, regiment: Regiment, zones: list[Zone]) -> Gain:
    """Quickly, from the objectives alone. A zone is worth less for each round that it takes to get there."""
    body, scoring = table.outline(regiment), scoring_of(table)
    rounds = min(game_of(table).rounds - table.round + 1, 3)
    gains, pace = [], 2 * max(regiment.profile.pace, 1)
    for zone in zones:
        if overlaps(body, zone.outline):
            wins = stronger(SeizeRuling(table, zone).inside) is regiment.side
            why = Message("advice.why.seizes" if wins else "advice.why.contests", zone=zone.label)
            gains.append(Gain(scoring.zone * rounds * (1 if wins else 0.7), why))
        else:
            away = 1 + (_remoteness(table, regiment, zone) - zone.diameter / 2) / pace
            why = Message("advice.why.nears", zone=zone.label)
            gains.append(Gain(scoring.zone * (rounds - 1) * 0.8 / max(away, 1), why))
    best = max(gains, key=lambda gain: gain.points, default=None)
    enemies = table.enemies_of(regiment)
    if best or not enemies:
        return best or Gain(0, Message("advice.why.waits"))
    enemy = min(enemies, key=lambda other: body.distance(table.outline(other)))
    wanted = max(member.profile.range or 0 for member in regiment.members) * 0.8
    gap = max(_remoteness(table, regiment, enemy), wanted)
    return Gain(-_CLOSING * gap, Message("advice.why.closes", target=enemy.label))


def prospects(table: Battlefield, regiment: Regiment) -> float:
    """What it could shoot from here, less what could be done to it. Cover, hills and garrisons all count."""
    is_free = can_shoot(regiment) and not touching_enemies(table, regiment)
    shots = (attack_gain(table, act) for act in volleys(table, regiment)) if is_free else ()
    best = max((gain.points for gain in shots if gain), default=0.0)
    return _LATER * (best - _harm(table, regiment, danger(table, regiment)))


def danger(table: Battlefield, regiment: Regiment) -> float:
    """The wounds that the nearest enemies would do on average, each by its best attack."""
    body = table.outline(regiment)
    enemies = table.enemies_of(regiment)
    nearest = sorted(enemies, key=lambda other: body.distance(table.outline(other)))[:_MOST_THREATS]
    return sum(max(_shot(table, enemy, regiment), _struck(table, enemy, regiment)) for enemy in nearest)


def _shot(table: Battlefield, enemy: Regiment, regiment: Regiment) -> float:
    reach = max(member.profile.range or 0 for member in enemy.members)
    if not (can_shoot(enemy) and table.outline(enemy).dwithin(table.outline(regiment), reach)):
        return 0.0
    ruling = volley(table, enemy.id, regiment.id, aim=True)
    return mean_wounds(volley_attack(ruling)) if ruling.shots else 0.0


def _struck(table: Battlefield, enemy: Regiment, regiment: Regiment) -> float:
    """By its whole front rank, if it is in contact or its charge would reach. Its path is not checked."""
    body, chance = table.outline(regiment), 1.0
    if regiment not in (engaged := touching_enemies(table, enemy)):
        if enemy.garrison or engaged or not arc_area(table.formation(enemy), Arc.FRONT).intersects(body):
            return 0.0
        chance = float(chance_of(enemy, roll_for(enemy, body.distance(table.outline(enemy)))))
    if not chance:
        return 0.0
    target = Target.on(table, regiment, face_shot(table, table.outline(enemy), regiment))
    attack = Attack(AttackKind.CLASH, enemy, clash_pools(enemy, range(enemy.files), target), target)
    return chance * mean_wounds(replace(attack, boosted=True))


def _harm(table: Battlefield, target: Regiment, wounds: float) -> float:
    scoring = scoring_of(table)
    if isinstance(target, MarkerStand):
        return scoring.marker * wounds / (MARKER_WOUNDS - target.wounded)
    whole = _REGIMENT + scoring.regiment + scoring.character * len(target.characters)
    return whole * min(wounds / (target.stands * (target.profile.wounds or 1)), 1)


def _remoteness(table: Battlefield, regiment: Regiment, goal: Zone | Regiment) -> float:
    middle = table.outline(goal).centroid
    if regiment.garrison:
        return table.outline(regiment).distance(middle)
    return remoteness(table.formation(regiment), (middle.x, middle.y))
