"""The merchants at sea, each with its battle, and those just captured."""

from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message, Value
from conquest.widgets.column import scrolling
from conquest.widgets.pen import SMALL, Pen
from conquest.widgets.ui import Region, Ui
from korsar.actions import Action, Capture, Turn, Verb
from korsar.battle import Battle
from korsar.cards import Colour, Kind
from korsar.game import State
from korsar.table.art import GOLD, INKS, card_image
from korsar.table.play import Play
from korsar.words import SYMBOLS, side_name

_WATER = theme.colour("#14303f")
_TILE = theme.colour("#1c4052")
_TILE_SIZE = (236, 136)
_GAP = 10


def draw(ui: Ui, play: Play, rect: FRect) -> None:
    ui.pen.box(rect, _WATER)
    state = play.state
    captures = {capture.battle.id: capture for capture in _recent_captures(state)}
    battles = sorted([*state.battles.values(), *(capture.battle for capture in captures.values())])
    if not battles:
        ui.pen.text(Message("korsar.empty_sea"), rect, theme.MUTED, 16, align="centre")
    with scrolling(ui, "sea", rect, 12) as column:
        across = max(1, int((column.width + _GAP) // (_TILE_SIZE[0] + _GAP)))
        width = (column.width + _GAP) / across - _GAP
        for start in range(0, len(battles), across):
            row = column.take(_TILE_SIZE[1], _GAP)
            for index, battle in enumerate(battles[start : start + across]):
                tile = FRect(row.x + index * (width + _GAP), row.y, width, row.height)
                _tile(ui, play, battle, captures.get(battle.id), tile)


def _recent_captures(state: State) -> list[Capture]:
    """Those of the last two turns."""
    turns = [index for index, entry in enumerate(state.log) if isinstance(entry, Turn)]
    return [entry for entry in state.log[min(turns[-2:], default=0) :] if isinstance(entry, Capture)]


def _tile(ui: Ui, play: Play, battle: Battle, capture: Capture | None, rect: FRect) -> None:
    pen, state = ui.pen, play.state
    action = Action(Verb.PLAY, play.picked, battle.id)
    hovered = ui.add(
        Region(
            f"battle.{battle.id}", rect, partial(play.act, action) if play.picked and not capture else None
        )
    )
    is_legal = action in play.legal
    if is_legal or capture:
        pen.box(rect.inflate(6, 6), theme.GOOD if is_legal else GOLD, 12)
    pen.box(rect, _WATER if capture else theme.mixed(_TILE, theme.GOOD, 0.15 * (is_legal and hovered)), 10)
    pen.image(card_image(battle.merchant, round(58 * pen.scale), bool(capture)), (rect.x + 38, rect.y + 66))
    owner = Message("korsar.ship_of", number=battle.id, who=side_name(state, battle.owner))
    pen.text(owner, FRect(rect.x + 10, rect.y + 3, rect.width - 20, 20), theme.MUTED, SMALL)
    rows = [(stack.side, stack.colour, stack.skulls) for stack in battle.stacks]
    if battle.stack_of(battle.owner) is None and any(card.kind is Kind.ADMIRAL for _, card in battle.played):
        rows.append((battle.owner, Colour.NONE, 0))
    step = min(21, 85 / max(len(rows), 1))
    for index, row in enumerate(rows):
        _force(
            pen, state, battle, row, FRect(rect.x + 74, rect.y + 25 + index * step, rect.width - 82, step - 2)
        )
    foot = FRect(rect.x + 10, rect.bottom - 26, rect.width - 20, 22)
    pen.text(_standing(state, battle, capture), foot, GOLD if capture else theme.TEXT, bold=True)


def _force(pen: Pen, state: State, battle: Battle, force: tuple[int, Colour, int], rect: FRect) -> None:
    side, colour, skulls = force
    ink, leads = INKS.get(colour, theme.BORDER), side == battle.leader
    pen.box(rect, ink if leads else theme.mixed(ink, _TILE, 0.5), 4, theme.WHITE if leads else None)
    officers = [card for who, card in battle.played if who == side and card.kind is not Kind.PIRATE]
    strength: Value = Message(f"korsar.rank.{officers[-1].kind.name.lower()}") if officers else skulls
    words = rect.inflate(-10, 0)
    pen.text(SYMBOLS[colour], words, size=SMALL)
    pen.text(side_name(state, side), words.move(16, 0), size=SMALL, bold=leads)
    pen.text(strength, words, size=SMALL if officers else 14, bold=True, align="right")


def _standing(state: State, battle: Battle, capture: Capture | None) -> Message:
    side = capture.side if capture else battle.leader
    if side is None:
        return Message("korsar.lost" if capture else "korsar.tied")
    key = "korsar.captured" if capture else "korsar.leads" if battle.played else "korsar.unattacked"
    return Message(key, who=side_name(state, side))
