"""The left-hand panel of a game: where it stands, what it waits for, and what has just happened."""

import time
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.drawing.things import highlight
from conquest.game.computer.players import advice_for, computer
from conquest.game.record.picture import step_picture
from conquest.game.record.story import Moment, moment
from conquest.game.turns.playing import active_regiment, game_of
from conquest.game.turns.report import player_name, result_words
from conquest.game.turns.rounds import cards_left, deciding
from conquest.model import BadInput, Battlefield, Message, Side
from conquest.model.game import Game, GameEvent, Phase, Throw
from conquest.play.game_controls import Opening, decision_rows, heading, news_rows, overruling_rows
from conquest.play.offers import opponents
from conquest.report import Report, Tone
from conquest.rulings.objectives.report import zones_picture
from conquest.rulings.objectives.rules import seize
from conquest.terms import term
from conquest.widgets.column import Column
from conquest.widgets.report import draw_verdict
from conquest.window.app import App
from conquest.window.playing.coaching import coach_for
from conquest.window.tools.common.game_rows import draw_rows, draw_throw
from conquest.window.tools.home import draw_actions
from conquest.window.tools.move.tool import MoveTool

# Seconds for which each of the computer's steps stays on the table, so that it can be followed.
PAUSE = 0.9
_STEPS_TOLD = 5
_STEPS_DRAWN = 2


