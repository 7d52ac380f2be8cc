"""Choosing one of a list."""

from collections.abc import Sequence

from conquest.drawing import theme
from conquest.model import Message, Value
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog


class Pick(Dialog):
    """Each option's `tip` is shown beside its label. The dialog closes before the choice is acted on."""

    width = 620

    def __init__(self, title: Value, options: Sequence[Button]) -> None:
        self.title = title
        self._options = options

    def body(self, column: Column) -> None:
        for option in self._options:
            column.row(
                option.label,
                option.tip,
                theme.MUTED if option.tip else theme.TEXT,
                on_click=option.after(self.close).on_click,
                id=option.id,
            )

    def buttons(self) -> Sequence[Button]:
        return [Button(Message("button.cancel"), self.close)]
