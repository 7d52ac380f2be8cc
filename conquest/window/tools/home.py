"""What a mode's panel offers while no regiment is chosen, and the first screen's."""

from functools import partial

from conquest.drawing import theme
from conquest.files.user.club import own_club
from conquest.model import Message
from conquest.widgets.column import Column
from conquest.window import saving
from conquest.window.app import App
from conquest.window.tool import Tool
from conquest.window.tools.dispute import draw_first_question

_ACTIONS = {
    "play": (
        "start_game",
        "start_record",
        "timeline",
        "add_note",
        "discard_record",
        "armies",
        "measure",
        "share",
    ),
    "settle": ("photo", "tape", "measure", "share"),
    "learn": (
        "basics",
        "first_game",
        "handout",
        "lessons",
        "practice",
        "rules",
        "example_game",
        "open_lesson",
    ),
}


def draw_actions(app: App, column: Column, *names: str, first_leads: bool = False) -> None:
    """A button for each that can be done now."""
    for name in names:
        if run := app.runner(name):
            column.button(app.actions[name].label, run, primary=first_leads and name == names[0])


def draw_home(app: App, column: Column) -> None:
    if not (mode := app.workspace.mode):
        _draw_welcome(app, column)
        return
    column.title(Message(f"mode.{mode}"))
    if mode == "settle":
        draw_first_question(app, column)
        column.heading(Message("dispute.with_position"))
    column.text(Message("mode.play.in_game" if mode == "play" and app.in_game else f"mode.{mode}.how"))
    column.gap()
    draw_actions(app, column, *_ACTIONS[mode], first_leads=mode == "learn")


def _draw_welcome(app: App, column: Column) -> None:
    column.title("Conquest Sandbox")
    column.text(Message("welcome.purpose"))
    column.gap()
    jobs = {
        "settle": partial(app.enter, "settle"),
        "setup": partial(saving.when_safe, app, partial(_start_agreeing, app)),
        "learn": partial(app.enter, "learn"),
    }
    for mode, start in jobs.items():
        column.button(Message(f"welcome.{mode}"), start, primary=True)
        column.note(Message(f"mode.{mode}.about"))
        column.gap(4)
    column.heading(Message("welcome.try"))
    column.text(Message("welcome.how"))
    column.gap(10)
    column.note(Message("report.limits"), theme.MUTED)


def _start_agreeing(app: App) -> None:
    """On an empty table, as the example's regiments and terrain would only be in the way."""
    app.open(own_club().settings)
    app.use("scenario")


class Learning(Tool):
    name = "learn"
    modes = ("learn",)
    has_palette = False

    def hint(self) -> Message:
        return Message("mode.learn.about")

    def panel(self, column: Column) -> None:
        draw_home(self.app, column)
