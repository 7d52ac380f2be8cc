"""What the tools for preparing a table share: a way from each to the others."""

from functools import partial
from typing import ClassVar

from conquest.drawing import theme
from conquest.model import Message, edits
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.tool import Tool

_STEPS = ("scenario", "generate", "mirror", "balance", "check", "agreement")


class SetupStep(Tool):
    lays_out = True
    changes_terrain: ClassVar[bool] = False

    def panel(self, column: Column) -> None:
        app = self.app
        buttons = [
            Button(Message(f"step.{name}"), partial(app.use, name), primary=name == self.name)
            for name in _STEPS
        ]
        column.buttons(*buttons[:3])
        column.buttons(*buttons[3:])
        column.gap()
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
