"""F1: the odds of a charge: its roll, the ground that it crosses, and then its Impact."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from conquest.model import Battlefield, Character, Keyword, Message, Piece, Reason, Regiment
from conquest.model.effects import AttackKind, Effect
from conquest.rulings.attacks.attack import Attack, Missing, Pool, Target
from conquest.rulings.attacks.automatic import trample, trample_hits, trample_reasons
from conquest.rulings.attacks.odds import Forecast, Odds, Worth, mean_wounds, odds_of, stripped, working
from conquest.rulings.casualties.rules import lose_stands
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.clash.rules import clash, wading
from conquest.rulings.clash.sequence import followed_by
from conquest.rulings.move.hazards import total_wounds

_GROUND = (Keyword.HINDERING, Keyword.DANGEROUS, Keyword.PERILOUS, Keyword.WATER)


def charge_odds(ruling: ChargeRuling, *, made: bool = False, whole: bool = True) -> Forecast:
    """The wounds of its Impact, which are none if the roll fails. One that is `made` has passed the roll.

    The `whole` result, with the Clash that follows, takes several times as long.
    """
    chance = 1.0 if made else float(ruling.chance)
    forecast = replace(_impact_forecast(ruling, chance), left_out=ruling.not_applied)
    if not (whole and ruling.legal and forecast.odds) or _next_clash(ruling, ruling.at_contact).missing:
        return forecast
    if ruling.hazards and not ruling.regiment.profile.wounds:
        return forecast
    trampling = trample_reasons(trample(ruling.at_contact, ruling.regiment.id, ruling.target.id))
    return replace(
        forecast,
        whole=_mixed(ruling, chance, partial(_whole, ruling)),
        then=(AttackKind.CLASH, *[AttackKind.AUTOMATIC] * len(trampling)),
        working=(
            *forecast.working,
            Reason("F1", Message("odds.charge.then"), (ruling.regiment.id,)),
            *trampling,
        ),
    )


def _impact_forecast(ruling: ChargeRuling, chance: float) -> Forecast:
    attack = impact_attack(ruling, ruling.at_contact)
    if not (attack.pools and ruling.legal):
        return Forecast(attack, odds=Odds(attack.target), clash_worth=_inspiration(ruling))
    missing = attack.missing
    if ruling.hazards and not ruling.regiment.profile.wounds:
        missing = Missing(ruling.regiment, ruling.regiment, "wounds"), *missing
    if missing:
        return Forecast(attack, missing, clash_worth=_inspiration(ruling))
    odds = _odds(ruling, chance)
    worth = [
        Worth(piece, rule, odds.wounds.mean, _odds(_without(ruling, piece), chance).wounds.mean)
        for piece, rule in _pieces(ruling).items()
    ]
    if held := attack.target.garrison:
        worth.append(Worth(held, "G12", 0.0, _odds(ruling, chance, in_the_open=True).wounds.mean))
    steps = (*_first_steps(ruling, chance), *working(attack, odds)) if attack.dice else ()
    return Forecast(attack, (), odds, steps, tuple(worth), _inspiration(ruling))


def impact_attack(ruling: ChargeRuling, table: Battlefield, in_the_open: bool = False) -> Attack:
    """The Impact of the charger as it stands on this table, where the ground may have cost it stands."""
    target = Target.on(table, ruling.target, ruling.face)
    strikes = ruling.impact or (in_the_open and not ruling.hindered.is_half)
    return impact(table, ruling.regiment.id, target.in_the_open if in_the_open else target, strikes)


def impact(table: Battlefield, charger_id: str, target: Target, strikes: bool = True) -> Attack:
    charger = table.regiment(charger_id)
    owners: list[tuple[Regiment | Character, int]] = [(charger, charger.stands)]
    owners += [(character, 1) for character in charger.characters]
    pools = tuple(
        Pool(owner, owner.profile.bonus(Effect.IMPACT) * stands * strikes)
        for owner, stands in owners
        if owner.profile.rule(Effect.IMPACT) and not charger.profile.rule(Effect.NO_IMPACT)
    )
    is_wet = wading(table, charger).is_half
    return Attack(AttackKind.IMPACT, charger, pools, target, hampered=is_wet, charged=True)


def _next_clash(ruling: ChargeRuling, table: Battlefield) -> Attack:
    return clash(table, ruling.regiment.id, ruling.target.id, inspired=ruling.inspired, charged=True).attack


def _whole(ruling: ChargeRuling, table: Battlefield) -> Odds:
    """Impact, then a Clash with what is left, and then any Trample."""
    odds = followed_by(table, odds_of(impact_attack(ruling, table)), partial(_next_clash, ruling))
    if trample_hits(ruling.regiment):
        return followed_by(table, odds, lambda left: trample(left, ruling.regiment.id, ruling.target.id))
    return odds


def _odds(ruling: ChargeRuling, chance: float, in_the_open: bool = False) -> Odds:
    return _mixed(ruling, chance, lambda table: odds_of(impact_attack(ruling, table, in_the_open)))


def _mixed(ruling: ChargeRuling, chance: float, odds_on: Callable[[Battlefield], Odds]) -> Odds:
    """The roll and P4's wounds come first, and a stand that those take makes no attacks."""
    table, charger = ruling.at_contact, ruling.regiment
    own = Target.on(table, charger, None)
    losses: dict[int, float] = defaultdict(float)
    for wounds, its in total_wounds(ruling.hazards).items():
        losses[min(own.stands_lost(wounds), own.to_destroy)] += chance * float(its)
    target = Target.on(table, ruling.target, ruling.face)
    cases = [(1 - chance + losses.pop(own.to_destroy, 0), Odds(target))]
    for lost, share in losses.items():
        left = lose_stands(table, charger.id, lost).after if lost else table
        cases.append((share, odds_on(left)))
    return Odds.mixed(target, cases)


