"""What the screen, a PNG and a PDF can each be asked to paint."""

from collections.abc import Sequence
from typing import Protocol

from conquest.drawing.primitives import Colour, Primitive
from conquest.drawing.view import View
from conquest.geometry.plane import Point
from conquest.model import Battlefield

# Left, top, width and height.
Frame = tuple[float, float, float, float]


class Painter(Protocol):
    """Lengths are points from the top left. A view's pixels count as points too."""

    def text(self, at: Point, text: str, size: float, colour: Colour, bold: bool = False) -> None:
        """One line, with the middle of its left end on `at`."""

    def plate(self, box: Frame, colour: Colour, radius: float = 0.0) -> None:
        """A filled box."""

    def paint(self, picture: Sequence[Primitive], view: View, corner: Point = (0, 0)) -> None:
        """A picture, with the view's top left on `corner`."""

    def paint_table(
        self,
        table: Battlefield,
        overlay: Sequence[Primitive],
        view: View,
        corner: Point = (0, 0),
        *,
        labels: bool = True,
        grid: bool = True,
    ) -> None:
        """As `paint`, for the table with a picture on it."""
