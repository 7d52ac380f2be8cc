"""Tape: place a regiment or a piece by the distances of two corners from the table's edges."""

from dataclasses import replace
from functools import partial

from conquest.app.app import App
from conquest.app.tool import Tool
from conquest.app.tools.common import fitting
from conquest.geometry.plane import Point
from conquest.model import BadInput, Inches, Message, Piece, Regiment, Value, edits, limits
from conquest.picture import theme
from conquest.picture.primitives import Label, Line, Picture, Stroke
from conquest.setup.taping import Taped, landmarks, taped
from conquest.text import Tone
from conquest.ui.column import Column

# For x and then y, the edge at zero and the one opposite.
_EDGES = (("left", "right"), ("near", "far"))
_REACH = (0.0, limits.TABLE_SIDE[1])


class Tape(Tool):
    name = "tape"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._edges = [edges[0] for edges in _EDGES]
        # What has been typed, by thing, corner and edge.
        self._typed: dict[tuple[str, int, str], float] = {}

    def hint(self) -> Value:
        thing = fitting.subject(self.app)
        if thing is None:
            return super().hint()
        return Message("tape.regiment" if isinstance(thing, Regiment) else "tape.piece", thing=thing.label)

    def controls(self, column: Column) -> None:
        thing = fitting.subject(self.app)
        if thing is None:
            return
        if not self.app.workspace.can_move(thing):
            column.note(Message("editor.is_locked", name=thing.label), theme.WARN)
            return
        column.heading(Message("tape.edges"))
        for axis, edges in enumerate(_EDGES):
            names = {edge: Message(f"tape.edge.{edge}") for edge in edges}
            column.choice("tape.edge", names, self._edges[axis], partial(self._edges.__setitem__, axis))
        for corner, letter in enumerate(fitting.LETTERS):
            column.heading(
                Message(f"tape.front.{letter}")
                if isinstance(thing, Regiment)
                else Message("tape.point", letter=letter)
            )
            for edge in self._edges:
                key = thing.id, corner, edge
                column.number(
                    Message(f"tape.from.{edge}"),
                    self._typed.get(key),
                    partial(self._typed.__setitem__, key),
                    _REACH,
                    step=0.125,
                    on_clear=partial(self._typed.pop, key, None),
                    id=f"tape.{letter}.{edge}",
                )
        column.note(Message("tape.units"))
        fit = self._fit(thing)
        if isinstance(fit, Taped):
            fitting.draw_fit(column, fit, self._use_files)
        elif fit:
            column.text(fit, theme.BAD)
        label = Message("tape.apply_anyway" if isinstance(fit, Taped) and fit.warnings else "tape.apply")
        column.button(label, self._apply if isinstance(fit, Taped) else None, primary=True, id="tape.apply")

    def guides(self) -> Picture:
        thing, table = fitting.subject(self.app), self.app.table
        if thing is None:
            return super().guides()
        points = [self._point(thing, corner) for corner in (0, 1)]
        picture = [item for point in points if point for item in self._tapes(point)]
        if isinstance(fit := self._fit(thing), Taped):
            picture += fitting.ghost(table, fit)
            thing = fit.thing
        return fitting.lettered(landmarks(table, thing)) + picture

    def on_key(self, key: str) -> bool:
        if key == "return":
            self._apply()
        return key == "return"

    def _along(self, axis: int, length: float) -> float:
        """A coordinate from a distance to the chosen edge, or the reverse."""
        return length if self._edges[axis] == _EDGES[axis][0] else self.app.table.size[axis] - length

    def _point(self, thing: Regiment | Piece, corner: int) -> Point | None:
        x, y = (self._typed.get((thing.id, corner, edge)) for edge in self._edges)
        return None if x is None or y is None else (self._along(0, x), self._along(1, y))

    def _fit(self, thing: Regiment | Piece) -> Taped | Message | None:
        left, right = self._point(thing, 0), self._point(thing, 1)
        try:
            return taped(self.app.table, thing, left, right) if left and right else None
        except BadInput as error:
            return error.messages[0]

    def _tapes(self, point: Point) -> Picture:
        picture: Picture = []
        for axis, foot in enumerate(((self._along(0, 0), point[1]), (point[0], self._along(1, 0)))):
            middle = (foot[0] + point[0]) / 2, (foot[1] + point[1]) / 2
            picture.append(Line((foot, point), Stroke(theme.WARN, 1.2, dashed=True)))
            picture.append(Label(middle, Inches(self._along(axis, point[axis])), theme.WARN, theme.PLATE))
        return picture

    def _use_files(self, files: int) -> None:
        if isinstance(thing := fitting.subject(self.app), Regiment):
            self.app.edit(edits.Place((replace(thing, files=files),)))

    def _apply(self) -> None:
        thing = fitting.subject(self.app)
        if thing and self.app.workspace.can_move(thing) and isinstance(fit := self._fit(thing), Taped):
            fitting.set_down(self.app, fit)
            placed = Message("tape.placed", thing=thing.label)
            self.app.tell(
                fit.warnings[0] if fit.warnings else placed, Tone.WARN if fit.warnings else Tone.GOOD
            )


TOOL = Tape
