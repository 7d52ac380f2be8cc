"""One frame of the window: its parts, each in its place."""

import time

from pygame import FRect

from conquest.drawing.primitives import Picture
from conquest.drawing.things import highlight
from conquest.drawing.view import Bounds
from conquest.model import Battlefield, Regiment
from conquest.play.picking import thing_at
from conquest.rendering.focus import focus_picture
from conquest.rendering.names import name_label
from conquest.rendering.reserves import extent
from conquest.rulings.measures.picture import measure_picture
from conquest.widgets.pen import Pen
from conquest.widgets.report import draw_updating
from conquest.widgets.ui import Region
from conquest.window.app import App
from conquest.window.panels import menu, palette, side_panel, status_bar, toast, top_bar
from conquest.window.panels.table_painting import Subject, TablePainting
from conquest.window.pointer import Drag
from conquest.window.table_input import TableInput

_TOP = 44
_FOOT = 28
_PALETTE = 176
_SIDEBAR = 300
_PANEL = 320
# Seconds for which a drag's picture may wait for a slow ruling.
_LONGEST_WAIT = 0.1


class Frame:
    """A drag goes one position at a time: its ruling, a whole frame, its painting, and on to the newest.

    While workers are busy, a frame only shifts what the drag holds. They take turns, as Python runs two at
    once more slowly than one after the other.
    """

    def __init__(self, app: App, table_input: TableInput) -> None:
        self._app, self._input = app, table_input
        self.table = TablePainting(app.background)
        # Whether the side panel is of the position that the table is in, and not marked as out of date.
        self.panel_is_fresh = True
        self._extent: tuple[Battlefield, Bounds] | None = None
        self._area = FRect()
        self._drawn_at = self._painting_asked_at = 0.0
        self._awaits_ruling = self._shows_verdict = False

    def follow_drag(self) -> bool:
        """The quick frame for a mouse move. False if a whole one is due."""
        app, background = self._app, self._app.background
        if app.drag is None or time.monotonic() > self._drawn_at + _LONGEST_WAIT:
            return False
        self._mark_if_ahead()
        has_stopped = time.monotonic() >= self._input.stops_at
        if self._input.is_ahead and (has_stopped or not (self._awaits_ruling or background.advance())):
            # The verdict for where the pointer has stopped goes before all other work.
            background.withdraw_requests()
            background.begin_frame(in_drag=True)
            self._input.catch_up()
            self._awaits_ruling, self._painting_asked_at = True, time.monotonic()
            app.shown_report()
            if not has_stopped:
                app.tool.picture()
        if app.drag is None or not background.advance():
            return False
        app.ui.wake_at = self._drawn_at + _LONGEST_WAIT
        self._shift_held(app.drag)
        return True

    def _shift_held(self, drag: Drag) -> None:
        pen = self._app.ui.pen
        area = pen.pixels(self._area).clip(pen.surface.get_rect())
        # Buttons and notes that lie on the table stay on top.
        boxes = filter(None, (box.clip(area) for box in pen.boxes))
        covers = [(pen.surface.subsurface(box).copy(), box) for box in boxes]
        self.table.shift_held(pen.surface.subsurface(area), drag.place_at(self._input.pointer()))
        pen.surface.blits(covers)

    def _mark_if_ahead(self) -> None:
        drag = self._app.drag
        if (
            self._input.is_ahead
            and drag
            and drag.changes_things
            and self._shows_verdict
            and self.panel_is_fresh
        ):
            self.panel_is_fresh = False
            side_panel.mark_updating(self._app)

    def draw(self, pen: Pen) -> bool:
        """False if the frame was laid out by the last one's sizes, and must be drawn again."""
        app, ui = self._app, self._app.ui
        if not self._awaits_ruling:
            self._input.catch_up()
        ui.begin(pen)
        app.background.begin_frame(in_drag=app.drag is not None)
        width, height = pen.bounds.size
        left = _SIDEBAR if app.workspace.sidebar else _PALETTE if app.tool.has_palette else 0
        middle = height - _TOP - _FOOT
        area = self._area = FRect(left, _TOP, width - left - _PANEL, middle)
        # The panels go first, as the table lights up what the pointer is on in them.
        if left:
            palette.draw(app, FRect(0, _TOP, left, middle))
        self.panel_is_fresh = side_panel.draw(app, FRect(area.right, _TOP, _PANEL, middle))
        self._shows_verdict = bool(app.shown_report() or (app.drag and app.drag.report()))
        self._mark_if_ahead()
        self._draw_table(area)
        top_bar.draw(app, FRect(0, 0, width, _TOP))
        status_bar.draw(app, FRect(0, area.bottom, width, _FOOT))
        menu.draw(app)
        if app.dialog:
            app.dialog.draw(ui)
        if not app.menu:
            toast.draw(app, area)
        ui.end()
        app.background.end_frame()
        self._drawn_at = time.monotonic()
        is_settled = ui.wake_at is None or ui.wake_at > time.monotonic()
        if not self.table.is_finished and app.background.is_complete:
            ui.wake_in(0)
        return is_settled

    def _draw_table(self, area: FRect) -> None:
        app, pen, preferences, drag = self._app, self._app.ui.pen, self._app.preferences, self._app.drag
        app.ui.add(Region("table", area))
        surface = pen.surface.subsurface(pen.pixels(area).clip(pen.surface.get_rect()))
        view = app.camera.frame(surface.get_size(), pen.scale, self._bounds())
        stale_before, focus = app.background.stale_results, self._focus()
        # Terrain is named where it is laid out or taught, and elsewhere only if it is concerned.
        labels = preferences.labels and (bool(focus) or app.tool.has_palette)
        overlay = [*focus, *self._overlay(), *([] if labels else self._pointed_name())]
        is_fresh = app.background.stale_results == stale_before
        held, moving = drag.held if drag else frozenset(), self._input.is_moving()
        subject = Subject(app.table, overlay, view, app.language, labels, preferences.grid, moving, held)
        now, pointer = time.monotonic(), self._input.pointer()
        can_wait = drag is not None and now < self._painting_asked_at + _LONGEST_WAIT
        self._awaits_ruling = can_wait and not app.background.is_complete
        if self._awaits_ruling:
            self.table.postpone()
        else:
            self._painting_asked_at = now
            held_at = drag.pictured_at(self._input.dragged_to or pointer) if drag and held else None
            self.table.request(surface, subject, held_at)
        is_fresh &= self.table.draw(surface, subject, drag.place_at(pointer) if drag and held else None)
        # In a drag the panel's mark is enough, and a second would flicker.
        if not is_fresh and (self.panel_is_fresh and not drag):
            draw_updating(pen, area.topright)
        with pen.clipped(area):
            app.tool.paint(area)

    def _bounds(self) -> Bounds:
        """Of the table before any drag, so that the view keeps still under the pointer."""
        table = self._app.open_table.table
        if self._extent is None or self._extent[0] is not table:
            self._extent = table, extent(table)
        return self._extent[1]

    def _overlay(self) -> Picture:
        app, table = self._app, self._app.table
        return [
            *(primitive for hook in app.hooks.overlay for primitive in hook()),
            *(primitive for measure in table.measures for primitive in measure_picture(table, measure)),
            *([] if app.workspace.concealed else app.tool.picture()),
            *highlight(table, tuple(id_ for id_ in app.pointed if id_ in table.things)),
            *app.tool.guides(),
            *(app.drag.picture() if app.drag else []),
        ]

    def _pointed_name(self) -> Picture:
        app = self._app
        under = app.pointer and not app.drag and thing_at(app.table, app.pointer.at)
        return [name_label(app.table, under)] if under and not isinstance(under, Regiment) else []

    def _focus(self) -> Picture:
        """Dims what is not in the ruling, selected or pointed at. A lesson dims nothing."""
        app = self._app
        report = app.shown_report() if app.at_home else None
        if not (report and report.reasons and report.ids):
            return []
        under = app.pointer and thing_at(app.table, app.pointer.at)
        return focus_picture(
            app.table, {*report.ids, *app.workspace.selection, *([under.id] if under else [])}
        )
