"""A game in words: its news, its dice and its score."""

from collections.abc import Sequence

from conquest.game.turns.playing import game_of
from conquest.model import Battlefield, Message, Side, Value
from conquest.model.game import ActionKind, Game, GameEvent, Happened, Throw
from conquest.terms import term

# Whose own dice follow, and say all.
_ATTACKS = ActionKind.VOLLEY, ActionKind.CLASH, ActionKind.CHARGE


def name_of(table: Battlefield, id_: str) -> Value:
    """Even of what has been destroyed."""
    if id_ in table.things or id_ in table.waiting:
        return (table.waiting[id_].regiment if id_ in table.waiting else table.things[id_]).label
    return next((one.name for one in game_of(table).fallen if one.id == id_), id_)


def player_name(game: Game, side: Side) -> Value:
    name: Value = Message("game.computer") if side in game.computer else game.player(side)
    return Message("phone.player", name=name, side=term(side)) if name else term(side)


def score_words(game: Game) -> Message:
    return Message("game.score", red=game.score(Side.RED), blue=game.score(Side.BLUE))


def result_words(game: Game) -> Message:
    if game.leader is None:
        return Message("game.draw", score=score_words(game))
    return Message("game.wins", name=player_name(game, game.leader), score=score_words(game))


def told(news: Sequence[GameEvent]) -> list[GameEvent]:
    """Without an attack that was only declared, if its result is there too."""
    return [event for event in news if event.kind not in _ATTACKS or event.overruled or event is news[-1]]


def event_words(table: Battlefield, event: GameEvent) -> Message:
    """`table` is any from then on."""
    if event.kind is Happened.OVER:
        return result_words(game_of(table))
    key = f"news.harm.{event.by}" if event.kind is Happened.HARM else f"news.{event.kind}"
    if event.kind is Happened.CHOOSES and event.count:
        key = "news.chooses.smaller"
    words = Message(
        key,
        name=name_of(table, event.regiment),
        target=name_of(table, event.target),
        side=term(event.side or Side.RED),
        smaller=term(Side.RED if event.count < 0 else Side.BLUE),
        count=event.count,
        zones=event.stands,
        result=_result(event),
    )
    if event.overruled:
        return Message("news.overruled", event=words, rule=event.overruled)
    return Message("news.free", event=words) if event.is_free else words


def throw_heading(throw: Throw) -> Message:
    words = Message(f"throw.{throw.purpose}", need=throw.need)
    return Message("throw.again", throw=words) if throw.again else words


def throw_words(throw: Throw) -> Message:
    faces = " ".join(map(str, sorted(throw.faces)))
    key = "throw.faces" if throw.only_counts else "throw.faces.met"
    return Message(key, heading=throw_heading(throw), faces=faces, met=throw.met, count=len(throw.faces))


def _result(event: GameEvent) -> Message:
    wounds = Message("news.wounds" if event.count else "news.no_wounds", count=event.count)
    if event.state or event.stands:
        return Message(f"news.result.{event.state or 'lost'}", wounds=wounds, count=event.stands)
    return wounds
