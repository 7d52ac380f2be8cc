"""What an army still needs from its player, one question at a time."""

from functools import partial
from typing import Literal

from conquest.armies import editing as armies
from conquest.armies.answers import remember_values
from conquest.drawing import theme
from conquest.model import Message, Recruit, Regiment, RegimentType, Side, Unjoined, Value, edits
from conquest.model.warbands import army_of, may_join
from conquest.terms import term
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.tools.common.card import ask_guess, set_values

# A longer list would push the tray out of sight.
_MOST_HOSTS = 8
_ASKED: tuple[Literal["size", "march"], ...] = ("size", "march")


def draw_question(app: App, column: Column, side: Side) -> None:
    table = app.open_table.table
    regiments = army_of(table, side)
    untyped = [
        recruit.regiment for recruit in table.tray if recruit.regiment.side is side and not recruit.type_known
    ]
    unjoined = [waiting for waiting in table.unjoined if waiting.side is side]
    guesses = [
        (regiment, value) for value in _ASKED for regiment in regiments if value in regiment.profile.guessed
    ]
    if not (untyped or unjoined or guesses):
        return
    column.heading(Message("army.questions"))
    if untyped:
        _ask_type(app, column, untyped[0])
        if len(untyped) > 1:
            column.button(Message("army.all_infantry"), partial(_all_infantry, app, untyped))
    elif unjoined:
        _ask_regiment(app, column, unjoined[0])
    else:
        ask_guess(app, column, *guesses[0])


def _ask_type(app: App, column: Column, regiment: Regiment) -> None:
    column.prompt(Message("army.ask.type", name=regiment.label), theme.WARN)
    kinds: dict[RegimentType | None, Value] = {kind: term(kind) for kind in RegimentType}
    column.choice("army.type", kinds, None, lambda kind: set_values(app, regiment, type=kind), per_row=3)


def _all_infantry(app: App, regiments: list[Regiment]) -> None:
    """Most of an army is. As it is said of them all at once, it is not remembered for any."""
    typed = (Recruit(regiment.with_values(type=RegimentType.INFANTRY)) for regiment in regiments)
    app.edit(edits.Enlist(tuple(typed)))


def _ask_regiment(app: App, column: Column, waiting: Unjoined) -> None:
    character, hosts = waiting.character, may_join(app.table, waiting)
    column.prompt(
        Message("army.ask.regiment" if hosts else "army.ask.no_regiment", name=character.name), theme.WARN
    )
    buttons = [
        Button(
            regiment.label, partial(_join, app, waiting, regiment), index == 0, id=f"army.join.{regiment.id}"
        )
        for index, regiment in enumerate(hosts[:_MOST_HOSTS])
    ]
    if not waiting.type_known:
        buttons.append(
            Button(
                Message("army.own_regiment"),
                partial(_as_monster, app, waiting),
                tip=Message("army.own_regiment.tip"),
            )
        )
    others = edits.SetUnjoined(tuple(other for other in app.table.unjoined if other is not waiting))
    buttons.append(Button(Message("army.leave_out"), partial(app.edit, others)))
    for start in range(0, len(buttons), 2):
        column.buttons(*buttons[start : start + 2])


def _join(app: App, waiting: Unjoined, host: Regiment) -> None:
    app.edit(armies.joining(app.table, waiting, host.id))
    # A Monster's type would make it a regiment of its own next time.
    if not waiting.type_known and host.profile.type is not RegimentType.MONSTER:
        remember_values(waiting.character.name.en, type=host.profile.type)


def _as_monster(app: App, waiting: Unjoined) -> None:
    profile = waiting.character.profile.with_values(type=RegimentType.MONSTER)
    app.edit(armies.typing_character(app.table, waiting, profile))
    remember_values(waiting.character.name.en, type=RegimentType.MONSTER)
