"""What a tool is. Left alone, each method does what suits most tools."""

from typing import TYPE_CHECKING, ClassVar

from pygame import FRect

from conquest.app.editing import grabs, selection
from conquest.app.pointer import Drag, Pointer
from conquest.geometry.plane import Point
from conquest.model import Message, Value
from conquest.picture.primitives import Picture
from conquest.text import Report
from conquest.ui.column import Column
from conquest.ui.report import draw_details, draw_verdict

if TYPE_CHECKING:
    from conquest.app.app import App


class Tool:
    """Its title and hint are the catalogue keys `tool.<name>` and `tool.<name>.hint`.

    A tool is made anew for each table that is opened. Undo and deletion happen behind its back, so it keeps
    ids, and looks them up in `app.table` each time.
    """

    name: ClassVar[str]
    # Whether what is dragged snaps into contact here, even with that preference off.
    seeks_contact: ClassVar[bool] = False

    def __init__(self, app: "App") -> None:
        self.app = app

    def start(self) -> None:
        """It has become the current tool. `app.selection` says what the user had in hand."""

    def stop(self) -> None:
        """Another tool is taking over."""

    def hides_table(self) -> bool:
        """Whether something else fills the table's area, so that nothing can be put down there."""
        return False

    def hint(self) -> Value:
        return Message(f"tool.{self.name}.hint")

    def report(self) -> Report | None:
        """The current ruling. Called on every frame, so cache what is slow."""
        return None

    def picture(self) -> Picture:
        """The ruling's evidence. `app.pointed` holds the ids of the reason under the pointer."""
        return []

    def guides(self) -> Picture:
        """Handles and the like, which a saved ruling leaves out."""
        return grabs.selection_guides(self.app)

    def panel(self, column: Column) -> None:
        """The right-hand panel: the verdict, `controls`, the reasons, then `options`."""
        report = self.app.shown_report()
        if report:
            draw_verdict(column, report)
        else:
            column.title(Message(f"tool.{self.name}"))
            if not self.app.workspace.concealed:
                column.text(self.hint())
        self.controls(column)
        if report:
            draw_details(column, report, self.app.hooks.open_rule)
        self.options(column)

    def controls(self, column: Column) -> None:
        """Widgets under the verdict."""

    def options(self, column: Column) -> None:
        """Widgets under the reasons."""

    def paint(self, area: FRect) -> None:
        """Anything to draw over the table with `app.ui`, in the table's area of the window."""

    def on_press(self, pointer: Pointer) -> Drag | None:
        """The drag that starts here; None pans. Asked once the pointer moves: a press in place is a click."""
        return grabs.grab(self.app, pointer)

    def on_click(self, pointer: Pointer) -> None:
        selection.click(self.app, pointer)

    def on_hover(self, pointer: Pointer) -> None:
        """The pointer moved over the table with no button down."""

    def on_key(self, key: str) -> bool:
        """A key such as `return` or `mod+v`, before the shortcuts get it. True if taken."""
        return False

    def turn(self, degrees: float) -> None:
        """Q and E."""
        selection.turn(self.app, degrees)

    def nudge(self, by: Point) -> None:
        """The arrow keys, as inches on the table."""
        selection.nudge(self.app, by)

    def cancel(self) -> None:
        """Esc."""
        self.app.select()
