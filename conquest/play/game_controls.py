"""A game's controls, which the window and the phone only lay out."""

import secrets
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from conquest.game.turns import orders
from conquest.game.turns.allowed import actions_for, refusal, refusal_to_end
from conquest.game.turns.orders import Act
from conquest.game.turns.playing import active_regiment, game_of
from conquest.game.turns.reinforcements import must_roll, roll_to_arrive
from conquest.game.turns.report import event_words, name_of, player_name, throw_heading, told
from conquest.game.turns.rolling import HARMS, awaited
from conquest.game.turns.rounds import cards_left, deciding, unstacked
from conquest.i18n.message import joined
from conquest.model import BadInput, Battlefield, Message, Reason, Regiment, Side, Value
from conquest.model.edits import Edit
from conquest.model.game import ActionKind, Game, GameEvent, Happened, Phase, Throw
from conquest.play.asking import Saying
from conquest.play.card import Press
from conquest.play.deeds import Deed, typed_count
from conquest.rulings.attacks.rolls import SIDES
from conquest.rulings.garrison.occupying import occupy
from conquest.setup.fair.scenarios import scoring_of
from conquest.terms import term

_A = ActionKind
# The actions that are planned on the table first: the tool for each, and the way of moving.
_TOOLS = {
    _A.MARCH: ("move", "march"),
    _A.REFORM: ("move", "reform"),
    _A.COMBAT_REFORM: ("move", "reform"),
    _A.WITHDRAW: ("move", "withdraw"),
    _A.CHARGE: ("charge", "march"),
    _A.VOLLEY: ("volley", "march"),
    _A.CLASH: ("fight", "march"),
    _A.MARCH_OUT: ("march_out", "march"),
}


@dataclass(frozen=True)
class Opening:
    """A button that opens a `tool` on a regiment. One with `why_not` only says that."""

    id: str
    label: Value
    regiment: str
    tool: str
    way: str
    why_not: Value = ""


@dataclass(frozen=True)
class Entry:
    """A field for real dice."""

    id: str
    heading: Value
    deed: Callable[[str], Deed]


GameRow = Saying | Reason | Throw | Entry | tuple[Press | Opening, ...]


def new_game(table: Battlefield) -> Game:
    """Between those who agreed the table, if any did."""
    red, blue = (table.agreement.red, table.agreement.blue) if table.agreement else ("", "")
    rounds = max(scoring_of(table).rounds, table.round)
    return Game(seed=secrets.randbelow(10**6), red=red, blue=blue, rounds=rounds)


def ordering(order: Callable[..., Edit], table: Battlefield, *values: Any) -> Deed:
    """Its words give nothing away, as every phone hears them."""
    return Deed(order(table, *values), Message("deed.game"), decides=True)


def acting(table: Battlefield, act: Act) -> Deed:
    words = Message("deed.acted", name=act.regiment.label, action=term(act.kind))
    return Deed(
        orders.take(table, act), words, tuple(filter(None, (act.regiment.id, act.target))), decides=True
    )


def act_rows(table: Battlefield, act: Act) -> list[GameRow]:
    """The button that takes it. If the game forbids that, why, and a way to overrule it."""
    deed = partial(acting, table, act) if act.is_legal else None
    if reason := orders.act_refusal(table, act):
        if game_of(table).due:
            return [reason]
        return [reason, (Press("act.anyway", Message("game.anyway"), deed, tip=Message("game.anyway.tip")),)]
    label = (
        Message(f"game.do.{act.kind}")
        if act.kind in (_A.CHARGE, _A.VOLLEY, _A.CLASH)
        else Message("move.confirm")
    )
    return [
        (Press("act", label, deed, is_primary=bool(deed), tip="" if deed else Message("page.not_legal")),)
    ]


def heading(table: Battlefield) -> Message:
    game = game_of(table)
    return Message("game.round", round=table.round, rounds=game.rounds)


