"""The loop: take an event, draw a frame, and survive whatever goes wrong in either."""

import gc
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

import pygame

from conquest import files
from conquest.app import keyboard, saving
from conquest.app.answers import NotYet
from conquest.app.app import App
from conquest.app.panels.frame import Frame
from conquest.app.table_input import TableInput
from conquest.files.user.preferences import Preferences
from conquest.messages.notices import listening
from conquest.model import BadInput, Battlefield, Language, Message, RegimentType, Side
from conquest.paths import user_folder
from conquest.picture.screen.thumbnails import stand_thumbnail
from conquest.text import Tone
from conquest.ui.dialog import Notice
from conquest.ui.display import Display
from conquest.ui.keys import key_name
from conquest.ui.loop import favour_the_window, next_events
from conquest.ui.ui import Ui

_JOB_POLL = 0.04


class Window:
    def __init__(
        self, table: Battlefield | None = None, path: Path | None = None, language: Language | None = None
    ) -> None:
        preferences = Preferences.load()
        self.display = Display("Conquest Sandbox", preferences.window)
        with listening() as notices:
            self.app = App(Ui(self.display), preferences, language)
        self.display.window.set_icon(stand_thumbnail(RegimentType.INFANTRY, Side.RED, 64))
        self._table_input = TableInput(self.app)
        self._frame = Frame(self.app)
        with self._guarded():
            saving.open_first_table(self.app, table, path)
            self.app.notice(*notices)

    def run(self) -> None:
        favour_the_window()
        self.step([])
        # All that is loaded by now is here to stay. Searching it for garbage would make a drag stutter.
        gc.freeze()
        while self.app.running:
            self.step(next_events(self.app.ui.wake_at))
        self.close()

    def step(self, events: list[pygame.Event]) -> None:
        """Handle the events and show the result."""
        for index, event in enumerate(events):
            # Widgets act on what was drawn last, so a click must not meet a stale frame.
            if index and events[index - 1].type in (pygame.MOUSEBUTTONUP, pygame.KEYDOWN):
                self._draw()
            with self._guarded():
                self._handle(event)
        with self._guarded():
            self.app.jobs.deliver()
            for hook in self.app.hooks.step:
                hook()
        self._draw()
        self.display.window.flip()
        if self.app.running and not self.app.drag:
            saving.autosave(self.app)
        if self.app.jobs.running:
            self.app.ui.wake_in(_JOB_POLL)

    def close(self) -> None:
        self.app.stop_sharing()
        for job in self.app.jobs.running:
            job.cancel()
        self.app.preferences.window = self.display.window.size
        self.app.preferences.store()
        self.display.close()

    def on_error(self, error: Exception) -> None:
        """Log it, show it, and start the tools afresh on the table as it last stood."""
        log = _log(error)
        # A lesson cannot go on without its tool, so it is left.
        workspace = self.app.workspace = self.app.home
        self.app.drag, self.app.menu, self.app.dialogs = None, None, []
        workspace.preview = None
        workspace.tools.clear()
        workspace.tool, workspace.selection = "arrange", ()
        cause = f"{type(error).__name__}: {error}"
        self.app.show(Notice(Message("crash.title"), Message("crash.text", log=str(log)), cause))

    def _handle(self, event: pygame.Event) -> None:
        app, ui = self.app, self.app.ui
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
                app.presets = files.load_presets()
        elif ui.handle(event):
            return
        elif event.type == pygame.KEYDOWN:
            keyboard.press(app, key_name(event))
        else:
            self._table_input.handle(event)

    def _draw(self) -> None:
        # A second pass settles what was laid out by the last frame's sizes, or shows an error in the first.
        for _ in range(2):
            with self._guarded():
                if self._frame.draw(self._table_input.is_moving):
                    return
        self.app.ui.wake_in(_JOB_POLL)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with listening() as notices:
                yield
            self.app.notice(*notices)
        except NotYet:
            self.app.tell(Message("waiting.too_soon"), Tone.WARN)
        except BadInput as error:
            self.app.cancel_drag()
            if len(error.messages) == 1 and error.messages[0].key.startswith("field."):
                self.app.tell(error.messages[0], Tone.BAD)
            else:
                self.app.show(Notice(Message("problem.title"), *error.messages))
        except Exception as error:
            self.on_error(error)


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
