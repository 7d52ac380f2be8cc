"""What a tool is. Left alone, each method does what suits most tools."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar

from conquest.app.answers import if_ready
from conquest.app.app import App
from conquest.app.editing import grabs, selection
from conquest.app.pointer import Drag, Pointer
from conquest.app.responder import Responder
from conquest.geometry.plane import Point
from conquest.model import Message
from conquest.picture.primitives import Picture
from conquest.text.report import without_odds
from conquest.ui.column import Column
from conquest.ui.report import draw_details, draw_verdict

_T = TypeVar("_T")


class Tool(Responder):
    """Its title and hint are the catalogue keys `tool.<name>` and `tool.<name>.hint`.

    A tool is made anew for each table that is opened. Undo and deletion happen behind its back, so it keeps
    ids, and looks them up in `app.table` each time.
    """

    def __init__(self, app: App) -> None:
        self.app = app

    def kept(self, key: Hashable, work: Callable[[], _T]) -> _T:
        """The result of the work, done once for this table and this key.

        It runs as a job, so it must not touch the window. While it is slow in coming this raises `NotYet`,
        and the window says so in place of whatever asked. A lesson's table is small, and is waited for.
        """
        app = self.app
        return app.answers.get(app.table, (self, key), work, wait=not app.at_home)

    def kept_if_ready(self, key: Hashable, work: Callable[[], _T]) -> _T | None:
        """As `kept`, for what the rest can be shown without."""
        return if_ready(partial(self.kept, key, work))

    def guides(self) -> Picture:
        return grabs.selection_guides(self.app)

    def panel(self, column: Column) -> None:
        """The right-hand panel: the verdict, `controls`, the reasons, then `options`."""
        report = self.app.shown_report()
        if report:
            draw_verdict(column, report)
        else:
            column.title(Message(f"tool.{self.name}"))
            if not self.app.workspace.concealed:
                column.text(self.hint())
        self.controls(column)
        if report:
            # A tool that has odds draws them among its controls.
            draw_details(column, without_odds(report), self.app.hooks.open_rule)
        self.options(column)

    def controls(self, column: Column) -> None:
        """Widgets under the verdict."""

    def options(self, column: Column) -> None:
        """Widgets under the reasons."""

    def on_press(self, pointer: Pointer) -> Drag | None:
        return grabs.grab(self.app, pointer)

    def on_click(self, pointer: Pointer) -> None:
        selection.click(self.app, pointer)

    def turn(self, degrees: float) -> None:
        selection.turn(self.app, degrees)

    def nudge(self, by: Point) -> None:
        selection.nudge(self.app, by)

    def cancel(self) -> None:
        self.app.select()
