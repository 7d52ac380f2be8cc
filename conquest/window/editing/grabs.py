"""What a press takes hold of, whatever the tool: a thing, or the handle that turns the selection."""

import math

import numpy as np
import shapely

from conquest.drawing import theme
from conquest.drawing.primitives import Area, Label, Line, Mark, Picture, Stroke
from conquest.geometry.plane import Point, all_to_table, bearing, to_table
from conquest.model import Battlefield, Message, Regiment, Thing, Zone, edits
from conquest.play import transform
from conquest.play.picking import reserve_at, thing_at
from conquest.rendering.screen.layers import HeldAt
from conquest.window.app import App
from conquest.window.editing.carrying import Carry, carry_recruit
from conquest.window.editing.selection import changeable
from conquest.window.editing.snapping import snapped_angle
from conquest.window.pointer import Drag, Pointer

_STALK = 26
# The guides of so many selected things are worked out as a task.
_MANY = 200
SELECTED = Stroke(theme.WHITE, 2)


def grab(app: App, pointer: Pointer, lift_occupiers: bool = False) -> Drag | None:
    handle = _turn_handle(app.table, _turnable(app), app.camera.view.inches(_STALK))
    if handle and math.dist(handle[1], pointer.at) <= pointer.reach:
        return _Turn(app, pointer)
    thing = thing_at(app.table, pointer.at, pointer.reach / 2)
    if isinstance(thing, Regiment) and thing.garrison:
        if lift_occupiers and len(app.selection) < 2 and app.workspace.can_move(thing):
            app.select(thing.id)
            return Carry(app, [app.table.turned_out(thing)])
        thing = app.table.piece(thing.garrison)
    if thing is None:
        return (
            carry_recruit(app, recruit)
            if (recruit := reserve_at(app.table, pointer.at, pointer.reach))
            and app.workspace.can_move(recruit.regiment)
            else None
        )
    if thing.id not in app.workspace.selection:
        app.select(*(app.workspace.selection if pointer.shift else ()), thing.id)
    things = sorted(changeable(app), key=lambda other: other.id != thing.id)
    return Carry(app, things, pointer.at) if app.workspace.can_move(thing) else Drag()


def selection_guides(app: App) -> Picture:
    things, stalk = app.selection, app.camera.view.inches(_STALK)
    turnable = [] if isinstance(app.drag, Carry) else _turnable(app)
    if len(things) < _MANY:
        return _guides(app.table, things, turnable, stalk)
    return app.background.latest("guides", _guides, app.table, things, turnable, stalk) or []


def _guides(table: Battlefield, things: tuple[Thing, ...], turnable: list[Thing], stalk: float) -> Picture:
    picture: Picture = [Area(table.outline(thing), stroke=SELECTED, part_of=thing.id) for thing in things]
    if handle := _turn_handle(table, turnable, stalk):
        picture += [Line(handle, Stroke(theme.WHITE, 1)), Mark(handle[1], "dot", theme.WHITE, 7)]
        picture.append(Mark(handle[1], "dot", theme.ACCENT, 5))
    return picture


def _turnable(app: App) -> list[Thing]:
    things = [thing for thing in app.selection if thing.at and app.workspace.can_move(thing)]
    return [] if len(things) == 1 and isinstance(things[0], Zone) else things


def _turn_handle(table: Battlefield, things: list[Thing], stalk: float) -> tuple[Point, Point] | None:
    """The foot and the knob of a stalk that stands ahead of the selection."""
    if not things:
        return None
    pivot, facing = transform.pivot(table, things), transform.facing_of(things[0])
    corners = shapely.get_coordinates([table.outline(thing) for thing in things])
    ahead = float(np.max(all_to_table(corners - pivot, (0, 0), -facing)[:, 1]))
    return to_table((0, ahead), pivot, facing), to_table((0, ahead + stalk), pivot, facing)


class _Turn(Drag):
    def __init__(self, app: App, start: Pointer) -> None:
        self._app, self._things = app, _turnable(app)
        self._pivot = transform.pivot(app.table, self._things)
        self._start = self._facing = transform.facing_of(self._things[0])
        self._offset = bearing(self._pivot, start.at) - self._start
        self.held = frozenset(thing.id for thing in self._things)

    def place_at(self, pointer: Pointer) -> HeldAt:
        return self._pivot, bearing(self._pivot, pointer.at)

    @property
    def _turning(self) -> edits.Place:
        return edits.Place(tuple(transform.turned(self._things, self._pivot, self._facing - self._start)))

    def move(self, pointer: Pointer) -> None:
        self._facing = snapped_angle(
            bearing(self._pivot, pointer.at) - self._offset, pointer, self._app.preferences
        )
        self._app.preview(self._turning)

    def drop(self, pointer: Pointer) -> None:
        self._app.edit(self._turning)

    def picture(self) -> Picture:
        return [
            Label(self._pivot, Message("editor.degrees", degrees=self._facing % 360), theme.TEXT, theme.PLATE)
        ]