class GamePanel:
    """It is made anew for each game."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._coach = coach_for(app)
        # The game as it was last drawn, and since when it has been so.
        self._seen: Game | None = None
        self._since = 0.0
        self._recent: list[Moment] = []
        # With two people at one screen, whose stack is being ordered.
        self._ordering: Side | None = None

    def draw(self, column: Column) -> None:
        app = self._app
        self._follow()
        stuck = self._let_computer_play()
        self._follow()
        table = app.open_table.table
        game = game_of(table)
        _draw_head(column, table)
        if self._coach and table.is_playing:
            self._coach.draw_note(column)
        if game.phase is Phase.OVER:
            self._draw_ending(column, game)
        else:
            for message in stuck:
                column.text(message, theme.WARN)
            self._draw_decision(column, table)
        column.heading(Message("game.news"))
        for one in reversed(self._recent) if self._recent else [None]:
            _draw_news(column, table, one.news if one else game.news)
        if column.details(Message("game.overruling")):
            draw_rows(app, column, overruling_rows(table))
            draw_actions(app, column, "abandon_game")

    def picture(self) -> Picture:
        app, table = self._app, self._app.table
        zones = app.background.latest("zones", _zones_picture, app.open_table.table, label="") or []
        active = active_regiment(table)
        picture = [*zones, *highlight(table, [active.id] if active and active.id in table.things else [])]
        if advised := self._coach and self._coach.picture():
            return [*picture, *advised]
        is_idle = app.workspace.tool == "card" and table is app.open_table.table
        last = self._recent[-_STEPS_DRAWN:] if is_idle else []
        return [*picture, *(part for one in last for part in step_picture(one))]

    def _follow(self) -> None:
        table = self._app.open_table.table
        game, was = game_of(table), self._seen
        if game is was:
            return
        self._seen, self._since, self._recent = game, time.monotonic(), _recent(table)
        if was and was.steps == game.steps:
            return
        self._ordering = None
        if self._coach:
            self._coach.follow(table, game.news)
        self._take_up(table, was)

    def _take_up(self, table: Battlefield, was: Game | None) -> None:
        """The panel on the right follows the regiment whose turn it is."""
        app, regiment = self._app, active_regiment(table)
        if regiment is None:
            app.enter("play")
            return
        is_new = not (was and was.activation and was.activation.regiment == regiment.id)
        if regiment.side in game_of(table).computer:
            tool = "card"
        elif regiment.id in table.waiting:
            tool = "move"
        elif opponents(table, regiment):
            tool = "fight"
        elif is_new:
            tool = "card"
        else:
            return
        app.select(regiment.id)
        app.use(tool, regiment.id, None if is_new else app.workspace.target)

    def _let_computer_play(self) -> tuple[Message, ...]:
        """One step, once it has thought and paused. Returns why it cannot play, if it cannot."""
        app, table = self._app, self._app.open_table.table
        side = next((side for side in deciding(table) if side in game_of(table).computer), None)
        if side is None or app.open_table.can_redo:
            return ()
        try:
            advice = app.background.fresh("computer", advice_for, table, computer, side, label="")
        except BadInput as error:
            return error.messages
        is_watched = game_of(table).phase in (Phase.SUPREMACY, Phase.ACTIONS)
        if advice is None or app.dialog or app.drag or (self._coach and self._coach.unread):
            return ()
        if is_watched and (wait := self._since + PAUSE - time.monotonic()) > 0:
            app.ui.wake_in(wait)
        else:
            app.edit(advice.order(table))
            app.ui.wake_in(0)
        return ()

    def _draw_decision(self, column: Column, table: Battlefield) -> None:
        app, game = self._app, game_of(table)
        people = [side for side in Side if side not in game.computer]
        owner = people[0] if len(people) == 1 else self._ordering
        rows = app.background.fresh("decision", decision_rows, table, people, owner, label="")
        draw_rows(app, column, rows or (), self._open)
        if game.phase is Phase.COMMAND and owner is None:
            for side in (side for side in deciding(table) if side in people):
                label = Message("game.order_here", name=player_name(game, side))
                column.button(label, partial(setattr, self, "_ordering", side), id=f"game.order_here.{side}")
            column.note(Message("game.order_here.note"))
        is_computers_turn = bool(deciding(table)) and set(deciding(table)) <= set(game.computer)
        if is_computers_turn and self._coach and self._coach.unread:
            column.note(Message("coach.holds"))
        elif is_computers_turn and app.open_table.can_redo:
            column.button(Message("game.computer.go_on"), app.open_table.forget_redo, primary=True)
        if self._coach:
            self._coach.draw_advice(column)

    def _draw_ending(self, column: Column, game: Game) -> None:
        draw_verdict(column, Report("", result_words(game), Tone.PLAIN))
        if self._coach:
            self._coach.draw_turning_points(column)
            column.gap()
            column.note(Message("coach.ending"))
        draw_actions(self._app, column, *["handout"] * game.coached, "battle_report", "timeline")

    def _open(self, opening: Opening) -> None:
        app = self._app
        app.select(opening.regiment)
        app.use(opening.tool, opening.regiment)
        if isinstance(tool := app.tool, MoveTool):
            tool.set_mode(opening.way)


def _zones_picture(table: Battlefield) -> Picture:
    return zones_picture(seize(table))


def _recent(table: Battlefield) -> list[Moment]:
    if table.record is None:
        return []
    line, number = table.record.place
    steps = (moment(table.record, line, n) for n in range(max(number - _STEPS_TOLD, 0) + 1, number + 1))
    told = [one for one in steps if one.news]
    began = (index for index, one in enumerate(told) if not one.before.is_playing)
    return told[max(began, default=0) :]


def _draw_head(column: Column, table: Battlefield) -> None:
    pen, game = column.pen, game_of(table)
    top = column.take(24, 2)
    pen.text(heading(table), top, size=17, bold=True)
    pen.text(Message(f"phase.{game.phase}"), top, theme.GOOD, 14, True, "right")
    waited_for = deciding(table)
    with column.split(2, 4) as halves:
        for half, side in zip(halves, Side, strict=True):
            box = half.take(44, 10)
            fill = theme.mixed(theme.SIDES[side], theme.PANEL, 0.6)
            pen.box(box, fill, 6, theme.TEXT if side in waited_for else None)
            inner = box.inflate(-16, -6)
            pen.text(game.score(side), inner, size=22, bold=True, align="right")
            words = FRect(inner.x, inner.y, inner.width - 26, 20)
            name = Message("game.computer") if side in game.computer else game.player(side) or term(side)
            pen.text(name, words, size=12, bold=True)
            if game.phase is Phase.ACTIONS:
                pen.text(
                    Message("game.cards", count=len(cards_left(table, side))), words.move(0, 18), size=11
                )


def _draw_news(column: Column, table: Battlefield, news: tuple[GameEvent, ...]) -> None:
    for row in news_rows(table, news):
        if isinstance(row, Throw):
            draw_throw(column, row)
        else:
            column.pen.box(column.take(1, 4), theme.BORDER)
            column.text(row.text, size=13)
