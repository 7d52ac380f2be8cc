"""Starting a game, the guided first game and its handout, and the game's panel."""

from functools import partial
from pathlib import Path

from conquest import files
from conquest.drawing.primitives import Picture
from conquest.game.apply import apply
from conquest.game.record.keeping import recorded
from conquest.game.turns import orders
from conquest.i18n.catalogue import say
from conquest.model import Language, Message, Side, edits
from conquest.model.game import Game
from conquest.setup.fair.scenarios import scoring_of
from conquest.teaching.handout import save_handout
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Prompt
from conquest.window import saving
from conquest.window.app import Action, App
from conquest.window.dialogs.pdf import SavePdf, save_to_print
from conquest.window.playing.panel import GamePanel
from conquest.window.playing.starting import StartGame

FIRST_GAME = saving.EXAMPLES / "first-game.yaml"
# The same dice each time, so that a teacher knows what is coming.
_FIRST_SEED = 5


class _Seat:
    """Shows the game's panel while the user's table has a game, in Play."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._panel: GamePanel | None = None
        self._made_for: object = None

    def step(self) -> None:
        app, home = self._app, self._app.home
        game = home.open_table.table.game
        identity = game and (id(home), game.seed, game.computer, game.coached)
        if app.at_home and identity != self._made_for:
            self._panel, self._made_for = GamePanel(app) if game else None, identity
        home.sidebar = self._draw if game and home.mode == "play" else None

    def overlay(self) -> Picture:
        is_shown = self._app.at_home and self._app.home.sidebar and self._app.table.game
        return self._panel.picture() if self._panel and is_shown else []

    def _draw(self, column: Column) -> None:
        # An undo may have taken the game away since the last step.
        if self._panel and self._app.table.game:
            self._panel.draw(column)


def install(app: App) -> None:
    seat = _Seat(app)
    app.hooks.step.append(seat.step)
    app.hooks.overlay.append(seat.overlay)


def _first_game(app: App) -> None:
    def begin() -> None:
        table = files.load(FIRST_GAME)
        game = Game(seed=_FIRST_SEED, computer=(Side.BLUE,), coached=True, rounds=scoring_of(table).rounds)
        start = orders.start(table, game)
        app.open(recorded(apply(table, start), start))

    saving.when_safe(app, begin)


def _abandon(app: App) -> None:
    abandon = Button(Message("game.abandon"), partial(app.edit, edits.SetGame(None)))
    app.show(Prompt(Message("action.abandon_game"), Message("game.abandon.text"), abandon))


def _handout(app: App) -> None:
    def write(path: Path, language: Language, paper: str) -> None:
        save_to_print(app, Message("handout.saving"), path, partial(save_handout, path, language, paper))

    name = say(Message("handout.file"), app.language)
    app.show(SavePdf(app, Message("handout.title"), f"{name}.pdf", write))


ACTIONS = (
    Action("start_game", lambda app: app.show(StartGame(app)), enabled=lambda app: not app.table.is_playing),
    Action("abandon_game", _abandon, enabled=lambda app: app.table.game),
    Action("first_game", _first_game, anywhere=True),
    Action("handout", _handout, anywhere=True),
)
