"""F1: the odds of a volley, and what each piece between or beneath is worth."""

from collections import Counter
from collections.abc import Iterable, Iterator

from conquest.model import Character, Keyword, Message, Piece, Reason, Regiment
from conquest.model.effects import AttackKind
from conquest.rulings.attacks.attack import Attack, Pool, Target
from conquest.rulings.attacks.odds import (
    Forecast,
    Worth,
    garrison_worth,
    mean_wounds,
    odds_of,
    stripped,
    working,
)
from conquest.rulings.base.arcs import Arc
from conquest.rulings.base.faces import face_shot
from conquest.rulings.base.sizes import raises, stands_of
from conquest.rulings.volley.rules import VolleyRuling, volley
from conquest.rulings.volley.shooters import Shooter


def volley_odds(ruling: VolleyRuling, *, with_terrain: bool = True) -> Forecast:
    """For what the terrain is worth, this rules on the volley again without each piece that may matter."""
    attack = volley_attack(ruling)
    if attack.missing:
        return Forecast(attack, attack.missing)
    odds = odds_of(attack)
    by_terrain = _terrain_worth(ruling, odds.wounds.mean) if with_terrain else ()
    worth = (*by_terrain, *garrison_worth(attack, odds))
    steps = working(attack, odds)
    faces = tuple(dict.fromkeys(Message(f"arc.{pool.face}") for pool in attack.pools if pool.face))
    if steps and faces:
        key = "odds.face.shot" if len(faces) == 1 else "odds.face.shots"
        struck = Message(key, target=ruling.target.label, face=faces)
        steps = Reason("R3", struck, (ruling.shooter.id, ruling.target.id)), *steps
    return Forecast(attack, (), odds, steps, worth, left_out=ruling.not_applied)


def volley_pools(
    regiment: Regiment, target: Regiment, firing: Iterable[tuple[Shooter, int, bool, Arc | None]]
) -> tuple[Pool, ...]:
    """From each stand, its shots, whether it has V2's extra shot, and the face that it strikes."""
    dice: Counter[tuple[Regiment | Character, bool, Arc | None]] = Counter()
    for shooter, shots, near, face in firing:
        if shooter.barrage:
            matters = shooter.profile.has_condition("near") or target.profile.has_condition("near")
            dice[shooter.character or regiment, near and matters, face] += shots
    return tuple(Pool(owner, count, near, face) for (owner, near, face), count in dice.items())


def volley_attack(ruling: VolleyRuling) -> Attack:
    table, target = ruling.before, ruling.target
    bodies = stands_of(table, ruling.shooter)
    firing = (
        (
            stand.shooter,
            stand.shots,
            stand.effective_range,
            face_shot(table, bodies[stand.shooter.stand], target),
        )
        for stand in ruling.stands
        if stand.shots or not ruling.shots
    )
    pools = volley_pools(ruling.shooter, target, firing)
    struck = Target.on(table, target, pools[0].face if pools else None)
    return Attack(AttackKind.VOLLEY, ruling.shooter, pools, struck, ruling.aimed, ruling.fire.lines.over)


def _terrain_worth(ruling: VolleyRuling, mean: float) -> Iterator[Worth]:
    """Cover on a line is listed even if it changes nothing, as when there are two such pieces."""
    covering = {blocker.thing.id for stand in ruling.stands if stand.shots for blocker in stand.covered_by}
    for piece, rule in _suspects(ruling, covering):
        table = stripped(ruling.before, piece, Keyword.COVER, Keyword.OBSTRUCTING, Keyword.ELEVATED)
        without = mean_wounds(
            volley_attack(volley(table, ruling.shooter.id, ruling.target.id, aim=ruling.aimed))
        )
        if without != mean or piece.id in covering:
            yield Worth(piece, rule, mean, without)


def _suspects(ruling: VolleyRuling, covering: set[str]) -> Iterator[tuple[Piece, str]]:
    lines, table = ruling.fire.lines, ruling.before
    if ruling.shooter.side is ruling.target.side or ruling.fire.engaged_by:
        return
    armed = [stand for stand in ruling.stands if stand.shooter.barrage]
    is_free = ruling.allowed and not lines.over and all(stand.clear and not stand.cover for stand in armed)
    beneath = {size.hill.id for size in (*lines.viewer_sizes, *lines.target_sizes) if size.hill}
    for piece in table.terrain:
        if piece.id in covering:
            yield piece, "V3"
        elif piece.id in beneath:
            yield piece, "S1"
        elif not is_free and piece.outline.intersects(lines.corridor):
            if Keyword.OBSTRUCTING in piece.keywords:
                yield piece, "L4"
            elif raises(piece):
                yield piece, "S1"
