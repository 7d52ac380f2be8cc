"""What the tools for preparing a table share: a way from each to the others, and back to Arrange."""

from functools import partial

from conquest.app.tool import Tool
from conquest.app.ui.column import Column
from conquest.app.ui.controls import Button
from conquest.model import Message
from conquest.picture import theme

_STEPS = ("scenario", "generate", "mirror", "balance", "check", "agreement")


class TableStep(Tool):
    def panel(self, column: Column) -> None:
        app = self.app
        buttons = [
            Button(Message(f"step.{name}"), partial(app.use, name), primary=name == self.name)
            for name in _STEPS
        ]
        back = Button(
            Message("step.back"),
            partial(app.use, "arrange"),
            tip=Message("step.back.tip"),
            fill=theme.BACKDROP,
        )
        column.buttons(back, *buttons[:3])
        column.buttons(*buttons[3:])
        column.gap()
        self.body(column)

    def body(self, column: Column) -> None:
        super().panel(column)

    def cancel(self) -> None:
        if self.app.selection:
            super().cancel()
        else:
            self.app.use("arrange")
