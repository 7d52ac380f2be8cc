"""The deck, the hand that is face up, and what can be done with them."""

from collections import Counter
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message
from conquest.widgets.controls import Button, draw_button
from conquest.widgets.pen import SMALL
from conquest.widgets.ui import Region, Ui
from korsar.actions import DRAW, Action, Verb
from korsar.cards import Card, Kind
from korsar.table.art import ASPECT, card_image
from korsar.table.play import Play
from korsar.words import card_name, seat_name

_CARD = 72
_PARTNERS_CARD = 38
_BUTTON = 150


def height(play: Play) -> float:
    return 236 if play.state.teams else 176


def draw(ui: Ui, play: Play, rect: FRect) -> None:
    pen, state = ui.pen, play.state
    pen.box(rect, theme.BAR)
    line = FRect(rect.x + 16, rect.y + 8, rect.width - 32, 32)
    if button := _button(play):
        draw_button(ui, FRect(line.right - _BUTTON, line.y, _BUTTON, line.height), button)
    line.width -= _BUTTON + 8
    pen.text(
        play.notice or _prompt(play), line, theme.BAD if play.notice else theme.TEXT, 15, bool(play.legal)
    )
    _deck(ui, play, FRect(line.x, rect.y + 56, _CARD, _CARD * ASPECT))
    cards = FRect(rect.x + 136, rect.y + 56, rect.width - 152, _CARD * ASPECT)
    if play.shown is None:
        if play.is_persons_turn:
            reveal = Button(Message("korsar.reveal", who=seat_name(state.seat)), play.reveal, primary=True)
            draw_button(ui, FRect(cards.centerx - 160, cards.centery - 24, 320, 48), reveal)
        return
    _fan(ui, play, play.shown, cards)
    if state.teams:
        partner, row = play.shown ^ 1, FRect(cards.x, cards.bottom + 16, cards.width, _PARTNERS_CARD * ASPECT)
        pen.paragraph(
            Message("korsar.partner", who=seat_name(partner)),
            FRect(line.x, row.y + 10, 114, 40),
            theme.MUTED,
            SMALL / pen.magnified,
        )
        _fan(ui, play, partner, row)


def _deck(ui: Ui, play: Play, rect: FRect) -> None:
    pen, can_draw = ui.pen, DRAW in play.legal
    ui.add(Region("deck", rect, partial(play.act, DRAW) if play.legal else None))
    if can_draw:
        pen.box(rect.inflate(6, 6), theme.GOOD, 9)
    pen.image(card_image(None, round(rect.width * pen.scale), not play.state.deck), rect.center)
    count = FRect(rect.x + 4, rect.bottom - 26, rect.width - 8, 22)
    pen.text(Message("korsar.deck", count=len(play.state.deck)), count, size=SMALL, bold=True, align="centre")


def _fan(ui: Ui, play: Play, seat: int, rect: FRect) -> None:
    """Equal cards share a place. In the player's turn, those with nothing legal to do are dimmed."""
    pen, width = ui.pen, rect.height / ASPECT
    counts = Counter(sorted(play.state.hands[seat]))
    step = min(width + 8, (rect.width - width) / max(len(counts) - 1, 1))
    is_live = seat == play.shown and bool(play.legal)
    playable = {action.card for action in play.legal}
    for index, (card, count) in enumerate(counts.items()):
        place = FRect(rect.x + index * step, rect.y, width, rect.height)
        name = f"{'hand' if seat == play.shown else 'partner'}.{card_id(card)}"
        hovered = ui.add(
            Region(name, place, partial(play.pick, card) if is_live else None, tip=card_name(card))
        )
        if is_live and card == play.picked:
            place = place.move(0, -10)
            pen.box(place.inflate(8, 8), theme.GOOD, 10)
        elif is_live and hovered:
            place = place.move(0, -4)
        pen.image(card_image(card, round(width * pen.scale), is_live and card not in playable), place.center)
        if count > 1:
            badge = FRect(place.x + 2, place.bottom - 18, 26, 20)
            pen.box(badge, theme.BACKDROP, 10, theme.MUTED)
            pen.text(f"×{count}", badge, size=SMALL, bold=True, align="centre")


def card_id(card: Card) -> str:
    return f"{card.kind.name}.{card.colour.name}.{card.value}".lower()


def _button(play: Play) -> Button | None:
    for action in (Action(Verb.PUT_OUT, play.picked), Action(Verb.DISCARD, play.picked), DRAW):
        if action in play.legal:
            label = Message(f"korsar.do.{action.verb}")
            return Button(label, partial(play.act, action), primary=action.verb is not Verb.DISCARD)
    return None


def _prompt(play: Play) -> Message:
    state, picked = play.state, play.picked
    if state.is_terminal():
        return Message("korsar.over")
    if not play.legal:
        return Message(
            "korsar.pass_screen" if play.is_persons_turn else "korsar.thinking", who=seat_name(state.seat)
        )
    if picked is None:
        return Message(
            "korsar.your_turn" if state.deck else "korsar.your_turn_no_deck", who=seat_name(state.seat)
        )
    if picked.kind is Kind.MERCHANT:
        return Message("korsar.picked_merchant")
    has_target = any(action.card == picked and action.verb is Verb.PLAY for action in play.legal)
    return Message("korsar.pick_ship" if has_target else "korsar.no_ship")
