"""The loop: take an event, draw a frame, and survive whatever goes wrong in either."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

import pygame

from conquest import files
from conquest.app import keyboard, saving
from conquest.app.answers import NotYet
from conquest.app.app import App
from conquest.app.drag_frames import DragFrames
from conquest.app.panels.frame import Frame, OnVerdict
from conquest.app.panels.top_bar import table_title
from conquest.app.table_input import TableInput
from conquest.files.user.preferences import Preferences
from conquest.geometry.stopping import stop_if_unwanted
from conquest.messages.notices import listening
from conquest.model import BadInput, Battlefield, Language, Message, RegimentType, Side
from conquest.paths import user_folder
from conquest.picture.screen.thumbnails import stand_thumbnail
from conquest.text import Tone, say
from conquest.ui.dialog import Notice
from conquest.ui.display import Display
from conquest.ui.keys import key_name
from conquest.ui.loop import favour_the_window, next_events, worth_handling
from conquest.ui.pen import Pen
from conquest.ui.ui import Ui

_JOB_POLL = 0.04
_VERDICT_POLL = 0.002
# Seconds that the program lingers for its jobs, once the window has gone.
_LAST_WAIT = 5
# A mouse may report a thousand times a second. To follow every one would leave no time for the ruling.
_QUICKEST_FRAME = 0.007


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
        self._drag_frames = DragFrames(self.app, self._frame)
        # The pointer's last motion, while a frame of a drag is being drawn.
        self._put_off: list[pygame.Event] = []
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
        self.step([])

    def next_events(self) -> list[pygame.Event]:
        """Waits until there is a reason for a step."""
        if job := self._drag_frames.job:
            # The verdict comes part-way through the job, and is looked for while the pointer keeps still.
            job.wait(max(self._drag_frames.moved_at + _QUICKEST_FRAME - time.monotonic(), _VERDICT_POLL))
            return next_events(0)
        return next_events(min(filter(None, (self.app.ui.wake_at, self._autosave_at)), default=None))

    @property
    def is_catching_up(self) -> bool:
        """Whether a frame of a drag is being drawn. Until a `step` has taken it, leave the `app` alone."""
        return self._drag_frames.job is not None

    @property
    def whole_frames(self) -> int:
        """How many frames of drags have brought new rulings."""
        return self._drag_frames.count

    @property
    def verdict_is_fresh(self) -> bool:
        """Whether the verdict on the screen is for the last event. Its picture may be yet to come."""
        return self._drag_frames.verdict_is_fresh if self.is_catching_up else self.is_up_to_date

    @property
    def is_up_to_date(self) -> bool:
        """Whether the screen shows all that there is to show of the last event."""
        return not self.is_catching_up and self._frame.table.is_finished and self.app.answers.are_complete

    def step(self, events: list[pygame.Event]) -> None:
        """Handle the events and show the result. In a drag, part of the result may come with a later step."""
        if job := self._drag_frames.job:
            has_moved = bool(events)
            events = worth_handling([*self._put_off, *events])
            if not job.has_ended and all(event.type == pygame.MOUSEMOTION for event in events):
                self._put_off = events
                self._meanwhile(has_moved)
                return
            self._put_off = []
            self._drag_frames.finish()
        if events or not job:
            self._take(events)
            self._show(bool(events))
        self.display.window.flip()

    def _meanwhile(self, has_moved: bool) -> None:
        """A step while a frame of a drag is being drawn."""
        frames = self._drag_frames
        if has_moved:
            frames.follow(self.display.pixel(self._put_off[-1].pos))
            self.display.window.flip()
        elif self._put_off:
            if time.monotonic() > frames.stops_at:
                frames.give_up()
        elif frames.has_verdict:
            frames.show_verdict()
            self.display.window.flip()

    def _take(self, events: list[pygame.Event]) -> None:
        for index, event in enumerate(events):
            # Widgets act on what was drawn last, so a click must not meet a stale frame.
            if index and events[index - 1].type in (pygame.MOUSEBUTTONUP, pygame.KEYDOWN):
                self._draw(self._new_pen())
            with self._guarded():
                self._handle(event)
        with self._guarded():
            self.app.jobs.deliver()
            for hook in self.app.hooks.step:
                hook()

    def _show(self, has_changed: bool) -> None:
        app, pen = self.app, self._new_pen()
        # A field talks to the system's input method, which only the window's thread may do.
        if app.drag and not app.ui.focus:
            self._autosave()
            if has_changed:
                self._drag_frames.follow((app.ui.pointer[0] * pen.scale, app.ui.pointer[1] * pen.scale))
            self._drag_frames.start(pen, self._draw, self._table_input.pointer())
            return
        self._drag_frames.forget()
        self._draw(pen)
        self._name_window()
        self._autosave()
        if app.jobs.running:
            app.ui.wake_in(_JOB_POLL)

    def _autosave(self) -> None:
        self._autosave_at = None
        with self._guarded():
            if self.app.running and (wait := saving.autosave(self.app)) is not None:
                self._autosave_at = time.monotonic() + wait

    def close(self) -> None:
        self._drag_frames.finish()
        self._frame.table.finish()
        self.app.stop_sharing()
        self.app.preferences.window = self.display.window.size
        self.app.preferences.store()
        self.display.close()
        self.app.jobs.stop(_LAST_WAIT)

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
            self._draw(self._new_pen())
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

    def _new_pen(self) -> Pen:
        return self.app.ui.new_pen(self.app.language, self.app.preferences.scale)

    def _draw(self, pen: Pen, on_verdict: OnVerdict | None = None) -> None:
        # A second pass settles what was laid out by the last frame's sizes, or shows an error in the first.
        settled = False
        for _ in range(2):
            stop_if_unwanted()
            with self._guarded(), suppress(InterruptedError):
                settled = self._frame.draw(pen, self._table_input.is_moving, on_verdict)
            if settled:
                break
        if self.app.jobs.running or not settled:
            self.app.ui.wake_in(_JOB_POLL)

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
