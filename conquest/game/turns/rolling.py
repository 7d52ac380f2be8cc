"""Each kind of dice that a game can be waiting for, and what comes of it.

Each rolls all its dice before it changes anything, as real ones may stop it half way.
"""

from collections.abc import Iterable
from dataclasses import replace

from conquest.game.turns.dice import Awaited, Dice, attack_wounds, morale_wounds
from conquest.game.turns.playing import Playing, game_of
from conquest.model import BadInput, Battlefield, Marker, Side, edits
from conquest.model.effects import Effect
from conquest.model.game import Due, DueKind, GameEvent, Happened, MarkerWounds, Purpose, Throw
from conquest.rulings.attacks.attack import Attack, Target
from conquest.rulings.attacks.automatic import trample
from conquest.rulings.attacks.rolls import resolve_test
from conquest.rulings.base.arcs import Arc
from conquest.rulings.base.markers import MARKER_WOUNDS, with_target
from conquest.rulings.casualties.rules import wound
from conquest.rulings.charge.failing import failed_charge
from conquest.rulings.charge.odds import impact, impact_attack
from conquest.rulings.charge.rules import charge
from conquest.rulings.clash.rules import ClashRuling, clash
from conquest.rulings.move.hazards import Hazard
from conquest.rulings.volley.odds import volley_attack
from conquest.rulings.volley.rules import VolleyRuling, volley

_K = DueKind
HARMS = _K.GROUND, _K.WITHDRAWAL, _K.DISORDER, _K.IMPACT, _K.VOLLEY, _K.CLASH, _K.TRAMPLE


class Unrollable(Exception):
    """A profile lacks a value that these dice need, so the players must say what they came to."""


def settle(playing: Playing, on_screen: bool, wounds: int | None = None) -> None:
    """The first dice that are due, or else the `wounds` that the players say they did.

    Raises `Awaited` or `Unrollable`. Dice whose regiment or target has gone are dropped.
    """
    due, *later = playing.game.due
    dice = Dice(playing.game, due.typed, on_screen)
    try:
        then = _SETTLERS.get(due.kind, _harm)(playing, due, dice, wounds)
    except BadInput:
        then = ()
    playing.set(due=(*then, *later), rolled=dice.rolled)


def awaited(table: Battlefield) -> tuple[Throw, ...]:
    """The throws that have been typed for the first dice that are due, and last the one that is wanted.

    There are none if the dice cannot be rolled.
    """
    due = game_of(table).due[0]
    dice = Dice(game_of(table), due.typed, on_screen=False)
    try:
        _SETTLERS.get(due.kind, _harm)(Playing(table), due, dice, None)
    except Awaited as waiting:
        return *dice.throws, waiting.throw
    except (Unrollable, BadInput):
        pass
    return ()


def ground_dice(regiment_id: str, hazards: Iterable[Hazard]) -> tuple[Due, ...]:
    return tuple(
        Due(_K.GROUND, regiment_id, dice=hazard.dice, need=hazard.wounds_on, each=hazard.each)
        for hazard in hazards
    )


def volley_now(table: Battlefield, shooter_id: str, target_id: str) -> VolleyRuling:
    """With what the regiment has gained in this activation."""
    return volley(table, shooter_id, target_id, aim="aim" in table.gains_of(shooter_id))


def clash_now(table: Battlefield, attacker_id: str, target_id: str) -> ClashRuling:
    """With what the regiment has gained in this activation."""
    gains = table.gains_of(attacker_id)
    return clash(table, attacker_id, target_id, inspired="inspired" in gains, charged="charged" in gains)


def attack_of(table: Battlefield, due: Due) -> Attack:
    table = with_target(table, due.regiment, due.target)
    match due.kind:
        case _K.VOLLEY:
            return volley_attack(volley_now(table, due.regiment, due.target))
        case _K.IMPACT:
            struck = Target.on(table, table.regiment(due.target), Arc(due.face) if due.face else None)
            return impact(table, due.regiment, struck)
        case _K.TRAMPLE:
            return trample(table, due.regiment, due.target)
    return replace(clash_now(table, due.regiment, due.target), stands=due.stands or None).attack


def _arrival(playing: Playing, due: Due, dice: Dice, _: int | None) -> tuple[Due, ...]:
    side, arrives = playing.table.any_regiment(due.regiment).side, dice.throw(Purpose.ARRIVE, 1, due.need).met
    playing.set(arriving=(*playing.game.arriving, *[due.regiment] * arrives))
    kind = Happened.ARRIVES if arrives else Happened.WAITS
    playing.tell(GameEvent(kind, side, due.regiment, throws=tuple(dice.throws)))
    return ()


