"""Changing a profile from any tool. What an army list left out is typed once, and remembered."""

from typing import Any, Literal

from conquest.armies import editing as armies
from conquest.armies.answers import Answers
from conquest.armies.units import listed_name
from conquest.drawing import theme
from conquest.model import Message, Regiment, edits
from conquest.widgets.column import Column
from conquest.window.app import App


def set_values(app: App, regiment: Regiment, **values: Any) -> None:
    """For a unit from a list, every regiment of it gets them."""
    unit, answers = listed_name(regiment.label.en), Answers.load()
    if not (regiment.profile.guessed or regiment.id in app.table.waiting or answers.values_of(unit)):
        app.edit(edits.Place((regiment.with_values(**values),)))
        return
    app.edit(armies.typing(app.table, regiment, **values))
    remember(unit, **values)


def remember(unit: str, **values: Any) -> None:
    if "special_rules" in values:
        values["special_rules"] = tuple(rule for rule in values["special_rules"] if not rule.entry.option)
    Answers.load().with_values(unit, **values).store()


def ask_guess(app: App, column: Column, regiment: Regiment | None, value: Literal["march", "size"]) -> None:
    """If that value of the regiment is a guess, says so, and takes the right one in a click."""
    if regiment and value in regiment.profile.guessed and app.at_home:
        column.prompt(Message(f"guess.ask.{value}", name=regiment.label), theme.WARN)
        usual = range(4, 11) if value == "march" else range(1, 5)
        column.choice(
            f"guess.{value}", {n: n for n in usual}, 0, lambda n: set_values(app, regiment, **{value: n})
        )
