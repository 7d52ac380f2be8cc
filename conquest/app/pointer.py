"""The pointer on the table, and what it does between a press and a release."""

from dataclasses import dataclass

from conquest.geometry.plane import Point
from conquest.picture.primitives import Picture
from conquest.picture.screen.layers import Place
from conquest.text import Report


@dataclass(frozen=True)
class Pointer:
    """`at` is on the table, in inches, and `pixel` on the table's surface. `reach` is the inches within
    which a handle counts as hit."""

    at: Point
    pixel: Point
    reach: float
    shift: bool = False
    alt: bool = False


class Drag:
    # The ids of what it moves bodily, which keeps up with the pointer however slow the rest of a frame is.
    held: frozenset[str] = frozenset()
    # False if it moves only the camera.
    changes_things = True

    def place_at(self, pointer: Pointer) -> Place:
        """Roughly where that would be. It must be quick, and read nothing that a frame changes."""
        return pointer.at, 0.0

    def move(self, pointer: Pointer) -> None:
        """The pointer is here now."""

    def drop(self, pointer: Pointer) -> None:
        """Released, after a last `move`."""

    def cancel(self) -> None:
        """Given up with Esc. Any preview of the table is taken back for it."""

    def turn(self, degrees: float) -> bool:
        """Q or E during the drag. True if taken; otherwise the tool gets it."""
        return False

    def picture(self) -> Picture:
        return []

    def report(self) -> Report | None:
        """A ruling on dropping here, which the panel shows in place of the tool's."""
        return None
