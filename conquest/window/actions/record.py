"""Recording the game, pinning a ruling to it, and the ways to its timeline and its report."""

from functools import partial
from pathlib import Path

from conquest import files
from conquest.cancelling import report_progress
from conquest.game.record import keeping
from conquest.game.record.battle_report import save_battle_report
from conquest.game.record.picture import as_pinned
from conquest.i18n.catalogue import say
from conquest.model import Language, Message, edits
from conquest.report import Tone
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Prompt
from conquest.window import saving
from conquest.window.app import Action, App
from conquest.window.dialogs.pdf import SavePdf, save_to_print
from conquest.window.timeline import sidebar
from conquest.window.timeline.review import TIMELINE, Review
from conquest.window.timeline.step_tool import StepTool

_EXAMPLE = saving.EXAMPLES / "round-the-wood.yaml"


def install(app: App) -> None:
    app.hooks.status += [partial(_timeline_button, app), partial(_pin_button, app)]


def _review(app: App) -> "Review | None":
    if app.at_home:
        return None

    return app.workspace if isinstance(app.workspace, Review) else None


def _has_record(app: App) -> bool:
    """And no lesson is under way."""
    return app.home.open_table.table.record is not None and (app.at_home or _review(app) is not None)


def _start(app: App) -> None:
    app.edit(keeping.starting(app.table))
    app.tell(Message("record.started"), Tone.GOOD)


def _open_timeline(app: App) -> None:
    if review := _review(app):
        review.go(review.number)
        return
    review = Review(app)
    review.sidebar, review.tools[TIMELINE] = partial(sidebar.draw, review), StepTool(review)
    app.visit(review)


def _add_note(app: App) -> None:
    _open_timeline(app)
    app.ui.give_focus("timeline.note")


def _can_pin(app: App) -> bool:
    return _has_record(app) and app.has_finished_ruling()


def _pin(app: App) -> None:
    game, review, report = app.home.open_table, _review(app), app.shown_report()
    if report:
        index = review.index if review else keeping.record_of(game.table).current
        game.do(keeping.pinning(game.table, index, as_pinned(report, app.tool.picture())))
        app.tell(Message("record.pinned"), Tone.GOOD)


def _save_report(app: App) -> None:
    game = app.home.open_table

    def write(path: Path, language: Language, paper: str) -> None:
        # After another try at a game, the report is of that try, whose result is the one on the screen.
        line = keeping.record_of(game.table).place[0] if game.table.game else 0
        save = partial(
            save_battle_report,
            path,
            game.table,
            language,
            line=line or None,
            paper=paper,
            progress=report_progress,
        )
        save_to_print(app, Message("record.report.saving"), path, save)

    name = say(saving.table_name(game.table, game.path), app.language)[:60]
    name = say(Message("record.report.file", name=name), app.language)
    app.show(SavePdf(app, Message("record.report.save_title"), f"{name}.pdf", write))


def _discard(app: App) -> None:
    discard = Button(Message("record.discard"), lambda: app.edit(edits.SetRecord(None)))
    app.show(Prompt(Message("record.discard.title"), Message("record.discard.text"), discard))


def _watch_example(app: App) -> None:
    def watch() -> None:
        app.open(files.load(_EXAMPLE))
        _open_timeline(app)
        if review := _review(app):
            review.go(0, 0)

    saving.when_safe(app, watch)


def _timeline_button(app: App) -> Button | None:
    record = app.home.open_table.table.record
    if not (record and _has_record(app)) or app.workspace.tool == "timeline":
        return None
    label = Message("record.status", number=record.place[1]) if app.at_home else Message("record.timeline")
    return Button(label, partial(app.run, "timeline"), True, Message("action.timeline"), "status.timeline")


def _pin_button(app: App) -> Button | None:
    if not _can_pin(app):
        return None
    tip = Message("action.pin_ruling")
    return Button(Message("record.pin"), partial(app.run, "pin_ruling"), tip=tip, id="status.pin_ruling")


ACTIONS = (
    Action("start_record", _start, enabled=lambda app: app.table.record is None),
    Action("timeline", _open_timeline, keys=("h",), enabled=_has_record, anywhere=True),
    Action("pin_ruling", _pin, keys=("k",), enabled=_can_pin, anywhere=True),
    Action("add_note", _add_note, keys=("shift+n",), enabled=_has_record, anywhere=True),
    Action("discard_record", _discard, enabled=_has_record),
    Action("battle_report", _save_report, "file", 103, enabled=_has_record, anywhere=True),
    Action("example_game", _watch_example, anywhere=True),
)
