"""What is asked of a list before it is brought in: which of several, and whether it was read rightly."""

from collections.abc import Callable, Sequence
from functools import partial

from conquest.armies.listed import ArmyList
from conquest.armies.lists import list_label
from conquest.armies.report import leftovers
from conquest.model import Message
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog
from conquest.widgets.report import draw_section
from conquest.window.app import App

Then = Callable[[ArmyList], object]


def choose(app: App, armies: Sequence[ArmyList], then: Then) -> None:
    if len(armies) > 1:
        app.show(_WhichList(armies, then))
    elif armies[0].is_typed:
        app.show(_AsRead(armies[0], then))
    else:
        then(armies[0])


class _WhichList(Dialog):
    title = Message("army.which_list")

    def __init__(self, armies: Sequence[ArmyList], then: Then) -> None:
        self._armies, self._then = armies, then

    def body(self, column: Column) -> None:
        for number, army in enumerate(self._armies, 1):
            button = Button(list_label(army, number), partial(self._then, army), id=f"army.list.{number}")
            column.buttons(button.after(self.close))

    def buttons(self) -> Sequence[Button]:
        return [Button(Message("button.cancel"), self.close)]


class _AsRead(Dialog):
    title = Message("army.confirm.title")

    def __init__(self, army: ArmyList, then: Then) -> None:
        self._army, self._then = army, then

    def body(self, column: Column) -> None:
        column.note(Message("army.typed_by_hand"))
        for entry in self._army.entries:
            what = Message("army.stands", stands=entry.stands) if entry.stands else Message("character.title")
            column.row(entry.name, what)
        for section in leftovers(self._army, ()):
            draw_section(column, section)

    def buttons(self) -> Sequence[Button]:
        confirm = Button(Message("army.confirm"), partial(self._then, self._army), primary=True)
        return [Button(Message("button.cancel"), self.close), confirm.after(self.close)]
