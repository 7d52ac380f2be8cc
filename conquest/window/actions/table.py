"""The table's settings, its round, and measuring on it."""

from conquest.model import edits, limits
from conquest.window.app import Action, App
from conquest.window.dialogs.settings import Settings


def _settings(app: App) -> None:
    app.show(Settings(app))


def _step_round(app: App, step: int) -> None:
    app.edit(edits.SetRound(app.table.round + step))


ACTIONS = (
    Action("measure", lambda app: app.use("measure")),
    Action("settings", _settings, keys=("mod+,",)),
    Action(
        "next_round",
        lambda app: _step_round(app, 1),
        enabled=lambda app: app.table.round < limits.ROUND[1] and not app.table.is_playing,
    ),
    Action(
        "previous_round",
        lambda app: _step_round(app, -1),
        enabled=lambda app: app.table.round > limits.ROUND[0] and not app.table.is_playing,
    ),
)
