"""Sending a table with its photos, and opening one that was sent."""

from functools import partial
from pathlib import Path

from conquest import files
from conquest.i18n.catalogue import say
from conquest.model import Message
from conquest.positions.photo.zips import save_zip, unpack_zip
from conquest.report import Tone
from conquest.window import saving
from conquest.window.app import Action, App
from conquest.window.dialogs.files import SaveFile


def install(app: App) -> None:
    app.hooks.drop.append(partial(_dropped, app))


def _dropped(app: App, path: Path) -> bool:
    if path.suffix.lower() != ".zip":
        return False

    app.run_in_background(
        Message("waiting.opening", name=path.name),
        lambda: files.load(unpack_zip(path)),
        lambda table: saving.when_safe(app, partial(app.open, table)),
    )
    return True


def _save(app: App) -> None:
    table = app.table

    def write(path: Path) -> None:
        def done(missing: list[str]) -> None:
            if missing:
                app.tell(Message("zip.without", name=path.name, missing=tuple(missing)), Tone.WARN)
            else:
                saving.tell_saved(app, path)

        app.background.run(Message("zip.saving"), lambda: save_zip(table, path), done, writes=True)

    name = say(saving.table_name(table, app.open_table.path), app.language) + ".zip"
    app.show(SaveFile(app, Message("zip.title"), name, (".zip",), write))


ACTIONS = (Action("save_zip", _save, "file", 101, enabled=lambda app: app.table.photo),)
