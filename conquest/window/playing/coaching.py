"""The coach's part of the game's panel: notes, advice on request, and afterwards the turning points."""

from collections.abc import Sequence
from functools import partial

from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.game.computer.players import Advice, advice_for, computer
from conquest.game.record import keeping
from conquest.game.turns.playing import game_of
from conquest.game.turns.rounds import deciding
from conquest.model import Battlefield, Message, Side
from conquest.model.game import GameEvent
from conquest.report import Tone
from conquest.rulings.charge.picture import charge_picture
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.move.picture import move_picture
from conquest.rulings.move.rules import MoveRuling
from conquest.rulings.volley.picture import volley_picture
from conquest.rulings.volley.rules import VolleyRuling
from conquest.teaching.coach import CoachNote, already_met, notes_for
from conquest.teaching.turning_points import turning_points
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.learning.sidebar import draw_rules

_CARD = theme.mixed(theme.WARN, theme.PANEL, 0.86)


class Coach:
    """A note that was on show when the player acted counts as read. The others come when they next matter."""

    def __init__(self, app: App, side: Side) -> None:
        self._app, self._side = app, side
        self._read = already_met(app.table)
        self.unread: list[CoachNote] = []
        self._asked_on: Battlefield | None = None

    def follow(self, table: Battlefield, news: Sequence[GameEvent]) -> None:
        """Whenever the game has moved."""
        self._read.update(note.id for note in self.unread[:1])
        self.unread = [note for note in notes_for(table, self._side, news) if note.id not in self._read]

    def draw_note(self, column: Column) -> None:
        if not self.unread:
            return
        note, more = self.unread[0], len(self.unread) - 1
        title, pen, width = Message("coach.says", title=note.title), column.pen, column.width - 20
        card = column.take(pen.height(title, width, bold=True) + pen.height(note.text, width, 13) + 54, 10)
        pen.box(card, _CARD, 8)
        inside = Column(column.ui, card.x + 10, card.y + 8, width)
        inside.text(title, theme.WARN, bold=True)
        inside.text(note.text, size=13)
        with inside.split(2, 4) as (left, right):
            draw_rules(self._app, left, note.rules[:2])
            label = Message("coach.next", count=more) if more else Message("coach.got_it")
            right.buttons(Button(label, self._turn_over, True, id="coach.got_it", small=True), height=24)

    def draw_advice(self, column: Column) -> None:
        app, table = self._app, self._app.table
        if self._side not in deciding(table):
            return
        if self._asked_on is not table:
            column.button(Message("coach.suggest"), partial(setattr, self, "_asked_on", table))
        elif (advice := self._advice()) is None:
            column.note(Message("game.thinking"))
        else:
            column.text(advice.what or "", theme.WARN, bold=True)
            column.text(advice.why or "", size=13)
            label = Message("coach.follow")
            column.button(label, lambda: app.edit(advice.order(table)), primary=True)

    def draw_turning_points(self, column: Column) -> None:
        if (record := self._app.table.record) is None:
            return
        column.heading(Message("turning.title"))
        points = self._app.background.fresh("turning", turning_points, record, self._side)
        if not points:
            column.note(Message("game.thinking" if points is None else "turning.none"))
        for number, point in enumerate(points or ()):
            column.text(point.words, size=13)
            retry = partial(self._retry, point.retry)
            column.buttons(
                Button(Message("turning.retry"), retry, id=f"turning.{number}", small=True), height=24
            )

    def picture(self) -> Picture:
        """The action that it has suggested."""
        advice = self._advice() if self._asked_on is self._app.table else None
        match ruling := advice and advice.act and advice.act.ruling:
            case MoveRuling():
                return move_picture(ruling)
            case ChargeRuling():
                return charge_picture(ruling)
            case VolleyRuling():
                return volley_picture(ruling, full=False)
        return []

    def _advice(self) -> Advice | None:
        return self._app.background.fresh(
            "advice", advice_for, self._app.table, computer, self._side, label=""
        )

    def _turn_over(self) -> None:
        self._read.add(self.unread.pop(0).id)

    def _retry(self, step: int) -> None:
        app = self._app
        app.edit(keeping.resuming(app.table, step))
        app.tell(Message("turning.retrying", round=app.table.round), Tone.GOOD)


def coach_for(app: App) -> Coach | None:
    game = game_of(app.table)
    people = [side for side in Side if side not in game.computer]
    return Coach(app, people[0]) if game.coached and people else None
