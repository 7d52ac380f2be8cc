"""All that the window asks of a tool. `Tool` adds the answers that suit most."""

from typing import ClassVar

from pygame import FRect

from conquest.drawing.primitives import Picture
from conquest.geometry.plane import Point
from conquest.model import Message, Value
from conquest.play.sketch import Sketch
from conquest.report import Report
from conquest.widgets.column import Column
from conquest.window.pointer import Drag, Pointer


class Responder:
    name: str
    # The modes that it belongs to. Using it from any other changes to the first of these.
    modes: ClassVar[tuple[str, ...]] = ("setup",)
    has_palette: ClassVar[bool] = True
    # Whether it works on `workspace.actor`, whose card then heads its panel.
    has_actor: ClassVar[bool] = False
    # Whether what is dragged snaps into contact here, even with that preference off.
    seeks_contact: ClassVar[bool] = False
    # Whether what is dragged here shows its gaps to its neighbours and the edges.
    lays_out: ClassVar[bool] = False

    def hint(self) -> Value:
        return Message(f"tool.{self.name}.hint")

    def on_click(self, pointer: Pointer) -> None:
        """A press and a release in one place."""

    def start(self) -> None:
        """It has become the current tool. `app.selection` says what the user had in hand."""

    def stop(self) -> None:
        """Another tool is taking over."""

    def hides_table(self) -> bool:
        """Whether something else fills the table's area, so that nothing can be put down there."""
        return False

    def report(self) -> Report | None:
        """The current ruling. It is called on every frame, so ask `app.background` for anything slow."""
        return None

    def is_finished(self) -> bool:
        """Whether the report and the picture are whole and up to date, and so fit to keep."""
        return True

    def picture(self) -> Picture:
        """The ruling's evidence. `app.pointed` holds the ids of the reason under the pointer."""
        return []

    def sketch(self) -> Sketch | None:
        """The diagram that its ruling is about, if that is not the table."""
        return None

    def paint(self, area: FRect) -> None:
        """Anything to draw over the table with `app.ui`, in the table's area of the window."""

    def on_hover(self, pointer: Pointer) -> None:
        """The pointer moved over the table with no button down."""

    def on_key(self, key: str) -> bool:
        """A key such as `return` or `mod+v`, before the shortcuts get it. True if taken."""
        return False

    def guides(self) -> Picture:
        """Handles and the like, which a saved ruling leaves out."""
        return []

    def on_press(self, pointer: Pointer) -> Drag | None:
        """The drag that starts here; None pans. Asked once the pointer moves: a press in place is a click."""
        return None

    def panel(self, column: Column) -> None:
        """The right-hand panel."""

    def foot(self, column: Column) -> None:
        """Widgets that stay in view however long the panel is."""

    def turn(self, degrees: float) -> None:
        """Q and E."""

    def nudge(self, by: Point) -> None:
        """The arrow keys, as inches on the table."""

    def cancel(self) -> None:
        """Esc."""
