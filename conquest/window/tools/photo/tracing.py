"""The second step with a photograph: setting regiments and terrain down on it."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.primitives import Mark, Picture
from conquest.geometry.plane import Point
from conquest.model import Inches, Message, Piece, Regiment, RegimentType, Value, edits, limits
from conquest.model.regiment import nearest_files
from conquest.positions.photo.accuracy import two_click_error
from conquest.positions.taping import LEAST_APART, Taped, taped
from conquest.setup.new_things import one_rank
from conquest.setup.sheet.setting_out import landmarks
from conquest.terms import term
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.pointer import Drag, Pointer
from conquest.window.tool import Tool
from conquest.window.tools.common import fitting
from conquest.window.tools.common.magnifier import draw_magnifier
from conquest.window.tools.common.sides import draw_sides
from conquest.window.tools.photo.loader import PhotoLoader


class TracingStep(Tool):
    """Two clicks set down a new regiment, or move the selected thing."""

    name = "photo"

    def __init__(self, app: App, loader: PhotoLoader) -> None:
        super().__init__(app)
        self._loader = loader
        self._type = RegimentType.INFANTRY
        self._placing = False
        # The id of what the clicks move, if it is not a new regiment.
        self._moving: str | None = None
        self._first: Point | None = None
        # What was set down last, and the two clicks that did it.
        self._last: tuple[Taped, Point, Point] | None = None

    def start(self) -> None:
        self._arm(False)

    def hint(self) -> Value:
        if not self._placing:
            return Message("photo.tracing")
        if isinstance(self._moved(), Piece):
            return Message("photo.click_letter", letter=fitting.LETTERS[self._first is not None])
        return Message("photo.click_right" if self._first else "photo.click_left")

    def controls(self, column: Column) -> None:
        app, thing = self.app, fitting.subject(self.app)
        column.heading(Message("term.regiments"))
        draw_sides(column, "photo.side", app.palette_side, partial(setattr, app, "palette_side"))
        self._draw_roll(column)
        types = {kind: term(kind) for kind in RegimentType}
        column.choice("photo.type", types, self._type, partial(setattr, self, "_type"), per_row=3)
        if self._placing:
            column.button(Message("photo.stop"), partial(self._arm, False))
        else:
            column.button(Message("photo.place"), partial(self._arm, True), primary=True)
        if thing and app.workspace.can_move(thing):
            self._draw_selected(column, thing)
        column.heading(Message("term.terrain"))
        column.button(Message("photo.trace"), partial(app.use, "outline"))

    def guides(self) -> Picture:
        if not self._placing:
            return super().guides()
        table, moved, pointer = self.app.table, self._moved(), self.app.pointer
        picture = fitting.lettered(landmarks(table, moved)) if isinstance(moved, Piece) else []
        if self._first and pointer and math.dist(self._first, pointer.at) >= LEAST_APART:
            picture += fitting.ghost(table, self._fit(self._first, pointer.at))
        return [*picture, Mark(self._first, "cross", theme.WHITE)] if self._first else picture

    def paint(self, area: FRect) -> None:
        pointer, raster = self.app.pointer, self._loader.raster
        if self._placing and pointer and raster:
            draw_magnifier(self.app, area, raster, self.app.camera.view.to_table(pointer.pixel), self._first)

    def on_press(self, pointer: Pointer) -> Drag | None:
        return None if self._placing else super().on_press(pointer)

    def on_click(self, pointer: Pointer) -> None:
        if not self._placing:
            super().on_click(pointer)
        elif self._first is None:
            self._first = pointer.at
        elif math.dist(self._first, pointer.at) >= LEAST_APART:
            self._set_down(self._fit(self._first, pointer.at).thing, self._first, pointer.at)
            self._arm(self._moving is None)

    def cancel(self) -> None:
        if self._first:
            self._first = None
        elif self._placing:
            self._arm(False)
        else:
            super().cancel()

    def _arm(self, placing: bool, moving: str | None = None) -> None:
        self._placing, self._moving, self._first = placing, moving, None

    def _moved(self) -> Regiment | Piece | None:
        table = self.app.table
        waiting = table.waiting.get(self._moving or "")
        thing = waiting.regiment if waiting else table.things.get(self._moving or "")
        return thing if isinstance(thing, Regiment | Piece) and self.app.workspace.can_move(thing) else None

    def _fit(self, left: Point, right: Point) -> Taped:
        table = self.app.table
        thing = self._moved() or one_rank(table, self._type, self.app.palette_side, math.dist(left, right))
        return taped(table, thing, left, right)

    def _set_down(self, thing: Regiment | Piece, left: Point, right: Point) -> None:
        fit = taped(self.app.table, thing, left, right)
        fit = replace(fit, thing=replace(fit.thing, error=self._error(fit, left, right) or thing.error))
        fitting.set_down(self.app, fit)
        self._last = replace(fit, thing=fitting.subject(self.app) or thing), left, right

    def _error(self, fit: Taped, left: Point, right: Point) -> float:
        return two_click_error(self._loader.layers, self.app.table, fit, (left, right), self._loader.slip())

    def _draw_roll(self, column: Column) -> None:
        """The side's regiments by name, since one's old place may be far out of view."""
        table, side = self.app.table, self.app.palette_side
        regiments = [*table.regiments, *(recruit.regiment for recruit in table.tray if recruit.type_known)]
        names = {
            regiment.id: regiment.label
            for regiment in regiments
            if regiment.side == side and self.app.workspace.can_move(regiment)
        }
        if names:
            column.note(Message("photo.roll"))
            column.choice("photo.regiment", names, self._moving or "", partial(self._arm, True), per_row=2)
            column.note(Message("photo.new"))

    def _draw_selected(self, column: Column, thing: Regiment | Piece) -> None:
        column.heading(thing.label)
        buttons = [Button(Message("photo.move"), partial(self._arm, True, thing.id))]
        if isinstance(thing, Regiment):
            change = partial(self._set_stands, thing)
            column.count(Message("term.stands"), thing.stands, change, (1, limits.STANDS))
        if thing.error:
            column.row(Message("photo.thing_error"), Inches(thing.error))
        if self._last and _same_place(self._last[0].thing, thing):
            _, left, right = self._last
            use_files = partial(self._use_files, thing, left, right)
            fitting.draw_fit(column, taped(self.app.table, thing, left, right), use_files)
            buttons.append(Button(Message("photo.turn_round"), partial(self._set_down, thing, right, left)))
        column.buttons(*buttons)

    def _set_stands(self, regiment: Regiment, stands: int) -> None:
        files = nearest_files(stands + len(regiment.on_foot), regiment.files)
        table, changed = self.app.table, replace(regiment, stands=stands, files=files)
        if regiment.error:
            # More ranks reach further from the corners that were clicked.
            front = landmarks(table, regiment)
            fit = replace(taped(table, regiment, *front), thing=changed)
            changed = replace(changed, error=max(regiment.error, self._error(fit, *front)))
        self.app.edit(edits.Place((changed,)))

    def _use_files(self, thing: Regiment | Piece, left: Point, right: Point, files: int) -> None:
        if isinstance(thing, Regiment):
            self._set_down(replace(thing, files=files), left, right)


def _same_place(first: Regiment | Piece, second: Regiment | Piece) -> bool:
    return (first.id, first.at, first.facing) == (second.id, second.at, second.facing)