def _pieces(ruling: ChargeRuling) -> dict[Piece, str]:
    """The pieces that affect the result, each with the rule that matters most."""
    wet = wading(ruling.at_contact, ruling.at_contact.regiment(ruling.regiment.id))
    return {
        **dict.fromkeys(wet.pieces if wet.is_half else (), "P6"),
        **{hazard.piece: "P4" for hazard in ruling.hazards},
        **dict.fromkeys(ruling.hindered.pieces if ruling.hindered.is_half else (), "P5"),
    }


def _without(ruling: ChargeRuling, piece: Piece) -> ChargeRuling:
    """The same charge if the piece had no keywords of the ground. Its path is the same, as those bar none."""
    return ruling.over(stripped(ruling.before, piece, *_GROUND))


def _inspiration(ruling: ChargeRuling) -> tuple[Worth, ...]:
    """P5: what losing Inspired costs in a Clash, both regiments being as strong as they are now."""
    if not ruling.legal or ruling.inspired:
        return ()
    attack = _next_clash(ruling, ruling.at_contact)
    if attack.missing or not attack.dice:
        return ()
    mean = mean_wounds(attack)
    return tuple(
        Worth(piece, "P5", mean, mean_wounds(replace(attack, boosted=_without(ruling, piece).inspired)))
        for piece in ruling.hindered.pieces
    )


def _first_steps(ruling: ChargeRuling, chance: float) -> Iterator[Reason]:
    ids = ruling.regiment.id, ruling.target.id
    if chance < 1:
        yield Reason("P2", Message("odds.charge.roll", share=round(100 * (1 - chance))), ids)
    if ruling.hazards:
        yield Reason("P4", Message("odds.charge.ground"), tuple(hazard.piece.id for hazard in ruling.hazards))
    yield Reason(
        "R3", Message("odds.face", target=ruling.target.label, face=Message(f"arc.{ruling.face}")), ids
    )