def _supremacy(playing: Playing, due: Due, dice: Dice, _: int | None) -> tuple[Due, ...]:
    """N3. The smaller stack always takes 1 off, as the choice can do it no harm. A tie is rolled again."""
    more = len(playing.game.red_stack) - len(playing.game.blue_stack)
    red = blue = 0
    while red == blue:
        red = dice.throw(Purpose.RED, 1).faces[0] - (more < 0)
        blue = dice.throw(Purpose.BLUE, 1).faces[0] - (more > 0)
    side = Side.RED if red < blue else Side.BLUE
    playing.set(turn=side)
    playing.tell(GameEvent(Happened.CHOOSES, side, count=more, throws=tuple(dice.throws)))
    return ()


def _charge(playing: Playing, due: Due, dice: Dice, _: int | None) -> tuple[Due, ...]:
    table = playing.table
    ruling = charge(table, due.regiment, due.target, due.wheel)
    face = dice.throw(Purpose.CHARGE, 1, ruling.roll).faces[0] if ruling.roll > 1 else 1
    if face < ruling.roll and ruling.regiment.profile.rule(Effect.REROLL_CHARGE):
        face = dice.throw(Purpose.CHARGE, 1, ruling.roll, again=True).faces[0]
    reaches = ruling.legal and face >= ruling.roll
    kind = Happened.REACHES if reaches else Happened.FALLS_SHORT
    playing.tell(GameEvent(kind, ruling.regiment.side, due.regiment, due.target, throws=tuple(dice.throws)))
    if not reaches:
        short = failed_charge(table, due.regiment, face)
        playing.do(short.edit)
        playing.set_if_active(due.regiment, is_over=True)
        return ground_dice(due.regiment, short.hazards)
    playing.do(ruling.edit, *ruling.gains)
    strikes = bool(impact_attack(ruling, ruling.at_contact).dice)
    hits = Due(_K.IMPACT, due.regiment, due.target, face=ruling.face or "")
    return *ground_dice(due.regiment, ruling.hazards), *[hits] * strikes


def _harm(playing: Playing, due: Due, dice: Dice, given: int | None) -> tuple[Due, ...]:
    table = playing.table
    actor, victim = table.regiment(due.regiment), table.thing(due.target or due.regiment)
    attack = attack_of(table, due) if due.target else None
    if attack and attack.dice == 0:
        return ()
    wounds = given if given is not None else _rolled_wounds(table, due, attack, dice)
    event = GameEvent(Happened.HARM, actor.side, actor.id, victim.id, due.kind, throws=tuple(dice.throws))
    if isinstance(victim, Marker) and attack:
        playing.tell(
            _wound_marker(playing, replace(event, count=min(wounds, attack.most_wounds)), actor.side)
        )
    else:
        playing.tell(_wound_regiment(playing, replace(event, count=wounds)))
    if attack and attack.is_melee:
        playing.do(*attack.spending)
        if (held := attack.target.garrison) and victim.id not in playing.table.things:
            playing.set_if_active(actor.id, won=held.id)
    if due.kind is _K.VOLLEY:
        playing.do(edits.SetGain(actor.id, "aim", False))
    return ()


def _rolled_wounds(table: Battlefield, due: Due, attack: Attack | None, dice: Dice) -> int:
    regiment = table.regiment(due.regiment)
    if attack:
        if attack.missing:
            raise Unrollable
        return attack_wounds(attack, dice)
    if not regiment.profile.wounds or (due.kind is not _K.GROUND and regiment.profile.resolve is None):
        raise Unrollable
    if due.kind is _K.GROUND:
        return due.each * dice.throw(Purpose.GROUND, due.dice, due.need).met
    test = resolve_test(table, regiment)
    passes = not test.number or bool(dice.throw(Purpose.RESOLVE, 1, test.number).met)
    if due.kind is _K.WITHDRAWAL:
        return sum(dice.throw(Purpose.WOUNDS, 1 if passes else due.dice).faces)
    return 0 if passes else due.dice + morale_wounds(resolve_test(table, regiment, due.dice), dice)


def _wound_regiment(playing: Playing, event: GameEvent) -> GameEvent:
    if not event.count:
        return event
    ruling = wound(playing.table, event.target, event.count)
    playing.do(ruling.edit)
    breaks = ruling.broken and not ruling.regiment.broken
    state = "destroyed" if ruling.survivors is None else "broken" if breaks else ""
    return replace(event, stands=len(ruling.removed), state=state)


def _wound_marker(playing: Playing, event: GameEvent, side: Side) -> GameEvent:
    if event.count:
        done = MarkerWounds(event.target, side, event.count)
        playing.set(marker_wounds=(*playing.game.marker_wounds, done))
    if playing.game.wounds_on(event.target, side) < MARKER_WOUNDS:
        return event
    playing.do(edits.Destroy(event.target, by=side))
    return replace(event, state="destroyed")


_SETTLERS = {_K.ARRIVAL: _arrival, _K.SUPREMACY: _supremacy, _K.CHARGE: _charge}