def decision_rows(table: Battlefield, sides: Collection[Side], owner: Side | None) -> list[GameRow]:
    """What the game waits for from these sides. Only the `owner`'s stack is shown."""
    game = game_of(table)
    if game.due:
        return list(_dice_rows(table))
    if game.phase is Phase.VICTORY:
        label = Message("march_out.next_round", round=table.round + 1)
        return [(_press("game.next_round", label, orders.next_round, table, is_primary=True),)]
    waiting = deciding(table)
    side = next(
        (side for side in waiting if side in sides and (game.phase is not Phase.COMMAND or side is owner)),
        None,
    )
    if side is None:
        names = tuple(player_name(game, side) for side in waiting)
        rows: list[GameRow] = [Saying(Message("game.waiting", names=names), "prompt")] * bool(names)
    else:
        rows = list(_DECISIONS[game.phase](table, side))
    if owner and game.phase in (Phase.SUPREMACY, Phase.ACTIONS) and (cards := cards_left(table, owner)):
        rows.append(Saying(Message("game.your_stack", names=_names(table, cards)), "note"))
    return rows


def news_rows(table: Battlefield, news: Sequence[GameEvent]) -> Iterator[Saying | Throw]:
    """The latest first. Whose turn it is needs no telling."""
    for event in (event for event in reversed(told(news)) if event.kind is not Happened.ACTIVATES):
        yield Saying(event_words(table, event), "prompt")
        yield from event.throws


def overruling_rows(table: Battlefield) -> Iterator[GameRow]:
    game = game_of(table)
    yield (
        _press(
            "game.real_dice",
            Message("game.real_dice"),
            orders.use_real_dice,
            table,
            not game.real_dice,
            is_on=game.real_dice,
        ),
    )
    if game.activation:
        is_free = game.activation.next_is_free
        yield (_press("game.free", Message("game.free"), orders.set_free, table, not is_free, is_on=is_free),)
    yield tuple(
        _press(
            f"game.score.{side}.{by}",
            Message("game.correct", side=term(side), by=sign),
            orders.correct_score,
            table,
            side,
            by,
        )
        for side in Side
        for by, sign in ((-1, "−1"), (1, "+1"))
    )
    yield Saying(Message("game.overruling.how"), "note")


def _press(
    id_: str, label: Value, order: Callable[..., Edit], table: Battlefield, *values: Any, **look: Any
) -> Press:
    return Press(id_, label, partial(ordering, order, table, *values), **look)


def _names(table: Battlefield, ids: Sequence[str]) -> Value:
    return joined("game.then", [name_of(table, id_) for id_ in ids])


def _reinforcement_rows(table: Battlefield, side: Side) -> Iterator[GameRow]:
    yield Saying(Message("game.reinforce", name=player_name(game_of(table), side)), "prompt")
    for regiment in must_roll(table, side):
        need = roll_to_arrive(regiment, table.round)
        yield Saying(Message("game.reinforce.needs", name=regiment.label, need=need), "note")
        yield tuple(
            _press(
                f"game.{key}.{regiment.id}",
                Message(f"game.{key}"),
                orders.reinforce,
                table,
                side,
                regiment.id,
                arrives,
            )
            for key, arrives in (("arrives", True), ("waits", False))
        )
    yield (_press("game.all_roll", Message("game.all_roll"), orders.reinforce, table, side),)


def _stack_rows(table: Battlefield, side: Side) -> Iterator[GameRow]:
    so_far, left = game_of(table).stack(side), unstacked(table, side)
    key = "game.stack.next" if so_far else "game.stack.first"
    yield Saying(Message(key, name=player_name(game_of(table), side)), "prompt")
    if so_far:
        yield Saying(Message("game.your_stack", names=_names(table, so_far)), "note")
    for id_ in left:
        yield (_press(f"game.card.{id_}", name_of(table, id_), orders.stack, table, side, (*so_far, id_)),)
    as_listed = _press(
        "game.as_listed",
        Message("game.as_listed"),
        orders.stack,
        table,
        side,
        (*so_far, *left),
        is_primary=True,
    )
    yield (
        as_listed,
        *[_press("game.restack", Message("game.restack"), orders.stack, table, side, ())] * bool(so_far),
    )


def _supremacy_rows(table: Battlefield, side: Side) -> Iterator[GameRow]:
    yield Saying(Message("game.who_starts", name=player_name(game_of(table), side)), "prompt")
    yield tuple(
        _press(
            f"game.first.{first}",
            Message("game.first", side=term(first)),
            orders.begin_actions,
            table,
            first,
            is_primary=first is side,
        )
        for first in (side, side.enemy)
    )


