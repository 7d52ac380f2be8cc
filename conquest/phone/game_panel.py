"""A game on a phone. Its player sees only their own side's stack."""

from collections.abc import Iterable, Iterator
from functools import partial

from conquest.drawing.things import highlight
from conquest.game.turns import orders
from conquest.game.turns.playing import active_regiment, game_of
from conquest.game.turns.report import result_words, score_words, throw_words
from conquest.model import Battlefield, Message, Reason, Side
from conquest.model.game import Throw
from conquest.model.warbands import army_of
from conquest.phone.cards import AFRESH
from conquest.phone.panel import Control, ControlRow, Note, Panel, Switch, Typed
from conquest.play.asking import Saying
from conquest.play.card import Press
from conquest.play.game_controls import (
    Entry,
    GameRow,
    Opening,
    decision_rows,
    heading,
    new_game,
    news_rows,
    ordering,
    overruling_rows,
)
from conquest.rulings.objectives.report import zones_picture
from conquest.rulings.objectives.rules import seize


def game_panel(table: Battlefield, side: Side) -> Panel:
    game, active = game_of(table), active_regiment(table)
    where = Message("sheet.pair", first=heading(table), second=Message(f"phase.{game.phase}"))
    score = score_words(game) if table.is_playing else result_words(game)
    news = (Note(Message("game.news"), is_heading=True),), *control_rows(news_rows(table, game.news))
    overruling = (Note(Message("game.overruling"), is_heading=True),), *control_rows(overruling_rows(table))
    return Panel(
        head=((Switch("game.status", where, {}, finding=score),),),
        body=(*control_rows(decision_rows(table, [side], side)), *news, *overruling, start_row(table)),
        picture=zones_picture(seize(table))
        + highlight(table, [active.id] if active and active.id in table.things else []),
    )


def start_row(table: Battlefield) -> ControlRow:
    may_start = not table.is_playing and all(army_of(table, side) for side in Side)
    start = partial(ordering, lambda table: orders.start(table, new_game(table)), table)
    return (Press("game.start", Message("game.start.title"), start),) * may_start


def control_rows(rows: Iterable[GameRow]) -> Iterator[ControlRow]:
    for row in rows:
        match row:
            case Saying():
                yield (Note(row.text, style=row.style),)
            case Reason():
                yield (Note(row.message, style="prompt"),)
            case Throw():
                yield (Note(throw_words(row), style="note"),)
            case Entry():
                yield (Typed(row.id, row.heading, "", row.deed),)
            case _:
                yield tuple(map(_control, row))


def _control(control: Press | Opening) -> Control:
    if isinstance(control, Press):
        return control
    taps = AFRESH | {"actor": control.regiment, "target": None, "action": control.tool, "way": control.way}
    return Switch(control.id, control.label, taps, why_not=control.why_not)
