"""The timeline: playing, stepping, the steps near by, and the lines."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.game.record.keeping import dropping_line
from conquest.game.record.report import line_name, sentences
from conquest.game.record.story import moment
from conquest.model import Message, limits
from conquest.widgets.column import Column
from conquest.widgets.controls import Button, lit
from conquest.widgets.dialog import Prompt
from conquest.widgets.pen import SMALL
from conquest.widgets.ui import Region
from conquest.window.timeline.review import QUESTION_TOOLS, Review

_ROWS = 10
_ROW = 26


def draw(review: Review, column: Column) -> None:
    review.tick()
    number, last = review.number, review.last
    column.button(Message("timeline.leave"), review.leave)
    column.title(Message("timeline.place", number=number, last=last))

    def button(name: str, act: Callable[[], object] | None) -> Button:
        return Button(Message(f"timeline.{name}"), act, name in ("play", "pause"), icon=name)

    def going(to: int) -> Callable[[], object] | None:
        return partial(review.go, to) if to != number and 0 <= to <= last else None

    column.buttons(
        button("first", going(0)),
        button("back", going(number - 1)),
        button("pause" if review.playing else "play", review.play if last else None),
        button("forward", going(number + 1)),
        button("last", going(last)),
    )
    _track(review, column)
    column.count(Message("timeline.round"), review.moment.step.round, review.go_to_round, limits.ROUND)
    app = review.app
    column.buttons(
        *(
            Button(Message(f"tool.{name}"), partial(app.use, name), id=f"timeline.ask.{name}")
            for name in QUESTION_TOOLS
        )
    )
    column.gap(4)
    first = min(number - number % _ROWS, max(last + 1 - _ROWS, 0))
    for index in range(first, min(first + _ROWS, last + 1)):
        _row(review, column, index)
    if len(review.record.lines) > 1:
        _lines(review, column)


def _track(review: Review, column: Column) -> None:
    """A slider with a notch where each round begins."""
    pen, rect, last = column.pen, column.take(24), max(review.last, 1)
    track = rect.inflate(-14, -18)

    def slide(pointer: tuple[float, float]) -> None:
        review.go(round((pointer[0] - track.x) / track.width * last))

    def across(number: int) -> float:
        return track.x + track.width * number / last

    column.ui.add(Region("timeline.track", rect, on_slide=slide))
    pen.box(track, theme.CONTROL, 3)
    pen.box(FRect(track.topleft, (across(review.number) - track.x, track.height)), theme.ACCENT, 3)
    rounds = [review.record.steps[index].round for index in review.steps]
    for x in {round(across(n)) for n in range(1, len(rounds)) if rounds[n] != rounds[n - 1]}:
        pen.box(FRect(x - 1, rect.y + 4, 2, rect.height - 8), theme.MUTED)
    pen.box(FRect(across(review.number) - 7, rect.centery - 7, 14, 14), theme.TEXT, 7)


def _row(review: Review, column: Column, number: int) -> None:
    pen, rect = column.pen, column.take(_ROW, 0)
    shown = moment(review.record, review.line, number)
    words, is_here = sentences(shown)[0], number == review.number
    hovered = column.ui.add(Region(f"timeline.step.{number}", rect, partial(review.go, number), tip=words))
    if hovered or is_here:
        pen.box(rect, lit(theme.ACCENT if is_here else theme.CARD, hovered), 5)
    ink = theme.TEXT if is_here else theme.MUTED
    pen.text(str(number), FRect(rect.x, rect.y, 32, _ROW), ink, SMALL, align="right")
    is_heading = number == 0 or shown.before.round != shown.after.round
    pen.text(words, FRect(rect.x + 40, rect.y, rect.width - 62, _ROW), size=13, bold=is_heading)
    if shown.step.note or shown.step.rulings:
        pen.icon("file", (rect.right - 12, rect.centery), theme.WARN, 14)


def _lines(review: Review, column: Column) -> None:
    record = review.record
    column.heading(Message("timeline.lines"))
    names = {line: line_name(record, line) for line in range(len(record.lines))}
    column.radio("timeline.line", names, review.line, lambda line: review.go(review.number, line))
    if review.line:
        column.gap(4)
        column.button(Message("timeline.drop_line"), partial(_ask_to_drop, review))


def _ask_to_drop(review: Review) -> None:
    def drop() -> None:
        fork = review.record.lines[review.line].fork
        review.edit(dropping_line(review.game, review.line))
        review.go(fork, 0)

    text = Message("timeline.drop_line.text", name=line_name(review.record, review.line))
    review.app.show(Prompt(Message("timeline.drop_line.title"), text, Button(Message("timeline.drop"), drop)))
