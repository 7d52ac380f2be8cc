"""A regiment's card in a panel."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message, Regiment
from conquest.play import card, deeds
from conquest.play.card import Press, Stat
from conquest.play.offers import Offer, offers
from conquest.report import Tone
from conquest.rulings.casualties.report import strength
from conquest.widgets.column import Column
from conquest.widgets.controls import Button, draw_button, draw_cell
from conquest.widgets.ui import Field
from conquest.window.app import App


def draw_head(app: App, column: Column, regiment: Regiment) -> None:
    """The name, the stat line and the actions, which keep their places whatever is done."""
    pen, rect = column.pen, column.take(26, 0)
    swatch, _ = theme.STANDS[regiment.side]
    pen.box(FRect(rect.x, rect.centery - 7, 14, 14), swatch, 3)
    pen.text(regiment.label, FRect(rect.x + 22, rect.y, rect.width - 50, rect.height), size=17, bold=True)
    pen.text(card.summary(app.table, regiment), column.take(18, 2), theme.MUTED, 12)
    if app.at_home:
        close = Button(
            Message("card.close"), partial(app.enter, app.workspace.mode), fill=theme.PANEL, icon="cross"
        )
        draw_button(app.ui, FRect(rect.right - 26, rect.y, 26, 26), close)
    draw_stats(
        column, card.stat_line(regiment.profile), partial(set_values, app, regiment) if app.at_home else None
    )
    table = app.open_table.table
    # Of the table before any drag, so that the buttons do not flicker.
    offered = app.background.latest(
        ("offers", regiment.id), offers, table, table.any_regiment(regiment.id), label=""
    )
    own = Offer("card", Message("tool.card"))
    buttons = [_offer_button(app, offer) for offer in (own, *(offered or ()))]
    for start in range(0, max(len(buttons), 6), 3):
        column.buttons(*buttons[start : start + 3], height=28, gap=4)


def _offer_button(app: App, offer: Offer) -> Button:
    """One that cannot be taken is dim, and says why when it is pointed at or clicked."""
    is_current, id_ = offer.name == app.workspace.tool, f"tool.{offer.name}"
    if offer.why_not and not is_current:
        return Button(
            offer.label, partial(app.tell, offer.why_not, Tone.WARN), tip=offer.why_not, id=id_, is_dim=True
        )
    use = partial(app.use, offer.name) if app.workspace.allows(offer.name) else None
    return Button(offer.label, use, is_current, id=id_)


def draw_stats(column: Column, stats: Sequence[Stat], change: Callable[..., object] | None) -> None:
    """In a row of cells. `change` takes a field by name, and with none they are only to be read."""

    def commit(stat: Stat, text: str) -> None:
        if change:
            change(**stat.read(text))

    for stat, cell in zip(stats, column.cells(len(stats)), strict=True):
        tip = Message("card.guess", name=stat.name) if stat.is_guess else stat.name
        field = Field(stat.text, partial(commit, stat))
        draw_cell(
            column.ui,
            cell,
            stat.name.key,
            stat.heading,
            field,
            tip,
            is_doubtful=stat.is_guess,
            is_fixed=not change,
        )


def draw_presses(app: App, column: Column, presses: Sequence[Press]) -> None:
    """Switches take a line each, and buttons share one."""
    for press in presses:
        if press.is_on is not None:
            column.checkbox(press.label, press.is_on, partial(_run, app, press), id=press.id)
    if plain := [press for press in presses if press.is_on is None]:
        column.buttons(*(press_button(app, press) for press in plain))


def press_button(app: App, press: Press) -> Button:
    on_click = partial(_run, app, press) if press.deed else None
    return Button(press.label, on_click, press.is_primary or bool(press.is_on), press.tip, press.id)


def _run(app: App, press: Press, *_: object) -> None:
    if press.deed:
        app.do(press.deed())


def draw_casualties(app: App, column: Column, regiment: Regiment) -> None:
    """A game takes them off by itself."""
    if app.at_home and not app.in_game and (presses := card.casualty_presses(app.table, regiment)):
        column.note(Message("report.row", label=regiment.label, value=strength(regiment)))
        draw_presses(app, column, presses)


def set_values(app: App, regiment: Regiment, **values: Any) -> None:
    app.do(deeds.typing(app.table, regiment, **values))


def ask_guess(app: App, column: Column, regiment: Regiment | None, value: Literal["march", "size"]) -> None:
    """If that value of the regiment is a guess, says so, and takes the right one in a click."""
    if regiment and value in regiment.profile.guessed and app.at_home:
        column.prompt(Message(f"guess.ask.{value}", name=regiment.label), theme.WARN)
        usual = range(4, 11) if value == "march" else range(1, 5)
        column.choice(
            f"guess.{value}", {n: n for n in usual}, 0, lambda n: set_values(app, regiment, **{value: n})
        )
