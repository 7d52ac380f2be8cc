"""The File menu."""

from functools import partial
from pathlib import Path

from conquest import files
from conquest.app import saving
from conquest.app.app import Action, App
from conquest.app.dialogs.files import OpenFile, SaveFile
from conquest.app.dialogs.pick import Pick
from conquest.files.user.club import own_club
from conquest.model import Message
from conquest.picture.raster import Underlay
from conquest.text import say
from conquest.ui.controls import Button


def _new(app: App) -> None:
    saving.when_safe(app, lambda: app.open(own_club()))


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
    options = [
        Button(
            saving.table_name(files.load(path), path),
            partial(saving.open_example, app, path),
            id=f"example.{path.stem}",
        )
        for path in sorted(saving.EXAMPLES.glob("*.yaml"))
    ]
    app.show(Pick(Message("saving.examples_title"), options))


def _photos(app: App) -> list[Underlay]:
    """The photo that the position was traced from lets an opponent check the tracing."""
    return [item for overlay in app.hooks.overlay for item in overlay() if isinstance(item, Underlay)]


def _has_whole_ruling(app: App) -> bool:
    return app.shown_report() is not None and app.answers.are_complete


def _save_ruling(app: App) -> None:
    from conquest.picture.paper.export import save_ruling

    if (report := app.shown_report()) is None:
        return
    table, picture = app.table, [*_photos(app), *app.tool.picture()]

    def write(path: Path) -> None:
        save_ruling(path, table, picture, report, app.language)
        saving.tell_saved(app, path)

    name = say(Message(f"tool.{app.tool.name}"), app.language) + ".png"
    app.show(SaveFile(app, Message("saving.ruling_title"), name, (".png", ".pdf"), write))


ACTIONS = (
    Action("new", _new, "file", 0, ("mod+n",)),
    Action("open", _open, "file", 1, ("mod+o",)),
    Action("recent", _recent, "file", 2, enabled=lambda app: app.preferences.recent),
    Action("examples", _examples, "file", 3),
    Action("save", saving.save, "file", 100, ("mod+s",)),
    Action("save_as", saving.save_as, "file", 101, ("mod+shift+s",)),
    Action("save_ruling", _save_ruling, "file", 102, enabled=_has_whole_ruling),
    Action("quit", saving.leave, "file", 900, ("mod+q",), anywhere=True),
)
