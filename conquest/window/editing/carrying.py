"""Dragging things about the table, or onto it."""

from collections.abc import Sequence
from dataclasses import replace

import shapely

from conquest.drawing.primitives import Picture
from conquest.geometry.plane import Point
from conquest.i18n.catalogue import say
from conquest.model import Message, Recruit, Regiment, Thing, edits
from conquest.play import transform
from conquest.play.picking import garrison_at
from conquest.report import Report, Tone
from conquest.rulings.garrison.occupying import OccupyRuling, occupy
from conquest.rulings.garrison.report import occupy_report
from conquest.rulings.measures.picture import gaps_picture
from conquest.rulings.measures.rules import edge_gaps, neighbours
from conquest.rulings.move.entering import arrival_of, entry_pose
from conquest.window.app import App
from conquest.window.editing.snapping import snapped
from conquest.window.pointer import Drag, Pointer


class Carry(Drag):
    """The things follow the pointer, held at `grip`, or by their middle. They may be new to the table.

    A regiment dropped on a garrison occupies it.
    """

    def __init__(self, app: App, things: Sequence[Thing], grip: Point | None = None) -> None:
        self._app = app
        self._table = app.table
        self._things = list(things)
        self._grip = grip or transform.pivot(self._table, things)
        self.held = frozenset(thing.id for thing in things)
        self._pointer: Pointer | None = None
        self._placing = edits.Place(())
        self._occupation: OccupyRuling | None = None

    def move(self, pointer: Pointer) -> None:
        self._pointer = pointer
        moved = transform.shifted(
            self._things, (pointer.at[0] - self._grip[0], pointer.at[1] - self._grip[1])
        )
        preferences = self._app.preferences
        contact = preferences.snap_contact or self._app.tool.seeks_contact
        self._placing = edits.Place(tuple(snapped(self._table, moved, pointer, preferences, contact)))
        if isinstance(first := moved[0], Regiment) and len(moved) == 1 and self._comes_on(first, pointer):
            self._placing = edits.Place((first.placed(entry_pose(self._table, first, pointer.at)),))
        self._app.preview(self._placing)
        alone = len(moved) == 1 and isinstance(moved[0], Regiment)
        piece = garrison_at(self._app.table, pointer.at) if alone else None
        self._occupation = occupy(self._app.table, moved[0].id, piece.id) if piece else None

    def turn(self, degrees: float) -> bool:
        self._things = transform.turned(self._things, self._grip, degrees)
        if self._pointer:
            self.move(self._pointer)
        return True

    def picture(self) -> Picture:
        """The gaps that a tape would find. During a ruling they would only cover the answer."""
        table = self._app.table
        things = [table.things[thing.id] for thing in self._things if thing.id in table.things]
        if self._occupation or not (things and self._app.tool.lays_out):
            return []
        body = shapely.union_all([table.outline(thing) for thing in things])
        return gaps_picture(
            [*neighbours(table, body, {thing.id for thing in things}), *edge_gaps(table, body)]
        )

    def report(self) -> Report | None:
        return occupy_report(self._occupation) if self._occupation and not self._is_back_home() else None

    def drop(self, pointer: Pointer) -> None:
        if self._is_back_home():
            return
        moving_in = self._occupation and self._occupation.edit
        self._app.edit(edits.Several((self._placing, moving_in)) if moving_in else self._placing)
        self._app.select(*(thing.id for thing in self._things))
        if self._occupation:
            report = occupy_report(self._occupation)
            why = [reason.message for reason in report.reasons if report.tone is not Tone.GOOD]
            lines = (report.summary, *why)
            self._app.tell("\n".join(say(line, self._app.language) for line in lines), report.tone)

    def _comes_on(self, regiment: Regiment, pointer: Pointer) -> bool:
        """P8: one that is not on the table yet, held beyond an edge, waits there to march on."""
        table, was = self._table, self._table.things.get(regiment.id)
        is_off = regiment.id in table.waiting or (
            isinstance(was, Regiment) and was.at and arrival_of(table, was)
        )
        return bool(is_off) and not (pointer.alt or table.area.intersects(shapely.Point(pointer.at)))

    def _is_back_home(self) -> bool:
        """An occupier that is lifted and put back has not come in afresh (G5)."""
        holder = self._occupation and self._app.open_table.table.occupier(self._occupation.piece.id)
        return bool(holder and holder.id == self._things[0].id)


def carry_recruit(app: App, recruit: Recruit) -> Drag:
    """It stays in the tray until its type is known, as that sets the size of its stands."""
    if recruit.type_known:
        return Carry(app, [replace(recruit.regiment, at=(0.0, 0.0))])
    app.tell(Message("army.type_first", name=recruit.regiment.label), Tone.WARN)
    return Drag()