def _action_rows(table: Battlefield, side: Side) -> Iterator[GameRow]:
    regiment, activation = active_regiment(table), game_of(table).activation
    if regiment and activation:
        yield Saying(Message("game.active", name=regiment.label, count=activation.places_left), "prompt")
        if activation.won in table.things:
            yield from _victor_rows(table, regiment, activation.won)
        controls = [_action(table, regiment, kind) for kind in actions_for(table, regiment)]
        yield from (tuple(controls[start : start + 2]) for start in range(0, len(controls), 2))
    elif activation:
        yield Saying(Message("game.active.gone", name=name_of(table, activation.regiment)), "prompt")
    key = "game.end_anyway" if refusal_to_end(table) else "game.end_activation"
    yield (_press(key, Message(key), orders.end_activation, table),)


def _victor_rows(table: Battlefield, regiment: Regiment, piece_id: str) -> Iterator[GameRow]:
    may_enter = occupy(table, regiment.id, piece_id).allowed
    yield Reason("G15", Message("fight.may_occupy" if may_enter else "fight.may_reform"), (regiment.id,))
    moving_in = _press("fight.occupy", Message("fight.occupy"), orders.move_in, table, is_primary=True)
    yield (
        *[moving_in] * may_enter,
        Opening("fight.reform", Message("fight.reform"), regiment.id, "move", "reform"),
    )


def _action(table: Battlefield, regiment: Regiment, kind: ActionKind) -> Press | Opening:
    id_, reason = f"act.{kind}", refusal(table, regiment, kind)
    if kind in _TOOLS or reason:
        tool, way = _TOOLS.get(kind, ("card", "march"))
        return Opening(id_, term(kind), regiment.id, tool, way, reason.message if reason else "")
    return Press(id_, term(kind), partial(acting, table, Act(kind, regiment)), tip=Message(f"act.{kind}.tip"))


def _dice_rows(table: Battlefield) -> Iterator[GameRow]:
    due, throws = game_of(table).due[0], awaited(table)
    names = {"name": name_of(table, due.regiment), "target": name_of(table, due.target)}
    yield Saying(Message(f"due.{due.kind}", **names), "prompt")
    for id_ in filter(None, (due.regiment, due.target)):
        if id_ not in table.things and id_ not in table.waiting:
            yield Saying(Message("due.gone", name=name_of(table, id_)), "note")
            yield (_press("game.skip", Message("due.skip"), orders.skip_dice, table, is_primary=True),)
            return
    typed = tuple(throw.faces for throw in throws[:-1])
    yield from throws[:-1]
    if not throws:
        yield Saying(Message("due.unrollable"), "note")
    elif len(throws[-1].faces) == 1:
        yield Saying(throw_heading(throws[-1]), "note")
        faces = range(1, SIDES + 1)
        yield tuple(_press(f"game.face.{n}", n, orders.type_dice, table, (*typed, (n,))) for n in faces)
    else:
        label = Message("due.faces", count=len(throws[-1].faces), throw=throw_heading(throws[-1]))
        yield Entry("game.faces", label, partial(_typing_faces, table, typed, len(throws[-1].faces)))
    if due.kind in HARMS:
        yield Entry("game.wounds", Message("due.wounds"), partial(_typing_wounds, table))
    roll = _press("game.roll", Message("due.roll"), orders.roll, table, is_primary=bool(throws))
    yield roll, *[_press("game.skip", Message("due.skip"), orders.skip_dice, table)] * (due.kind in HARMS)


def _typing_faces(table: Battlefield, typed: tuple[tuple[int, ...], ...], count: int, text: str) -> Deed:
    letters = [letter for letter in unicodedata.normalize("NFKC", text) if letter not in " ,、.-"]
    if len(letters) != count or not set(letters) <= set("123456"):
        raise BadInput(Message("field.not_dice", count=count, text=text))
    return ordering(orders.type_dice, table, (*typed, tuple(map(int, letters))))


def _typing_wounds(table: Battlefield, text: str) -> Deed:
    return ordering(orders.roll, table, typed_count(text, Message("due.wounds")))


_DECISIONS = {
    Phase.REINFORCEMENTS: _reinforcement_rows,
    Phase.COMMAND: _stack_rows,
    Phase.SUPREMACY: _supremacy_rows,
    Phase.ACTIONS: _action_rows,
}
