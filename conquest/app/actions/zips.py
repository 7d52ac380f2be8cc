"""Sending a table with its photos, and opening one that was sent."""

from functools import partial
from pathlib import Path

from conquest import files
from conquest.app import saving
from conquest.app.app import Action, App
from conquest.app.dialogs.files import SaveFile
from conquest.model import Message
from conquest.text import Tone, say


def install(app: App) -> None:
    app.hooks.drop.append(partial(_dropped, app))


def _dropped(app: App, path: Path) -> bool:
    if path.suffix.lower() != ".zip":
        return False
    from conquest.photo.zips import unpack_zip

    app.soon(
        Message("waiting.opening", name=path.name),
        lambda: files.load(unpack_zip(path)),
        lambda table: saving.when_safe(app, partial(app.open, table)),
    )
    return True


def _save(app: App) -> None:
    from conquest.photo.zips import save_zip

    table = app.table

    def write(path: Path) -> None:
        def done(missing: list[str]) -> None:
            if missing:
                app.tell(Message("zip.without", name=path.name, missing=tuple(missing)), Tone.WARN)
            else:
                saving.tell_saved(app, path)

        app.jobs.start(Message("zip.saving"), lambda job: save_zip(table, path), done, writes=True)

    name = say(saving.table_name(table, app.open_table.path), app.language) + ".zip"
    app.show(SaveFile(app, Message("zip.title"), name, (".zip",), write))


ACTIONS = (Action("save_zip", _save, "file", 101, enabled=lambda app: app.table.photo),)
