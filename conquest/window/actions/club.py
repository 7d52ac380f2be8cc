"""The club's settings, passed on as a file."""

from functools import partial
from pathlib import Path

from conquest.files.user import club
from conquest.model import Message
from conquest.report import Tone
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Prompt
from conquest.window.app import Action, App
from conquest.window.dialogs.files import OpenFile, SaveFile
from conquest.window.dialogs.settings import club_edit
from conquest.window.saving import TABLE_SUFFIXES, tell_saved


def install(app: App) -> None:
    app.hooks.drop.append(partial(_dropped, app))


def _dropped(app: App, path: Path) -> bool:
    if is_club := club.is_club_file(path):
        _offer(app, path)
    return is_club


def _offer(app: App, path: Path) -> None:
    """Undo does not bring back the club's old settings, so it asks first."""
    settings = club.load_club(path)

    def adopt() -> None:
        club.keep_club(settings)
        app.visit(app.home)
        if app.table.agreement is None:
            app.edit(club_edit(settings))
        app.tell(Message("club.adopted.later" if app.table.agreement else "club.adopted"), Tone.GOOD)

    answer = Button(Message("club.adopt"), adopt, primary=True)
    app.show(Prompt(Message("club.title"), Message("club.ask", file=path.name), answer))


def _open(app: App) -> None:
    app.show(OpenFile(app, Message("action.club_open"), TABLE_SUFFIXES, partial(_offer, app)))


def _save(app: App) -> None:
    def write(path: Path) -> None:
        club.save_club(app.table, path)
        tell_saved(app, path)

    app.show(SaveFile(app, Message("action.club_save"), f"our{club.SUFFIX}", TABLE_SUFFIXES, write))


ACTIONS = (Action("club_open", _open), Action("club_save", _save))
