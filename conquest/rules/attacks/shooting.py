"""F1: the odds of a volley, and what each piece between or beneath is worth."""

from collections import Counter
from collections.abc import Iterable, Iterator

from conquest.model import Character, Keyword, Message, Piece, Reason, Regiment
from conquest.model.measuring import at_least
from conquest.model.troops.special_rules import Effect
from conquest.rules.attacks.attack import Attack, Kind, Pool, Target
from conquest.rules.attacks.faces import face_shot
from conquest.rules.attacks.forecast import Forecast, Worth, garrison_worth, mean_wounds, stripped
from conquest.rules.attacks.odds import odds_of, working
from conquest.rules.common.sizes import raises, stands_of
from conquest.rules.volley import VolleyRuling, volley
from conquest.rules.volley.fire import half_range
from conquest.rules.volley.shooters import Shooter


def volley_odds(ruling: VolleyRuling) -> Forecast:
    """This rules on the volley again for each piece that may matter to it."""
    attack = _attack(ruling)
    if attack.missing:
        return Forecast(attack, attack.missing)
    odds = odds_of(attack)
    worth = (*_terrain_worth(ruling, odds.wounds.mean), *garrison_worth(attack, odds))
    steps = working(attack, odds)
    if steps and (face := attack.target.face):
        struck = Message("odds.face.shot", target=ruling.target.label, face=Message(f"arc.{face}"))
        steps = Reason("R3", struck, (ruling.shooter.id, ruling.target.id)), *steps
    return Forecast(attack, (), odds, steps, worth)


def volley_pools(regiment: Regiment, firing: Iterable[tuple[Shooter, int, bool]]) -> tuple[Pool, ...]:
    """From each stand, its shots, and whether it is within half range."""
    dice: Counter[tuple[Regiment | Character, bool]] = Counter()
    for shooter, shots, near in firing:
        if shooter.barrage:
            dice[shooter.character or regiment, near and bool(shooter.profile.rule(Effect.TORRENT))] += shots
    return tuple(Pool(owner, count, torrent) for (owner, torrent), count in dice.items())


def _attack(ruling: VolleyRuling) -> Attack:
    table, lines = ruling.before, ruling.fire.lines
    # Longshot gives V2's shot at any range, but does not bring the target within half of it.
    firing = (
        (each.shooter, each.shots, not at_least(each.distance, half_range(each.shooter.range)))
        for each in ruling.stands
    )
    stands = stands_of(table, ruling.shooter)
    face = face_shot(table, [stands[index] for index in lines.looking], ruling.target)
    target = Target.on(table, ruling.target, face)
    pools = volley_pools(ruling.shooter, firing)
    return Attack(Kind.VOLLEY, ruling.shooter, pools, target, ruling.aimed, lines.over)


def _terrain_worth(ruling: VolleyRuling, mean: float) -> Iterator[Worth]:
    """Cover on a line is listed even if it changes nothing, as when there are two such pieces."""
    covering = {each.thing.id for stand in ruling.stands if stand.shots for each in stand.covered_by}
    for piece, rule in _suspects(ruling, covering):
        table = stripped(ruling.before, piece, Keyword.COVER, Keyword.OBSTRUCTING, Keyword.ELEVATED)
        without = mean_wounds(_attack(volley(table, ruling.shooter.id, ruling.target.id, aim=ruling.aimed)))
        if without != mean or piece.id in covering:
            yield Worth(piece, rule, mean, without)


def _suspects(ruling: VolleyRuling, covering: set[str]) -> Iterator[tuple[Piece, str]]:
    lines, table = ruling.fire.lines, ruling.before
    if ruling.shooter.side is ruling.target.side or ruling.fire.engaged_by:
        return
    armed = [stand for stand in ruling.stands if stand.shooter.barrage]
    is_free = ruling.allowed and not lines.over and all(each.clear and not each.cover for each in armed)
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
