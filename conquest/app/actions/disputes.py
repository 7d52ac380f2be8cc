"""Showing errors and the measurement that decides, and saving a ruling for an opponent to check."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from conquest.app.app import Action, App
from conquest.app.dialogs.files import SaveFile
from conquest.app.tools.common.close_call import DisputeTool
from conquest.files.user.places import usual_folders
from conquest.model import Message, Name
from conquest.picture.overlays.errors import error_bands
from conquest.picture.primitives import Picture
from conquest.picture.raster import Underlay
from conquest.text import Section, Tone, say


def install(app: App) -> None:
    app.hooks.overlay.append(lambda: error_bands(app.table) + _gauge(app))


def _gauge(app: App) -> Picture:
    return app.tool.gauge_picture() if isinstance(app.tool, DisputeTool) else []


def _photos(app: App) -> list[Underlay]:
    """The photo that the position was traced from lets an opponent check the tracing."""
    return [item for overlay in app.hooks.overlay for item in overlay() if isinstance(item, Underlay)]


def _has_whole_ruling(app: App) -> bool:
    return app.shown_report() is not None and app.answers.are_complete


def _tape_sections(app: App) -> tuple[Section, ...]:
    from conquest.app.tools.tape import Tape

    deciding = app.tool.measurement_sections() if isinstance(app.tool, DisputeTool) else ()
    tape = app.workspace.tools.get("tape")
    rows = tuple(tape.figures()) if isinstance(tape, Tape) else ()
    return (*deciding, Section(Message("inputs.taped"), rows)) if rows else deciding


def _save_ruling(app: App) -> None:
    from conquest.picture.paper.export import save_ruling

    if (shown := app.shown_report()) is None:
        return
    report, source = replace(shown, sections=(*_tape_sections(app), *shown.sections)), app.open_table.path
    table = replace(app.table, name=app.table.name or (Name.plain(source.stem) if source else None))
    picture = [*_photos(app), *app.tool.picture(), *_gauge(app)]

    def write(path: Path) -> None:
        save = partial(save_ruling, path, table, picture, report, app.language)
        saved = Message("inputs.saved", name=path.name, folder=str(path.parent))
        app.soon(Message("waiting.picture"), save, lambda _: app.tell(saved, Tone.GOOD), writes=True)

    name = say(Message(f"tool.{app.tool.name}"), app.language) + ".png"
    folder = source.parent if source else usual_folders()["pictures"]
    app.show(SaveFile(app, Message("saving.ruling_title"), name, (".png", ".pdf"), write, folder=folder))


ACTIONS = (Action("save_ruling", _save_ruling, "file", 102, enabled=_has_whole_ruling),)
