"""Tracing the club's pieces into its cupboard, from a photograph of them beside a sheet of paper."""

from functools import partial

import shapely

from conquest.drawing import theme
from conquest.drawing.primitives import Label, Line, Mark, Picture, Stroke
from conquest.drawing.raster import Raster
from conquest.game.open_table import OpenTable
from conquest.geometry.plane import Point
from conquest.model import BadInput, Battlefield, Inches, Message, Piece, Value
from conquest.positions.photo.edges import EdgeFit
from conquest.positions.photo.paper import PAPERS, by_paper, traced
from conquest.setup.cupboard import added
from conquest.setup.new_things import named
from conquest.setup.sheet.words import piece_extent
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.dialogs.cupboard import keep_cupboard
from conquest.window.tools.photo.loader import on_plane
from conquest.window.tools.photo.marking import Marking
from conquest.window.workspace import Workspace

# Inches. A piece that may be further out than this is worth checking with a tape.
_GOOD_ENOUGH = 0.5


def tracing_workspace(app: App, raster: Raster, focal: float | None) -> Workspace:
    """One of its own, so that the user's table is left alone."""
    step = PieceTracing(app, raster, focal)
    table = OpenTable(Battlefield(name=named(Message("cupboard.title"))))
    return Workspace(table, step.name, tools={step.name: step}, allowed_tools=(step.name,))


class PieceTracing(Marking):
    """The first four `pixels` are the paper's corners, and the rest go round the piece in hand."""

    name = "pieces"

    def __init__(self, app: App, raster: Raster, focal: float | None) -> None:
        super().__init__(app, raster, self._back_to_cupboard)
        self._focal, self._paper, self._kind = focal, "a4", next(iter(app.presets.pieces))
        self._done: list[tuple[Piece, list[Point], float]] = []

    def hint(self) -> Value:
        if len(self.pixels) < 4:
            return Message("cupboard.click_paper", number=len(self.pixels) + 1)
        return Message("cupboard.click_piece")

    def panel(self, column: Column) -> None:
        fit = self._fit()
        column.title(Message("cupboard.tracing"))
        column.prompt(*((fit, theme.BAD) if isinstance(fit, Message) else (self.hint(), theme.GOOD)))
        if len(self.pixels) <= 4 and not self._done:
            papers = {paper: Message(f"sheet.paper.{paper}") for paper in PAPERS}
            column.choice("cupboard.paper", papers, self._paper, partial(setattr, self, "_paper"))
        if isinstance(fit, EdgeFit):
            column.heading(Message("cupboard.kind"))
            kinds = {id_: preset.label for id_, preset in self.app.presets.pieces.items()}
            column.choice("cupboard.kind", kinds, self._kind, partial(setattr, self, "_kind"), per_row=3)
            column.button(
                Message("cupboard.keep"), self.finish if len(self.pixels) > 6 else None, primary=True
            )
        else:
            column.note(Message("cupboard.taking"))
        column.buttons(
            Button(Message("points.back"), self.take_back if self.pixels else None),
            Button(Message("button.done"), self.cancel),
        )
        for piece, _, error in reversed(self._done):
            size = Message("cupboard.within", size=piece_extent(piece), error=Inches(round(error + 0.05, 1)))
            column.row(piece.label, size, theme.WARN if error > _GOOD_ENOUGH else theme.MUTED)
        if any(error > _GOOD_ENOUGH for *_, error in self._done):
            column.note(Message("cupboard.check"), theme.WARN)

    def add(self, pixel: Point) -> None:
        self.pixels.append(pixel)

    def on_mark(self, index: int, pixel: Point) -> None:
        """A piece's corner may be close to the last, or to the paper's."""
        if index == 4 and len(self.pixels) > 6:
            self.finish()
        elif len(self.pixels) >= 4:
            self.add(pixel)

    def finish(self) -> None:
        if len(self.pixels) > 6 and isinstance(fit := self._fit(), EdgeFit):
            shape, error = traced(fit, self.pixels[4:])
            piece = added(self.app.cupboard, self.app.presets.pieces[self._kind], shape)
            keep_cupboard(self.app, {**self.app.cupboard, piece: 1})
            self._done.append((piece, self.pixels[4:], error))
            del self.pixels[4:]

    def marks(self) -> Picture:
        paper, ring = (tuple(map(on_plane, part)) for part in (self.pixels[:4], self.pixels[4:]))
        picture: Picture = [Mark(point, "ring", theme.GOOD, 9) for point in (*paper, *ring[:1])]
        picture += [
            Line(ring, Stroke(theme.WHITE, 2)),
            *(Mark(point, "square", theme.WHITE) for point in ring),
        ]
        for piece, pixels, _ in self._done:
            points = tuple(map(on_plane, pixels))
            middle = shapely.MultiPoint(points).centroid
            picture.append(Line((*points, points[0]), Stroke(theme.GOOD, 2)))
            picture.append(Label((middle.x, middle.y), piece.label, theme.TEXT, theme.PLATE))
        return picture

    def _fit(self) -> EdgeFit | Message | None:
        if len(corners := tuple(self.pixels[:4])) < 4:
            return None
        slip = max(self.slips.get(corner, 0) for corner in corners)
        try:
            return self.app.background.fresh(
                self, by_paper, corners, self.photo_size, self._focal, self._paper, slip
            )
        except BadInput as error:
            return error.messages[0]

    def _back_to_cupboard(self) -> None:
        self.app.visit(self.app.home)
        self.app.run("cupboard")
