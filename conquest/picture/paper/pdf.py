"""Primitives and text as a vector PDF. Lengths are points from the top left of the page."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from conquest.geometry.plane import Array, Point
from conquest.model import Battlefield, Language
from conquest.picture.flatten import Fill, Paths, flattened
from conquest.picture.labels.placing import Placed, leader_lines, placed_labels
from conquest.picture.lettering import Run, printable, runs
from conquest.picture.painter import Frame
from conquest.picture.primitives import Area, Colour, Label, Primitive
from conquest.picture.raster import Underlay
from conquest.picture.scene import scene, shapes_of
from conquest.picture.theme import GRASS
from conquest.picture.view import View

if TYPE_CHECKING:
    from fpdf.drawing import PaintedPath

A4 = (595.28, 841.89)

_PHOTO_PIXELS = 2
# How far the baseline lies below the middle of a line, in text sizes.
_BASELINE = 0.37


class Pdf:
    """A `Painter` that starts with one blank page. `document` is the fpdf2 object, for anything else."""

    def __init__(self, title: str, language: Language, size: Point = A4) -> None:
        from fpdf import FPDF

        self.language = language
        self.document = FPDF(unit="pt", format=size)
        self.document.set_auto_page_break(False)
        self.document.set_title(printable(title))
        self.document.set_lang(language)
        self.new_page()

    def new_page(self) -> None:
        self.document.add_page()

    def as_bytes(self) -> bytes:
        from conquest.picture.paper.pdf_fonts import finished

        return finished(self.document)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return sum(self._take_up(run, size) for run in runs(text, bold))

    def text(self, at: Point, text: str, size: float, colour: Colour, bold: bool = False) -> None:
        self.document.set_text_color(*colour[:3])
        left = at[0]
        for run in runs(text, bold):
            width = self._take_up(run, size)
            self.document.text(left, at[1] + _BASELINE * size, run.text)
            left += width

    def _take_up(self, run: Run, size: float) -> float:
        """Change to the run's font, and give its width."""
        from conquest.picture.paper.pdf_fonts import use_font

        use_font(self.document, run.font, size)
        return self.document.get_string_width(run.text)

    def plate(self, box: Frame, colour: Colour, radius: float = 0.0) -> None:
        with self._path() as path:
            path.style.fill_color, path.style.stroke_color = _code(colour), None
            path.rectangle(*box, radius, radius)

    def paint(self, picture: Sequence[Primitive], view: View, corner: Point = (0, 0)) -> None:
        labels = placed_labels(picture, view, self.language)
        self._paint([*picture, *leader_lines(labels, view)], labels, view, corner)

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
        """As `paint`, for the table as the window shows it. The paper is left bare round its edges."""
        whole = scene(table, view, self.language, overlay, labels=labels, grid=grid)
        self._paint([Area(table.area, GRASS)], [], view, corner)
        for photo in (item for item in overlay if isinstance(item, Underlay)):
            self._lay(photo, view, corner)
        self._paint(shapes_of(whole), whole.labels, view, corner)

    def _lay(self, photo: Underlay, view: View, corner: Point) -> None:
        """The part of the photograph that is in view, at a resolution fit to print."""
        size = view.size[0] * _PHOTO_PIXELS, view.size[1] * _PHOTO_PIXELS
        if shown := photo.raster.part(replace(view, size=size, zoom=view.zoom * _PHOTO_PIXELS)):
            image, start = shown
            x, y, width, height = (pixels / _PHOTO_PIXELS for pixels in (*start, *image.size))
            with self.document.local_context(fill_opacity=photo.opacity):
                self.document.image(image, corner[0] + x, corner[1] + y, width, height)

    def _paint(self, picture: Iterable[Primitive], labels: list[Placed], view: View, corner: Point) -> None:
        with self.document.rect_clip(*corner, *view.size):
            for primitive in picture:
                if not isinstance(primitive, Label):
                    for shape in flattened(primitive, view):
                        self._draw(shape, corner)
        for placed in labels:
            label, box = (
                placed.label,
                placed.box._replace(x=placed.box.x + corner[0], y=placed.box.y + corner[1]),
            )
            if label.background:
                self.plate(box, label.background, box.h / 2)
            left = box.centre[0] - self.width(placed.text, placed.pixels, label.bold) / 2
            self.text((left, box.centre[1]), placed.text, placed.pixels, label.colour, label.bold)

    @contextmanager
    def _path(self) -> Iterator["PaintedPath"]:
        """As fpdf2's `new_path`, without its deep copy, which takes longer than all else on a map."""
        from fpdf.drawing import PaintedPath

        with self.document.drawing_context() as context:
            yield (path := PaintedPath())
            context.add_item(path, clone=False)

    def _draw(self, shape: Fill | Paths, corner: Point) -> None:
        with self._path() as path:
            style = path.style
            style.auto_close = False
            if isinstance(shape, Fill):
                style.fill_color, style.stroke_color = _code(shape.colour), None
                runs = [
                    _wound(ring, index > 0) for rings in shape.polygons for index, ring in enumerate(rings)
                ]
            else:
                style.fill_color, style.stroke_color = None, _code(shape.colour)
                style.stroke_width, style.stroke_join_style = shape.width, "round"
                runs = list(shape.points)
            for run in runs:
                first, *rest = (run + corner).round(2).tolist()
                path.move_to(*first)
                for point in rest:
                    path.line_to(*point)
                if isinstance(shape, Fill) or shape.closed:
                    path.close()


def _code(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def _wound(ring: Array, hole: bool) -> Array:
    """Holes run against outer rings, so that overlapping polygons fill as one and holes stay open."""
    x, y = ring.T
    return ring if (x @ np.roll(y, 1) > y @ np.roll(x, 1)) == hole else ring[::-1]
