"""How long the window's thread is held by each thing that a user can do to a table."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import cast

from conquest.model import Battlefield
from conquest.window import saving
from conquest.window.app import App
from conquest.window.timeline.review import Review
from conquest.window.window import Window

Deed = tuple[str, Callable[[], object]]
_FILES = 20_000
# Seconds, after which the user goes on to the next thing, unless waiting for one of these.
_WATCHED = 1
_AWAITED = ("waiting.opening", "waiting.editing", "waiting.listing")
_EDITS = ("lock", "undo", "redo", "undo", "copy", "duplicate", "undo", "delete", "paste", "undo", "undo")
_TOOLS = ("check", "balance", "mirror", "scenario", "generate", "agreement", "armies", "measure", "arrange")
_DIALOGS = ("settings", "open", "save_as", "examples", "sheet", "help", "lessons", "rules", "event")


def deeds(app: App, path: Path) -> Iterator[Deed]:
    def actions(*names: str, on: str = "") -> Iterator[Deed]:
        return ((f"{name} {on}".strip(), partial(app.run, name)) for name in names)

    def tools(on: str = "") -> Iterator[Deed]:
        return ((f"{name} {on}".strip(), partial(app.use, name)) for name in _TOOLS)

    def nudge() -> None:
        app.tool.nudge((0.1, 0))

    yield "open", partial(saving.open_file, app, path)
    yield "select one", lambda: app.select(app.table.standing[0].id)
    yield "nudge one", nudge
    yield from actions("undo", "redo", "save")
    yield from tools()
    yield from actions("select_all")
    yield "nudge all", nudge
    yield "turn all", lambda: app.tool.turn(15)
    yield from actions(*_EDITS, on="all")
    yield "mirror", lambda: setattr(app.open_table, "mirrored", True)
    yield from actions("select_all", on="mirrored")
    yield "nudge all mirrored", nudge
    yield from actions("undo", on="mirrored")
    yield "mirror", lambda: setattr(app.open_table, "mirrored", False)
    for name in _DIALOGS:
        yield from actions(name, on="dialog")
        yield "close", app.dialogs.clear
        yield "home", lambda: app.visit(app.home)
    yield from actions("start_record", "next_round", "timeline")
    yield "first step", lambda: cast(Review, app.workspace).go(0)


def _is_busy(app: App, watching: bool) -> bool:
    return any(watching or getattr(job.label, "key", "") in _AWAITED for job in app.background.running)


def pauses(path: Path) -> dict[str, float]:
    """The longest step of the window, in processor seconds, from each deed until its jobs have ended."""
    folder = path.parent / "crowded"
    if not folder.exists():
        folder.mkdir()
        for number in range(_FILES):
            (folder / f"{number}.yaml").touch()
    window = Window(Battlefield())
    app, longest = window.app, dict[str, float]()
    app.preferences.folder = str(folder)
    window.start()
    for name, deed in deeds(app, path):
        app.hooks.step.append(deed)
        enough = time.process_time() + _WATCHED
        while deed in app.hooks.step or _is_busy(app, time.process_time() < enough):
            began = time.thread_time()
            window.step([])
            longest[name] = max(longest.get(name, 0), time.thread_time() - began)
            app.hooks.step[:] = [hook for hook in app.hooks.step if hook is not deed]
            if app.background.running:
                app.background.has_news.wait(0.5)
    app.autosave.clear()
    window.close()
    return longest
