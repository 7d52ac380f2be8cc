"""The pointer on the table, and what it does between a press and a release."""

from dataclasses import dataclass

from conquest.drawing.primitives import Picture
from conquest.geometry.plane import Point
from conquest.rendering.screen.layers import HeldAt
from conquest.report import Report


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
    # The ids of what it moves bodily. Each frame shifts those, however long the table takes to paint.
    held: frozenset[str] = frozenset()
    # False if no verdict can depend on it.
    changes_things = True

    def place_at(self, pointer: Pointer) -> HeldAt:
        """Roughly where the held things are now."""
        return pointer.at, 0.0

    def pictured_at(self, pointer: Pointer) -> HeldAt:
        """Where this frame's table and pictures have them, if those lag behind."""
        return self.place_at(pointer)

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
