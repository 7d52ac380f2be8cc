"""What the screen, a PNG and a PDF can each be asked to paint, and saving the result."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from conquest.drawing.primitives import Colour, Primitive
from conquest.drawing.view import View
from conquest.files.disk import AnyPath
from conquest.files.overwriting import write_output
from conquest.geometry.plane import Point
from conquest.model import Battlefield

# Left, top, width and height.
PaintBox = tuple[float, float, float, float]


class Painter(Protocol):
    """Lengths are points from the top left. A view's pixels count as points too."""

    def text(self, at: Point, text: str, size: float, colour: Colour, bold: bool = False) -> None:
        """One line, with the middle of its left end on `at`."""

    def plate(self, box: PaintBox, colour: Colour, radius: float = 0.0) -> None:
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


# The case of its letters makes this a private PNG chunk, which any program that edits the picture drops.
PNG_CHUNK = b"cqSB"
PDF_PRODUCER = "Conquest Sandbox"


def save_drawing(path: AnyPath, data: bytes, inputs: Iterable[AnyPath] = ()) -> None:
    write_output(path, data, inputs=inputs, is_ours=_is_ours)


def _is_ours(old: bytes) -> bool:
    if old.startswith(b"\x89PNG"):
        return PNG_CHUNK in old[:64]
    # A reader that adds notes to a PDF either names itself as the producer, or appends a second end.
    return f"/Producer ({PDF_PRODUCER})".encode() in old and old.count(b"%%EOF") == 1
