"""The loop: take an event, draw a frame, and survive whatever goes wrong in either."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

import pygame

from conquest import files
from conquest.events.file import is_event
from conquest.files.user.preferences import Preferences
from conquest.i18n.catalogue import say
from conquest.i18n.problems import listening
from conquest.model import BadInput, Battlefield, Language, Message, RegimentType, Side
from conquest.paths import user_folder
from conquest.rendering.screen.thumbnails import stand_thumbnail
from conquest.report import Tone
from conquest.teaching.lesson_files import is_lesson
from conquest.widgets.dialog import Notice
from conquest.widgets.display import Display
from conquest.widgets.keys import key_name
from conquest.widgets.loop import favour_the_window, next_events, share_one_heap
from conquest.widgets.ui import Ui
from conquest.window import features, keyboard, saving
from conquest.window.app import MODES, App
from conquest.window.panels.frame import Frame
from conquest.window.panels.table_painting import Subject
from conquest.window.panels.top_bar import table_title
from conquest.window.table_input import TableInput

# Seconds between frames while a progress bar is shown.
_PROGRESS_POLL = 0.04


class Window:
    def __init__(
        self, table: Battlefield | None = None, path: Path | None = None, language: Language | None = None
    ) -> None:
        preferences = Preferences.load()
        self.display = Display("Conquest Sandbox", preferences.window)
        with listening() as notices:
            self.app = App(Ui(self.display), preferences, language)
            features.install(self.app)
        self.display.window.set_icon(stand_thumbnail(RegimentType.INFANTRY, Side.RED, 64))
        self._table_input = TableInput(self.app)
        self._frame = Frame(self.app, self._table_input)
        self._title = ""
        self._autosave_at: float | None = None
        with self._guarded():
            saving.open_first_table(self.app, table, path)
            self.app.notice(*notices)

    def run(self) -> None:
        self.start()
        while self.app.running:
            self.step(self.next_events())
        self.close()

    def start(self) -> None:
        """Show the first frame, and set the process up for the rest."""
        favour_the_window()
        share_one_heap()
        self.step([])

    def next_events(self) -> list[pygame.Event]:
        """Waits until there is a reason for a step."""
        stop = self._table_input.stops_at if self._table_input.is_ahead else None
        deadline = min(filter(None, (self.app.ui.wake_at, self._autosave_at, stop)), default=None)
        return next_events(deadline, self.app.background.has_news)

    @property
    def verdict_is_fresh(self) -> bool:
        """Whether the verdict on the screen is for the last event. Its picture may be yet to come."""
        return self._frame.panel_is_fresh

    @property
    def painted(self) -> Subject | None:
        """What the table on the screen is a picture of."""
        return self._frame.table.shown

    @property
    def is_up_to_date(self) -> bool:
        """Whether the screen shows all that there is to show of the last event."""
        is_drawn = (
            self._frame.table.is_finished and self._frame.panel_is_fresh and not self._table_input.is_ahead
        )
        return is_drawn and self.app.background.is_complete

    def step(self, events: list[pygame.Event]) -> None:
        """Handle the events, and draw a frame."""
        self._take(events)
        has_followed = False
        if all(event.type == pygame.MOUSEMOTION for event in events):
            with self._guarded():
                has_followed = self._frame.follow_drag()
        if not has_followed:
            self._draw()
        self._name_window()
        self._autosave()
        self.display.window.flip()

    def _take(self, events: list[pygame.Event]) -> None:
        for index, event in enumerate(events):
            # Widgets act on what was drawn last, so a click must not meet a stale frame.
            if index and events[index - 1].type in (pygame.MOUSEBUTTONUP, pygame.KEYDOWN):
                self._draw()
            with self._guarded():
                self._handle(event)
        with self._guarded():
            self.app.background.deliver()
            for hook in self.app.hooks.step:
                hook()

    def _autosave(self) -> None:
        self._autosave_at = None
        with self._guarded():
            if self.app.running and (wait := saving.autosave(self.app)) is not None:
                self._autosave_at = time.monotonic() + wait

    def close(self) -> None:
        self.app.stop_sharing()
        self.app.preferences.window = self.display.window.size
        self.app.preferences.store()
        self.display.close()
        self.app.background.close()

    def on_error(self, error: Exception) -> None:
        """Log it, show it, and start the tools afresh on the table as it last stood."""
        log = _log(error)
        # A lesson cannot go on without its tool, so it is left.
        workspace = self.app.workspace = self.app.home
        self.app.drag, self.app.menu, self.app.dialogs = None, None, []
        workspace.preview = None
        workspace.tools.clear()
        workspace.tool, workspace.selection, workspace.actor = MODES.get(workspace.mode, "card"), (), None
        cause = f"{type(error).__name__}: {error}"
        self.app.show(Notice(Message("crash.title"), Message("crash.text", log=str(log)), cause))

    def _handle(self, event: pygame.Event) -> None:
        app, ui = self.app, self.app.ui
        if event.type != pygame.MOUSEMOTION:
            self._table_input.catch_up()
        ui.track(event)
        if ui.leaves_field(event) or event.type in (pygame.QUIT, pygame.WINDOWCLOSE, pygame.DROPFILE):
            with self._guarded():
                ui.commit()
            self._draw()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            saving.leave(app)
        elif event.type == pygame.DROPFILE:
            saving.open_dropped(app, Path(event.file))
        elif event.type == pygame.WINDOWFOCUSGAINED:
            # The user may have been writing a preset in another window.
            with listening():
                app.read_terrain()
        elif ui.handle(event):
            return
        elif event.type == pygame.KEYDOWN:
            keyboard.press(app, key_name(event))
        else:
            self._table_input.handle(event)

    def _draw(self) -> None:
        pen = self.app.ui.new_pen(self.app.language, self.app.preferences.scale)
        # A second pass settles what was laid out by the last frame's sizes, or shows an error in the first.
        is_settled = False
        for _ in range(2):
            with self._guarded():
                is_settled = self._frame.draw(pen)
            if is_settled:
                break
        if self.app.background.running or not is_settled:
            self.app.ui.wake_in(_PROGRESS_POLL)

    def _name_window(self) -> None:
        name = "".join(filter(str.isprintable, say(table_title(self.app), self.app.language)))
        if name != self._title:
            self._title = name
            self.display.window.title = f"{name} - Conquest Sandbox"

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with listening() as notices:
                yield
            self.app.notice(*notices)
        except BadInput as error:
            self.app.cancel_drag()
            if len(error.messages) == 1 and error.messages[0].key.startswith("field."):
                self.app.tell(error.messages[0], Tone.BAD)
            else:
                self.app.show(Notice(Message("problem.title"), *error.messages))
        except Exception as error:
            self.on_error(error)


def window_on(path: Path | None, language: Language | None) -> Window:
    """Raises `BadInput` before any window is shown if the file is a table that cannot be read."""
    with listening() as notices:
        if path and (path.suffix.lower() == ".zip" or is_lesson(path) or is_event(path)):
            window = Window(language=language)
            saving.open_file(window.app, path)
        else:
            window = Window(files.load(path) if path else None, path, language)
    window.app.notice(*notices)
    return window


def _log(error: Exception) -> Path:
    path = user_folder() / "errors.log"
    logger = logging.getLogger("conquest")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=500_000, backupCount=1, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        logger.addHandler(handler)
        logger.error("Unexpected error", exc_info=error)
        logger.removeHandler(handler)
        handler.close()
    return path
