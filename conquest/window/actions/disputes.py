"""Showing errors, and saving a ruling for an opponent to check."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from conquest.drawing.raster import Underlay
from conquest.files.user.places import usual_folders
from conquest.i18n.catalogue import say
from conquest.model import Message, Name
from conquest.positions.export import save_ruling
from conquest.report import Report, Section, SectionKind, Tone
from conquest.rulings.disputes.picture import error_bands
from conquest.window.app import Action, App
from conquest.window.dialogs.files import SaveFile
from conquest.window.tools.tape import Tape


def install(app: App) -> None:
    app.hooks.overlay.append(lambda: error_bands(app.table))


def _photos(app: App) -> list[Underlay]:
    """The photo that the position was traced from lets an opponent check the tracing."""
    return [item for overlay in app.hooks.overlay for item in overlay() if isinstance(item, Underlay)]


def _with_tape_figures(app: App, report: Report) -> Report:
    """What was typed from a tape comes after the players' answers."""
    tape = app.workspace.tools.get("tape")
    if not (rows := tuple(tape.figures()) if isinstance(tape, Tape) else ()):
        return report
    first, rest = report.of_kind(SectionKind.CHECKS), report.without(SectionKind.CHECKS).sections
    return replace(report, sections=(*first, Section(Message("inputs.taped"), rows), *rest))


def _save_ruling(app: App) -> None:
    if (shown := app.shown_report()) is None:
        return
    sketch, source = app.tool.sketch(), app.open_table.path
    report = shown if sketch else _with_tape_figures(app, shown)
    table = replace(app.table, name=app.table.name or (Name.plain(source.stem) if source else None))
    picture = sketch.picture if sketch else [*_photos(app), *app.tool.picture()]

    def write(path: Path) -> None:
        save = partial(
            save_ruling, path, table, picture, report, app.language, sketch=sketch.table if sketch else None
        )
        saved = Message("inputs.saved", name=path.name, folder=str(path.parent))
        app.run_in_background(
            Message("waiting.picture"), save, lambda _: app.tell(saved, Tone.GOOD), writes=True
        )

    name = say(Message(f"tool.{app.tool.name}"), app.language) + ".png"
    folder = source.parent if source else usual_folders()["pictures"]
    app.show(SaveFile(app, Message("saving.ruling_title"), name, (".png", ".pdf"), write, folder=folder))


ACTIONS = (Action("save_ruling", _save_ruling, "file", 102, enabled=App.has_finished_ruling),)
