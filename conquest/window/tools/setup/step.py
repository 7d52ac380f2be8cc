"""The steps of setting a table up, in order, and what their tools share."""

from functools import partial
from typing import ClassVar

from conquest.drawing import theme
from conquest.model import Message, edits
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.tool import Tool
from conquest.window.tools.home import draw_actions

# Each step's tools. It opens on the first.
_STEPS = {
    "scenario": ("scenario",),
    "terrain": ("arrange", "generate", "mirror", "balance", "check"),
    "armies": ("armies",),
    "agreement": ("agreement",),
    "print": ("print",),
}


def draw_steps(app: App, column: Column) -> None:
    """Any other tool, such as the tape, is a part of the terrain step."""
    tool = app.workspace.tool
    current = next((step for step, tools in _STEPS.items() if tool in tools), "terrain")
    column.tabs(
        *(
            Button(Message(f"step.{step}"), partial(app.use, tools[0]), step == current)
            for step, tools in _STEPS.items()
        )
    )
    if current == "terrain":
        column.tabs(
            *(
                Button(
                    Message(f"step.{name}"),
                    partial(app.use, name),
                    name == tool,
                    fill=theme.CONTROL if name == tool else theme.PANEL,
                )
                for name in _STEPS[current]
            )
        )


class SetupStep(Tool):
    lays_out = True
    changes_terrain: ClassVar[bool] = False

    def panel(self, column: Column) -> None:
        app = self.app
        if self.changes_terrain and app.table.agreement:
            column.note(Message("step.agreed"), theme.WARN)
            column.button(Message("agreement.withdraw"), lambda: app.edit(edits.CancelAgreement()))
            column.gap()
        self.body(column)

    def body(self, column: Column) -> None:
        super().panel(column)

    def cancel(self) -> None:
        if self.app.selection:
            super().cancel()
        else:
            self.app.use("arrange")


class Printing(SetupStep):
    name = "print"

    def controls(self, column: Column) -> None:
        draw_actions(self.app, column, "sheet", "sheet_map", "referee_card", "event", first_leads=True)
