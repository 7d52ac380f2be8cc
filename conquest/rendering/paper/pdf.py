"""Primitives and text as a vector PDF. Lengths are points from the top left of the page."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np

from conquest.drawing.flatten import Fill, Paths, flattened
from conquest.drawing.primitives import Area, Colour, Label, Primitive
from conquest.drawing.raster import Underlay
from conquest.drawing.theme import GRASS
from conquest.drawing.view import View
from conquest.geometry.plane import Array, Point
from conquest.model import Battlefield, Language
from conquest.rendering.labels import PlacedLabel, leader_lines, placed_labels
from conquest.rendering.lettering import printable, runs
from conquest.rendering.painter import PDF_PRODUCER, PaintBox
from conquest.rendering.scene import scene, shapes_of

A4 = (595.28, 841.89)

_PHOTO_PIXELS = 2
# How far the baseline lies below the middle of a line, in text sizes.
_BASELINE = 0.37
# A quarter circle as a Bézier curve, from each corner of a box in turn, in radii.
_BEND = np.array([1j, 0.448j, 0.448, 1])
_BENDS = np.array([_BEND * 1j**turn for turn in range(4)]).view(float).reshape(4, 4, 2)


class Pdf:
    """A `Painter` that starts with one blank page. `document` is the fpdf2 object, for anything else."""

    def __init__(self, title: str, language: Language, size: Point = A4) -> None:
        from fpdf import FPDF

        from conquest.rendering.paper.pdf_fonts import added_font

        self.language = language
        self.document = FPDF(unit="pt", format=size)
        self.document.set_auto_page_break(False)
        self.document.set_title(printable(title))
        self.document.set_lang(language)
        self.document.set_producer(PDF_PRODUCER)
        # A font is added when it is first needed, as each is slow to read.
        self._font = cache(partial(added_font, self.document))
        self.new_page()

    def new_page(self) -> None:
        self.document.add_page()

    def as_bytes(self) -> bytes:
        from conquest.rendering.paper.pdf_fonts import finished

        return finished(self.document)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return sum(self._font(run.font).get_text_width(run.text, size, None)[1] for run in runs(text, bold))

    def text(self, at: Point, text: str, size: float, colour: Colour, bold: bool = False) -> None:
        self.document.set_text_color(*colour[:3])
        left = at[0]
        for run in runs(text, bold):
            font = self._font(run.font)
            self.document.set_font(font.fontkey, "", size)
            self.document.text(left, at[1] + _BASELINE * size, run.text)
            left += font.get_text_width(run.text, size, None)[1]

    def plate(self, box: PaintBox, colour: Colour, radius: float = 0.0) -> None:
        self._write(_rounded(box, radius) + "f", colour)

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

    def _paint(
        self, picture: Iterable[Primitive], labels: list[PlacedLabel], view: View, corner: Point
    ) -> None:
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

    def _draw(self, shape: Fill | Paths, corner: Point) -> None:
        if isinstance(shape, Fill):
            rings = (_wound(ring, index > 0) for rings in shape.polygons for index, ring in enumerate(rings))
            self._write("".join(_traced(ring + corner, True) for ring in rings) + "f", shape.colour)
        else:
            lines = "".join(_traced(line, shape.closed) for line in shape.points + corner)
            self._write(f"{shape.width:.3f} w 0 J 1 j {lines}S", shape.colour)

    def _write(self, operators: str, colour: Colour) -> None:
        """Straight onto the page, from its top left. fpdf2's own paths take ten times as long."""
        ink = " ".join(f"{part / 255:.4f}" for part in colour[:3])
        whole = f"q 1 0 0 -1 0 {self.document.h:.2f} cm {ink} rg {ink} RG {operators} Q"
        if (opacity := colour[3] / 255) < 1:
            with self.document.local_context(fill_opacity=opacity, stroke_opacity=opacity):
                self.document._out(whole)
        else:
            self.document._out(whole)


def _traced(points: Array, closed: bool) -> str:
    steps = "%.2f %.2f m " + "%.2f %.2f l " * (len(points) - 1) + "h " * closed
    return steps % tuple(points.ravel().tolist())


def _rounded(box: PaintBox, radius: float) -> str:
    x, y, width, height = box
    if not (radius := min(radius, width / 2, height / 2)):
        return f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re "
    corners = np.array([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
    bends = "%.2f %.2f m " + " l ".join(["%.2f %.2f %.2f %.2f %.2f %.2f c %.2f %.2f"] * 4) + " l "
    points = (corners[:, None] + radius * _BENDS).reshape(-1, 2)
    return bends % (*points.ravel().tolist(), *points[0].tolist())


def _wound(ring: Array, hole: bool) -> Array:
    """Holes run against outer rings, so that overlapping polygons fill as one and holes stay open."""
    x, y = np.concatenate([ring[-1:], ring]).T
    return ring if (x[1:] @ y[:-1] > y[1:] @ x[:-1]) == hole else ring[::-1]
