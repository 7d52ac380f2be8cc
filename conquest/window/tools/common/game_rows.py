"""A game's controls in a panel."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.game.turns import orders
from conquest.game.turns.orders import Act, ActionRuling
from conquest.game.turns.report import throw_heading
from conquest.model import Message, Reason
from conquest.model.game import Purpose, Throw
from conquest.play.asking import Saying
from conquest.play.card import Press
from conquest.play.game_controls import Entry, GameRow, Opening, act_rows, acting
from conquest.report import Tone
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.report import draw_reason
from conquest.window.app import App
from conquest.window.tools.common.card import draw_presses, press_button

_DIE = 17
# Where each face has its pips, in a grid of three by three.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")


def draw_rows(
    app: App, column: Column, rows: Iterable[GameRow], on_open: Callable[[Opening], object] = lambda _: None
) -> None:
    for row in rows:
        match row:
            case Saying(text, "note"):
                column.note(text)
            case Saying(text):
                column.text(text, bold=True)
            case Reason():
                draw_reason(column, row, app.hooks.open_rule)
            case Throw():
                draw_throw(column, row)
            case Entry():
                column.note(row.heading, theme.TEXT)
                column.field("", "", partial(_enter, app, row), id=row.id)
            case (Press(is_on=bool()) as switch,):
                draw_presses(app, column, [switch])
            case _:
                column.buttons(*(_button(app, control, on_open) for control in row), height=30, gap=4)


def draw_act(app: App, column: Column, ruling: ActionRuling) -> None:
    draw_rows(app, column, act_rows(app.table, Act.of(ruling)))


def take_act(app: App, ruling: ActionRuling) -> None:
    """For a key, which never overrules the game."""
    if reason := orders.act_refusal(app.table, act := Act.of(ruling)):
        app.tell(reason.message, Tone.WARN)
    elif act.is_legal:
        app.do(acting(app.table, act))


def draw_throw(column: Column, throw: Throw) -> None:
    """Each die, lit if it came out as its roller wanted."""
    pen, head = column.pen, column.take(16, 1)
    pen.text(throw_heading(throw), head, theme.MUTED, 12)
    if not throw.only_counts:
        pen.text(Message("throw.met", met=throw.met, count=len(throw.faces)), head, size=12, align="right")
    faces, per_row = sorted(throw.faces), int((column.width + 2) // (_DIE + 2))
    for start in range(0, len(faces), per_row):
        row = column.take(_DIE, 3)
        for place, face in enumerate(faces[start : start + per_row]):
            is_lit = throw.only_counts or throw.meets(face) != (throw.purpose is Purpose.GROUND)
            box = FRect(row.x + place * (_DIE + 2), row.y, _DIE, _DIE)
            pen.box(box, theme.TEXT if is_lit else theme.CONTROL, 3)
            for pip in map(int, _PIPS[face]):
                spot = FRect(box.x + 2.5 + pip % 3 * 4.5, box.y + 2.5 + pip // 3 * 4.5, 3, 3)
                pen.box(spot, theme.BLACK if is_lit else theme.MUTED, 1)


def _enter(app: App, entry: Entry, text: str) -> None:
    if text.strip():
        app.do(entry.deed(text))


def _button(app: App, control: Press | Opening, on_open: Callable[[Opening], object]) -> Button:
    if isinstance(control, Press):
        return press_button(app, control)
    if control.why_not:
        tell = partial(app.tell, control.why_not, Tone.WARN)
        return Button(control.label, tell, tip=control.why_not, id=control.id, is_dim=True)
    return Button(control.label, partial(on_open, control), id=control.id)
