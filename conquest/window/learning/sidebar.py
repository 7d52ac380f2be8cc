"""The parts of the left-hand panel that lessons and practice share."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message, Value
from conquest.report import Report, Tone
from conquest.teaching.judging import right_value
from conquest.teaching.lesson import FactValue, Prediction
from conquest.teaching.report import answer_words
from conquest.widgets.column import Column
from conquest.widgets.controls import Button, draw_button
from conquest.widgets.report import draw_reason, draw_verdict
from conquest.window.app import App
from conquest.window.learning.classroom import Classroom, Help

_MOST_REASONS = 2
_TASK_SIZE = 15
_WRONG = theme.mixed(theme.CONTROL, theme.BAD, 0.4)


def draw_exits(app: App, column: Column) -> None:
    column.buttons(
        Button(Message("lesson.all"), partial(app.run, "lessons"), small=True),
        Button(Message("lesson.leave"), partial(app.run, "leave_lesson"), small=True),
    )


def draw_rules(app: App, column: Column, rules: Iterable[str]) -> None:
    """Rule numbers, each of which opens the reference."""
    rect = None
    for rule in rules:
        if rect is None or rect.right + rect.width + 4 > column.x + column.width:
            rect = FRect(column.take(22).topleft, (40, 22))
        else:
            rect = rect.move(rect.width + 4, 0)
        show = app.hooks.open_rule and partial(app.hooks.open_rule, rule)
        button = Button(rule, show, tip=Message("panel.open_rule"), id=f"lesson.rule.{rule}", small=True)
        draw_button(column.ui, rect, button)


def draw_task(room: Classroom, column: Column) -> None:
    """What to do, and the answers to choose from."""
    lesson, pen = room.lesson, column.pen
    column.gap(4)
    card = column.take(pen.height(lesson.task, column.width - 28, _TASK_SIZE, True) + 20, 8)
    pen.box(card, theme.CARD, 8)
    pen.box(FRect(card.x, card.y + 6, 3, card.height - 12), theme.MUTED if room.is_over else theme.GOOD, 1)
    pen.paragraph(lesson.task, card.inflate(-28, -20), theme.TEXT, _TASK_SIZE, True)
    if not isinstance(aim := lesson.aim, Prediction):
        return
    is_long, right = isinstance(room.choices[0], str), right_value(lesson.start, aim.fact)
    # Once it is answered, the explanation needs the room that the other long answers took.
    shown = [
        choice
        for choice in room.choices
        if not (is_long and room.is_over) or choice in (right, room.wrong_answer)
    ]
    per_row = 1 if is_long else 4
    for start in range(0, len(shown), per_row):
        column.buttons(
            *(_answer_button(room, choice, choice == right) for choice in shown[start : start + per_row])
        )


def _answer_button(room: Classroom, choice: FactValue, is_right: bool) -> Button:
    button = Button(answer_words(choice), partial(room.answer, choice), id=f"answer.{str(choice).lower()}")
    if not room.is_over:
        return button
    if is_right or choice == room.wrong_answer:
        # A button with nothing to do is greyed out, which these two should not be.
        return replace(button, on_click=lambda: None, primary=is_right, fill=None if is_right else _WRONG)
    return replace(button, on_click=None)


def draw_help(room: Classroom, column: Column, *beside: Button) -> None:
    """After a wrong try the ruling's reason, then the hint, then the offer to be shown."""
    if room.reasons:
        _label(column, Message("lesson.not_yet"))
        for reason in room.reasons[: 1 if room.help >= Help.HINT else _MOST_REASONS]:
            draw_reason(column, reason, room.app.hooks.open_rule)
    has_hint = room.lesson.hint != ""
    if room.help >= Help.HINT and has_hint:
        _label(column, Message("lesson.hint"))
        column.text(room.lesson.hint)
    column.gap(4)
    if room.help >= Help.HINT or not has_hint:
        column.buttons(*beside, Button(Message("lesson.show_me"), room.show_me))
    else:
        column.buttons(*beside, Button(Message("lesson.give_hint"), room.give_hint))


def draw_outcome(room: Classroom, column: Column, words: Value) -> None:
    column.gap(2)
    if room.passed:
        key, tone = "lesson.right" if room.choices else "lesson.done", Tone.GOOD
    else:
        key, tone = ("lesson.shown", Tone.PLAIN) if room.shown else ("lesson.not_quite", Tone.BAD)
    draw_verdict(column, Report("", Message(key), tone, words))
    column.gap(2)


def _label(column: Column, words: Value) -> None:
    column.gap(4)
    column.text(words, theme.WARN, bold=True)
