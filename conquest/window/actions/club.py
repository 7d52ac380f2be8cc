"""The club's cupboard, and its file to pass on."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from conquest.drawing.raster import Raster
from conquest.files.user import club
from conquest.model import BadInput, Message
from conquest.model.notes import PHOTO_SUFFIXES
from conquest.positions.photo.reading import Snapshot
from conquest.report import Tone
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Prompt
from conquest.window.app import Action, App
from conquest.window.dialogs.cupboard import CupboardForm
from conquest.window.dialogs.files import OpenFile, SaveFile
from conquest.window.dialogs.settings import club_edit
from conquest.window.saving import TABLE_SUFFIXES, tell_saved
from conquest.window.tools.photo.loader import as_taken
from conquest.window.tools.photo.pieces import tracing_workspace


def install(app: App) -> None:
    app.hooks.drop.append(partial(_dropped, app))
    app.hooks.not_a_table.append(partial(_dropped_under_another_name, app))


def _dropped(app: App, path: Path) -> bool:
    if is_club := club.is_club_file(path):
        _offer(app, path)
    return is_club


def _dropped_under_another_name(app: App, path: Path) -> bool:
    try:
        _offer(app, path)
    except BadInput:
        return False
    return True


def _offer(app: App, path: Path) -> None:
    """Undo does not bring back the club's old settings, so it asks first."""
    theirs = club.load_club(path)

    def adopt() -> None:
        # A file with no cupboard says nothing of terrain, so it does not empty ours.
        club.keep_club(replace(theirs, cupboard=theirs.cupboard or app.cupboard))
        app.read_terrain()
        app.visit(app.home)
        if app.table.agreement is None:
            app.edit(club_edit(theirs.settings))
        app.tell(Message("club.adopted.later" if app.table.agreement else "club.adopted"), Tone.GOOD)

    answer = Button(Message("club.adopt"), adopt, primary=True)
    question = Message("club.ask.cupboard" if theirs.cupboard else "club.ask", file=path.name)
    app.show(Prompt(Message("club.title"), question, answer))


def _open(app: App) -> None:
    app.show(OpenFile(app, Message("action.club_open"), TABLE_SUFFIXES, partial(_offer, app)))


def _save(app: App) -> None:
    def write(path: Path) -> None:
        club.save_club(club.own_club(), path)
        tell_saved(app, path)

    app.show(SaveFile(app, Message("action.club_save"), f"our{club.SUFFIX}", TABLE_SUFFIXES, write))


def _trace(app: App) -> None:
    def begin(photo: tuple[Snapshot, Raster]) -> None:
        snapshot, raster = photo
        app.dialogs = []
        app.visit(tracing_workspace(app, raster, snapshot.focal))

    def read(path: Path) -> None:
        app.run_in_background(Message("photo.reading"), partial(as_taken, path), begin)

    app.show(OpenFile(app, Message("cupboard.open_photo"), PHOTO_SUFFIXES, read))


ACTIONS = (
    Action("club_open", _open),
    Action("club_save", _save),
    Action("cupboard", lambda app: app.show(CupboardForm(app))),
    Action("trace_cupboard", _trace),
)
