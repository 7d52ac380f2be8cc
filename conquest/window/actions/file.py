"""The File menu."""

from functools import partial
from pathlib import Path

from conquest import files
from conquest.files.user.club import own_club
from conquest.model import Message
from conquest.widgets.controls import Button
from conquest.window import saving
from conquest.window.app import Action, App
from conquest.window.dialogs.files import OpenFile
from conquest.window.dialogs.pick import Pick


def _new(app: App) -> None:
    saving.when_safe(app, lambda: app.open(own_club().settings))


def _open(app: App) -> None:
    suffixes = (*saving.TABLE_SUFFIXES, ".zip")
    app.show(OpenFile(app, Message("saving.open_title"), suffixes, partial(saving.open_file, app)))


def _recent(app: App) -> None:
    options = [
        Button(
            path.name, partial(saving.open_file, app, path), tip=str(path.parent), id=f"recent.{path.name}"
        )
        for path in map(Path, app.preferences.recent)
    ]
    app.show(Pick(Message("saving.recent_title"), options))


def _examples(app: App) -> None:
    def options() -> list[Button]:
        return [
            Button(
                saving.table_name(files.load(path), path),
                partial(saving.open_example, app, path),
                id=f"example.{path.stem}",
            )
            for path in sorted(saving.EXAMPLES.glob("*.yaml"))
        ]

    title = Message("saving.examples_title")
    app.run_in_background(
        Message("waiting.opening", name=title), options, lambda buttons: app.show(Pick(title, buttons))
    )


ACTIONS = (
    Action("new", _new, "file", 0, ("mod+n",)),
    Action("open", _open, "file", 1, ("mod+o",)),
    Action("recent", _recent, "file", 2, enabled=lambda app: app.preferences.recent),
    Action("examples", _examples, "file", 3),
    Action("save", saving.save, "file", 100, ("mod+s",)),
    Action("save_as", saving.save_as, "file", 101, ("mod+shift+s",)),
    Action("quit", saving.leave, "file", 900, ("mod+q",), anywhere=True),
)
