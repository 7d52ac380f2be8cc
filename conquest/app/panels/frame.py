"""One frame of the window: its parts, each in its place."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import FRect, Rect

from conquest.app.answers import NotYet, if_ready
from conquest.app.app import App
from conquest.app.editing.picking import thing_at
from conquest.app.panels import menu, palette, side_panel, status_bar, toast, top_bar
from conquest.app.panels.table_picture import Asked, TablePicture
from conquest.model import Battlefield
from conquest.picture.focus import focus_picture
from conquest.picture.overlays.measures import measure_picture
from conquest.picture.primitives import Picture
from conquest.picture.things.reserves import extent
from conquest.picture.things.table import highlight
from conquest.picture.view import Bounds
from conquest.ui.pen import Pen
from conquest.ui.report import draw_updating
from conquest.ui.ui import Region

_TOP = 50
_FOOT = 28
_PALETTE = 176
_SIDEBAR = 300
_PANEL = 320
# With more regiments, the view keeps its last extent until a job has found the new one.
_CROWD = 200

# Told the side panel's pixels, as soon as they hold a whole verdict.
OnVerdict = Callable[[Rect], object]


class Frame:
    def __init__(self, app: App) -> None:
        self._app = app
        self.table = TablePicture()
        self.shows_verdict = False
        self._taking_part: set[str] = set()
        self._fitted: tuple[Battlefield, Bounds] | None = None

    def draw(self, pen: Pen, is_moving: Callable[[], bool], on_verdict: OnVerdict | None = None) -> bool:
        """False if the frame came out by stale sizes, and wants drawing again.

        Only a frame that is drawn off screen has an `on_verdict`.
        """
        app, ui, off_screen = self._app, self._app.ui, on_verdict is not None
        ui.begin(pen)
        app.answers.begin_frame(off_screen)
        width, height = pen.bounds.size
        left, middle = _SIDEBAR if app.workspace.sidebar else _PALETTE, height - _TOP - _FOOT
        area = FRect(left, _TOP, width - left - _PANEL, middle)
        # The panels go first, as the table lights up what the pointer is on in them.
        palette.draw(app, FRect(0, _TOP, left, middle))
        panel = FRect(area.right, _TOP, _PANEL, middle)
        self.shows_verdict = side_panel.draw(app, panel)
        if on_verdict and self.shows_verdict and app.answers.are_complete:
            on_verdict(pen.pixels(panel).clip(pen.surface.get_rect()))
        self._draw_table(area, is_moving(), off_screen)
        top_bar.draw(app, FRect(0, 0, width, _TOP))
        status_bar.draw(app, FRect(0, area.bottom, width, _FOOT))
        menu.draw(app)
        if app.dialog:
            app.dialog.draw(ui)
        if not app.menu:
            toast.draw(app, area)
        ui.end()
        app.answers.end_frame()
        settled = ui.wake_at is None or ui.wake_at > time.monotonic()
        if not self.table.is_finished:
            ui.wake_in(0)
        return settled

    def _draw_table(self, area: FRect, moving: bool, off_screen: bool) -> None:
        app, pen, preferences = self._app, self._app.ui.pen, self._app.preferences
        app.ui.add(Region("table", area))
        surface = pen.surface.subsurface(pen.pixels(area).clip(pen.surface.get_rect()))
        view = app.camera.frame(surface.get_size(), pen.scale, self._extent(app.open_table.table))
        held = app.drag.held if app.drag else frozenset()
        asked = Asked(
            app.table, self._overlay(), view, app.language, preferences.labels, preferences.grid, moving, held
        )
        if not self.table.draw(surface, asked, app.answers.patience / 2, off_screen):
            draw_updating(pen, area.topright)
        with pen.clipped(area), suppress(NotYet):
            app.tool.paint(area)

    def _extent(self, table: Battlefield) -> Bounds:
        """Of the table before any drag, so that the view keeps still under the pointer."""
        if self._fitted and self._fitted[0].size == table.size and len(table.regiments) > _CROWD:
            with suppress(NotYet):
                work = partial(extent, table)
                self._fitted = table, self._app.answers.get(table, "extent", work)
        elif self._fitted is None or self._fitted[0] is not table:
            self._fitted = table, extent(table)
        return self._fitted[1]

    def _overlay(self) -> Picture:
        app, table = self._app, self._app.table
        return [
            *self._focus(),
            *(primitive for hook in app.hooks.overlay for primitive in if_ready(hook) or []),
            *(primitive for measure in table.measures for primitive in measure_picture(table, measure)),
            *([] if app.workspace.concealed else if_ready(app.tool.picture) or []),
            *highlight(table, tuple(id_ for id_ in app.pointed if id_ in table.things)),
            *(if_ready(app.tool.guides) or []),
            *(app.drag.picture() if app.drag else []),
        ]

    def _focus(self) -> Picture:
        """What is selected or pointed at is named too. A lesson's text speaks of all that is on its table."""
        app = self._app
        # While a ruling is awaited the last one's focus stays, or the table would flash all through a drag.
        with suppress(NotYet):
            report = app.shown_report() if app.at_home else None
            self._taking_part = report.ids if report and report.reasons else set()
        if not self._taking_part:
            return []
        under = app.pointer and thing_at(app.table, app.pointer.at)
        ids = {*self._taking_part, *app.workspace.selection, *([under.id] if under else [])}
        return focus_picture(app.table, ids)
