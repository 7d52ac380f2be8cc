"""The step that is shown: what happened, its rulings and note, and what can be made of it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from conquest import files
from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.game.record import keeping
from conquest.game.record.picture import step_picture
from conquest.game.record.report import line_name, pinned_report, sentences
from conquest.i18n.catalogue import say
from conquest.model import BadInput, Message, Name
from conquest.model.record import PinnedRuling
from conquest.report import Tone
from conquest.teaching.exporting import save_step_as_lesson
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.report import draw_reason, draw_verdict
from conquest.window import saving
from conquest.window.dialogs.files import SaveFile
from conquest.window.responder import Responder
from conquest.window.timeline.review import TIMELINE, Review


class StepTool(Responder):
    name = TIMELINE

    def __init__(self, review: Review) -> None:
        self._review, self._app = review, review.app

    def picture(self) -> Picture:
        return step_picture(self._review.moment)

    def panel(self, column: Column) -> None:
        review = self._review
        step, is_last = review.moment.step, review.number == review.last
        round_ = Message("status.round", round=step.round)
        where = Message("sheet.pair", first=line_name(review.record, review.line), second=round_)
        column.text(where, theme.MUTED, 13, bold=True)
        for sentence in sentences(review.moment):
            column.text(sentence, size=16, bold=True)
        label = Message("timeline.play_on" if is_last else "timeline.branch")
        column.button(label, self._resume, primary=True, id="timeline.resume")
        if not is_last:
            column.note(Message("timeline.branch.keeps"))
        column.heading(Message("record.note"))
        if step.note:
            column.text(step.note, theme.WARN)
        column.field(
            "",
            say(step.note or "", self._app.language),
            partial(self._note, review.index),
            placeholder=Message("timeline.add_note"),
            id="timeline.note",
        )
        for ruling in step.rulings:
            column.heading(Message("record.ruling"))
            draw_verdict(column, report := pinned_report(ruling))
            for reason in report.reasons:
                draw_reason(column, reason)
            column.button(Message("timeline.unpin"), partial(self._unpin, ruling))
        column.heading(Message("timeline.save"))
        column.buttons(
            Button(Message("timeline.as_table"), partial(self._save, lesson=False)),
            Button(Message("timeline.as_lesson"), partial(self._save, lesson=True)),
        )
        column.button(Message("action.battle_report"), partial(self._app.run, "battle_report"))

    def on_key(self, key: str) -> bool:
        review = self._review
        acts: dict[str, Callable[[], object]] = {
            "left": lambda: review.go(review.number - 1),
            "right": lambda: review.go(review.number + 1),
            "home": lambda: review.go(0),
            "end": lambda: review.go(review.last),
            "space": review.play,
            "mod+s": lambda: saving.save(self._app),
        }
        if key in acts:
            acts[key]()
        return key in acts

    def cancel(self) -> None:
        self._review.leave()

    def _note(self, index: int, text: str) -> None:
        """A note that was written in both languages keeps the other."""
        review, text = self._review, text.strip()
        old, note = review.record.steps[index].note, Name.plain(text)
        if old and old.en != old.ja:
            note = replace(old, en=text) if self._app.language == "en" else replace(old, ja=text)
        review.edit(keeping.noting(review.game, index, note if text else None))

    def _unpin(self, ruling: PinnedRuling) -> None:
        review = self._review
        review.edit(keeping.pinning(review.game, review.index, ruling, pinned=False))

    def _resume(self) -> None:
        review = self._review
        # The start of a game's record is the table just before the game, and would be free play.
        games = [review.record.steps[index].position["game"] for index in review.steps[:2]]
        begins_game = review.number == 0 and games[-1] and not games[0]
        review.edit(keeping.resuming(review.game, review.steps[1] if begins_game else review.index))
        review.leave()
        if review.number < review.last:
            self._app.tell(Message("timeline.branched", number=review.number), Tone.GOOD)

    def _save(self, lesson: bool) -> None:
        app, review = self._app, self._review

        def write(path: Path) -> None:
            if (own := app.home.open_table.path) and path.resolve() == own.resolve():
                raise BadInput(Message("timeline.own_file", name=path.name))
            if lesson:
                save_step_as_lesson(path, review.game, review.line, review.number)
            else:
                files.save(keeping.table_at(review.game, review.index), path)
            saving.tell_saved(app, path)

        kind = "lesson" if lesson else "table"
        stem = say(review.table.name or "", app.language)[:60]
        name = say(Message(f"timeline.file.{kind}", name=stem, number=str(review.number)), app.language)
        app.show(
            SaveFile(app, Message(f"timeline.as_{kind}.title"), name + ".yaml", saving.TABLE_SUFFIXES, write)
        )
