"""N3, N4: whose turn it is, and which actions are left."""

from conquest.game.turns.playing import active_regiment, game_of
from conquest.game.turns.reinforcements import ways_on
from conquest.model import Battlefield, Message, Reason, Regiment, RegimentClass, Value
from conquest.model.game import MOST_ACTIONS, PLACES, ActionKind, Activation, Phase
from conquest.rulings.base.contact import touching_enemies
from conquest.rulings.base.markers import touched_markers
from conquest.rulings.charge.reach import bars_to_charging
from conquest.rulings.garrison.occupying import is_held_back
from conquest.rulings.move.entering import arrival_of
from conquest.rulings.volley.shooters import can_shoot
from conquest.terms import term

_A = ActionKind
_UNENGAGED = _A.MARCH, _A.REFORM, _A.CHARGE, _A.VOLLEY, _A.TAKE_AIM, _A.RALLY
_ENGAGED = _A.CLASH, _A.INSPIRE, _A.COMBAT_RALLY, _A.COMBAT_REFORM, _A.WITHDRAW
_ON_FOOT = _A.MARCH, _A.REFORM, _A.CHARGE, _A.COMBAT_REFORM, _A.WITHDRAW
_REPEATED = _A.MARCH, _A.REFORM


def actions_for(table: Battlefield, regiment: Regiment) -> tuple[ActionKind, ...]:
    """Those that suit where it stands, whatever it has done so far."""
    if regiment.id in table.waiting:
        return (_A.MARCH,)
    listed: tuple[ActionKind, ...] = _ENGAGED if touching_enemies(table, regiment) else _UNENGAGED
    if regiment.garrison:
        return *(action for action in listed if action not in _ON_FOOT), _A.MARCH_OUT
    strikes = bool(touched_markers(table, regiment))
    return tuple(dict.fromkeys((*listed, *(_A.CLASH, _A.INSPIRE) * strikes)))


def refusal(table: Battlefield, regiment: Regiment, action: ActionKind) -> Reason | None:
    """Why the game forbids it now. Whether it is legal on the table is for its own ruling."""
    game, active = game_of(table), active_regiment(table)
    if game.due:
        return _because("N4", "dice_first", regiment)
    if game.phase is not Phase.ACTIONS or not game.activation:
        return _because("N1", "phase", regiment, phase=Message(f"phase.{game.phase}"))
    if active is None or active.id != regiment.id:
        return _because("N3", "not_its_turn", regiment, active=active.label if active else "")
    if action is not _A.MARCH and (regiment.id in table.waiting or _is_coming_on(table, regiment)):
        return _because("N4", "march_first", regiment)
    if action not in actions_for(table, regiment):
        state = "engaged" if action in _UNENGAGED else "unengaged"
        state = "inside" if regiment.garrison and action in _ON_FOOT else state
        return _because("N4", state, regiment, action=term(action))
    return _used_up(game.activation, regiment, action) or _useless(table, regiment, action)


def open_actions(table: Battlefield, regiment: Regiment) -> list[ActionKind]:
    return [action for action in actions_for(table, regiment) if not refusal(table, regiment, action)]


def refusal_to_end(table: Battlefield) -> Reason | None:
    """N2, P8: one that arrives must come wholly on, if there is a way."""
    if (regiment := active_regiment(table)) is None:
        return None
    if regiment.at and (arrival := arrival_of(table, regiment)) and not arrival.first:
        return _because("P8", "hangs", regiment)
    is_outside = regiment.id in table.waiting or _is_coming_on(table, regiment)
    if is_outside and next(ways_on(table, regiment, table.centre), None):
        return _because("N4", "march_first", regiment)
    return None


def _is_coming_on(table: Battlefield, regiment: Regiment) -> bool:
    return regiment.at is not None and arrival_of(table, regiment) is not None


def _used_up(activation: Activation, regiment: Regiment, action: ActionKind) -> Reason | None:
    if len(activation.actions) + activation.free >= MOST_ACTIONS:
        return _because("N4", "three", regiment)
    if activation.next_is_free:
        return None
    if activation.places_left < action.places:
        return _because("G6" if action.places == PLACES else "N4", f"places.{action.places}", regiment)
    if action in activation.actions and action not in _REPEATED:
        return _because("N4", "repeated", regiment, action=term(action))
    return None


def _useless(table: Battlefield, regiment: Regiment, action: ActionKind) -> Reason | None:
    match action:
        case _A.RALLY | _A.COMBAT_RALLY if not regiment.broken:
            return _because("N5", "not_broken", regiment)
        case _A.INSPIRE if regiment.broken:
            return Reason("R8", Message("clash.broken"), (regiment.id,))
        case _A.VOLLEY | _A.TAKE_AIM if not can_shoot(regiment):
            return Reason("V1", Message("offer.no_barrage", name=regiment.label), (regiment.id,))
        case _A.CHARGE:
            return next((fault.reason for fault in bars_to_charging(table, regiment)), None)
        case _A.WITHDRAW if regiment.profile.class_ is RegimentClass.HEAVY:
            return _because("R6", "heavy", regiment)
        case _A.MARCH_OUT if is_held_back(table, regiment):
            return Reason("G5", Message("garrison.stays", round=regiment.occupied_round), (regiment.id,))
    return None


def _because(rule: str, key: str, regiment: Regiment, **values: Value) -> Reason:
    return Reason(rule, Message(f"refused.{key}", name=regiment.label, **values), (regiment.id,))
