"""The dialog in which a player teaches a special rule, or gives a bonus for one round."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from conquest.drawing import theme
from conquest.model import Message
from conquest.play.asking import Saying
from conquest.play.card_rules import BONUS, CardRules, FormRow, RuleForm
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog
from conquest.window.app import App
from conquest.window.tools.common.card import press_button

_SO_FAR = 290
_GAP = 24


class Teaching(Dialog):
    """Each change is made at once, as a step of undo."""

    width = 1240
    height = 700

    def __init__(self, app: App, card: CardRules, name: str) -> None:
        self._app, self._card, self._name = app, card, name
        what = Message("special.bonus") if name == BONUS else Message("teach.title", rule=name)
        self.title = Message("report.row", label=card.regiment.label, value=what)

    def is_moot(self) -> bool:
        table, id_, index = self._app.table, self._card.regiment.id, self._card.character
        return not (table.has_regiment(id_) if index is None else table.has_character(id_, index))

    def body(self, column: Column) -> None:
        table, id_ = self._app.table, self._card.regiment.id
        form = RuleForm(replace(self._card, table=table, regiment=table.any_regiment(id_)), self._name)
        left = Column(column.ui, column.x, column.y, _SO_FAR)
        right = Column(column.ui, column.x + _SO_FAR + _GAP, column.y, column.width - _SO_FAR - _GAP)
        self._draw(left, form.so_far())
        self._draw(right, form.effects())
        column.y = max(left.y, right.y)

    def buttons(self) -> Sequence[Button]:
        return [Button(Message("button.done"), self.close, primary=True)]

    def _draw(self, column: Column, rows: Iterable[FormRow]) -> None:
        for row in rows:
            if not isinstance(row, Saying):
                column.flow(*(press_button(self._app, press) for press in row))
            elif row.style == "heading":
                column.heading(row.text)
            elif row.style == "prompt":
                column.text(row.text, theme.GOOD, bold=True)
            else:
                column.note(row.text)
