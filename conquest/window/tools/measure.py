"""Measure: a ruler, the closest distance between two things, and range rings."""

from dataclasses import replace
from functools import partial

from conquest.drawing import theme
from conquest.drawing.primitives import Area, Picture, Stroke
from conquest.model import Anchor, Distance, Measure, Message, Ring, Value, edits, limits
from conquest.play.picking import thing_at
from conquest.play.transform import tidy
from conquest.report import Report
from conquest.rulings.measures.picture import measure_picture
from conquest.rulings.measures.report import measure_length, measure_name, measure_report
from conquest.widgets.column import Column
from conquest.window.editing.snapping import snapped_point
from conquest.window.pointer import Drag, Pointer
from conquest.window.tool import Tool

_MODES = ("closest", "ruler", "ring")


class Measuring(Tool):
    name = "measure"
    modes = ("play", "settle", "setup")
    has_palette = False
    _mode = "closest"
    _radius = 12.0
    _taken: Measure | None = None
    # The first of two clicks.
    _start: Anchor | None = None

    @property
    def _measure(self) -> Measure | None:
        """The measure in hand, unless something that it hangs on has gone."""
        if self._taken is None or not all(map(self._exists, self._taken.anchors)):
            return None
        return self._taken

    def hint(self) -> Value:
        return Message(f"measure.{self._mode}.hint")

    def report(self) -> Report | None:
        return measure_report(self.app.table, self._measure) if self._measure else None

    def picture(self) -> Picture:
        return measure_picture(self.app.table, self._measure, theme.GOOD) if self._measure else []

    def guides(self) -> Picture:
        table, pointer = self.app.table, self.app.pointer
        anchors = [
            *(self._measure.anchors if self._measure else ()),
            *([self._anchor(pointer)] if pointer else ()),
        ]
        stroke = Stroke(theme.faded(theme.WHITE, 170))
        return [
            Area(table.outline(table.things[id_]), stroke=stroke) for id_ in anchors if isinstance(id_, str)
        ]

    def controls(self, column: Column) -> None:
        column.choice(
            "measure.mode",
            {mode: Message(f"measure.{mode}.name") for mode in _MODES},
            self._mode,
            self._set_mode,
        )
        if self._mode == "ring":
            column.number(Message("measure.radius"), self._radius, self._set_radius, (0.1, limits.REACH[1]))
        can_pin = self._measure and self._measure not in self.app.table.measures
        column.button(Message("measure.pin"), self._pin if can_pin else None, tip=Message("measure.pin.tip"))

    def options(self, column: Column) -> None:
        table = self.app.table
        if table.measures:
            column.heading(Message("measure.pinned"))
            column.note(Message("measure.unpin"))
        for measure in table.measures:
            name, length = measure_name(table, measure), measure_length(table, measure)
            column.row(name, length, on_click=partial(self._unpin, measure), id="measure.unpin")

    def on_click(self, pointer: Pointer) -> None:
        if self._mode == "ring":
            self._taken = Ring(self._anchor(pointer), self._radius)
        elif self._start is None:
            self._start, self._taken = self._anchor(pointer), None
        else:
            self.on_hover(pointer)
            self._start = None

    def on_hover(self, pointer: Pointer) -> None:
        if self._start is not None:
            self._taken = Distance(self._start, self._anchor(pointer))

    def on_press(self, pointer: Pointer) -> Drag | None:
        if self._mode == "ring":
            return super().on_press(pointer)
        self._start = self._anchor(pointer)
        return _Stretch(self)

    def cancel(self) -> None:
        self._start = self._taken = None

    def _anchor(self, pointer: Pointer) -> Anchor:
        thing = None if self._mode == "ruler" else thing_at(self.app.table, pointer.at)
        return thing.id if thing else tidy(snapped_point(pointer.at, pointer, self.app.preferences))

    def _exists(self, anchor: Anchor) -> bool:
        return not isinstance(anchor, str) or anchor in self.app.table.things

    def _set_mode(self, mode: str) -> None:
        self._mode = mode
        self.cancel()

    def _set_radius(self, radius: float) -> None:
        self._radius = radius
        if isinstance(self._taken, Ring):
            self._taken = replace(self._taken, radius=radius)

    def _pin(self) -> None:
        if self._measure:
            self.app.edit(edits.Pin(self._measure))
            self.cancel()

    def _unpin(self, measure: Measure) -> None:
        self.app.edit(edits.Pin(measure, pinned=False))


class _Stretch(Drag):
    """A drag does what two clicks do."""

    def __init__(self, tool: Tool) -> None:
        self._tool = tool

    def move(self, pointer: Pointer) -> None:
        self._tool.on_hover(pointer)

    def drop(self, pointer: Pointer) -> None:
        self._tool.on_click(pointer)

    def cancel(self) -> None:
        self._tool.cancel()
