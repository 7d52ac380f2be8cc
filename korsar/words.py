"""Cards, players and the log in words."""

from conquest.model import Message
from korsar.actions import Capture, Turn, Verb
from korsar.cards import Card, Colour, Kind
from korsar.game import State

SYMBOLS = {Colour.NONE: "", Colour.RED: "●", Colour.BLUE: "▲", Colour.GREEN: "■", Colour.PURPLE: "◆"}


def seat_name(seat: int) -> Message:
    return Message("korsar.seat", number=seat + 1)


def side_name(state: State, side: int) -> Message:
    return Message("korsar.team", letter="ABCD"[side]) if state.teams else seat_name(side)


def card_name(card: Card) -> Message:
    colour = Message(f"korsar.colour.{card.colour.name.lower()}") if card.colour else ""
    return Message(f"korsar.card.{card.kind.name.lower()}", value=card.value, colour=colour)


def log_line(state: State, entry: Turn | Capture) -> Message:
    """With captures face down, the gold of a ship that has left the sea is not told until the end."""
    battle = entry.battle
    ship: Message | str = ""
    if battle:
        is_secret = state.options.face_down and not state.is_terminal() and battle.id not in state.battles
        ship = Message(
            "korsar.ship_secret" if is_secret else "korsar.ship", number=battle.id, gold=battle.merchant.value
        )
    if isinstance(entry, Turn):
        action = entry.action
        card = card_name(action.card) if action.card else ""
        is_attack = action.verb is Verb.PLAY and action.card and action.card.kind is Kind.PIRATE
        verb = "attack" if is_attack else action.verb
        return Message(f"korsar.log.{verb}", who=seat_name(entry.seat), card=card, ship=ship)
    if entry.side is None:
        return Message("korsar.log.lost", ship=ship)
    return Message("korsar.log.capture", who=side_name(state, entry.side), ship=ship)
