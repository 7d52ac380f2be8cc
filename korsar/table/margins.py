"""Either side of the sea: the players, and the log."""

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message
from conquest.widgets.column import Column, scrolling
from conquest.widgets.pen import SMALL
from conquest.widgets.ui import Ui
from korsar.actions import Capture
from korsar.table.art import GOLD
from korsar.table.play import Play
from korsar.words import log_line, seat_name, side_name


def draw_players(ui: Ui, play: Play, rect: FRect) -> None:
    ui.pen.box(rect, theme.PANEL)
    state = play.state
    with scrolling(ui, "players", rect, 12) as column:
        for side in state.sides:
            head = column.take(24, 2)
            ui.pen.text(side_name(state, side), head, bold=True)
            ui.pen.text(_takings(play, side), head, GOLD, bold=True, align="right")
            for seat in state.seats_of(side):
                _seat(column, play, seat)
            column.gap(10)


def _takings(play: Play, side: int) -> Message:
    state = play.state
    is_own = play.shown is not None and state.side_of(play.shown) == side
    if state.options.face_down and not (is_own or state.is_terminal()):
        return Message("korsar.ships_taken", count=len(state.captured[side]))
    return Message("korsar.gold", gold=state.gold(side))


def _seat(column: Column, play: Play, seat: int) -> None:
    pen, state = column.pen, play.state
    rect, is_turn = column.take(44 if state.teams else 30, 4), seat == state.seat
    pen.box(rect, theme.ACCENT if is_turn else theme.CARD, 6, theme.GOOD if is_turn else None)
    line = FRect(rect.x + 8, rect.bottom - (24 if state.teams else 26), rect.width - 16, 22)
    if state.teams:
        pen.text(seat_name(seat), line.move(0, -18), bold=is_turn)
    ink = theme.TEXT if is_turn else theme.MUTED
    pen.text(Message(f"korsar.kind.{play.match.seats[seat]}"), line, ink, SMALL)
    pen.text(Message("korsar.cards", count=len(state.hands[seat])), line, ink, SMALL, align="right")


def draw_log(ui: Ui, play: Play, rect: FRect) -> None:
    ui.pen.box(rect, theme.PANEL)
    with scrolling(ui, "log", rect, 12) as column:
        column.heading(Message("korsar.log"))
        for age, entry in enumerate(reversed(play.state.log)):
            ink = (
                GOLD
                if isinstance(entry, Capture)
                else theme.TEXT
                if age < play.state.players
                else theme.MUTED
            )
            column.text(log_line(play.state, entry), ink, 13)
