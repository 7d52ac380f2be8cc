"""The form for an event: its tables, rounds and cupboard, and the way to its pack."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from conquest.cancelling import report_progress
from conquest.drawing import theme
from conquest.events import file as event_files
from conquest.events.amending import following, with_rounds, within_means
from conquest.events.file import Event
from conquest.events.kits import shortages, unusable
from conquest.events.pack import save_pack
from conquest.events.planning import EventPlan, plan_event, save_layouts
from conquest.events.report import moves_words
from conquest.files.table.scenarios import load_scenarios
from conquest.files.user.club import Club, own_club
from conquest.i18n.catalogue import say
from conquest.model import Language, Message, Name, Piece, limits
from conquest.model.objectives import Scenario
from conquest.setup.agreement.report import club_rows
from conquest.setup.fair.generator import fresh_seed
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog
from conquest.window.app import App
from conquest.window.dialogs.files import OpenFile, SaveFile
from conquest.window.dialogs.pdf import SavePdf, offer_to_print
from conquest.window.dialogs.pick import Pick
from conquest.window.dialogs.settings import draw_table_size
from conquest.window.events.preview import EventPreview
from conquest.window.saving import TABLE_SUFFIXES, Then, ask_to_save, tell_saved


def _scenarios() -> list[Scenario]:
    return [scenario for scenario in load_scenarios().values() if not scenario.is_layout]


class EventForm(Dialog):
    """There is one for the window, so what was typed is still there when it is opened again."""

    title = Message("event.title")
    width = 940
    # Fixed, so that the buttons keep still as the shortages come and go.
    height = 630

    def __init__(self, app: App) -> None:
        self._app = app
        self._event = Event(tables=8, rounds=tuple(_scenarios()[:3]), terrain={}, seed=fresh_seed())
        self._with_tables = False
        self._home_club = Club()
        self._saved_changes = self._event.changed

    def show(self, path: Path | None = None) -> None:
        club, event = own_club(), path and event_files.load_event(path)
        self._event, self._home_club = following(self._event, self._home_club.cupboard, club.cupboard), club
        if self._app.dialog is not self:
            self.closed = False
            self._app.show(self)
        if event:
            self.when_safe(partial(self._take, event))

    def when_safe(self, then: Then) -> None:
        """Tables that were redone or edited cannot be had again from the seed, so it asks before they go."""
        if self._event.changed in ({}, self._saved_changes):
            then()
        else:
            ask_to_save(
                self._app, self._event.name or Message("event.untitled"), partial(self._save, then), then
            )

    def _take(self, event: Event) -> None:
        self._event = replace(event, seed=fresh_seed()) if event.seed is None else event
        self._saved_changes = event.changed

    def body(self, column: Column) -> None:
        with column.split(3, 26) as (first, second, third):
            self._about(first)
            self._rounds(second)
            self._cupboard(third)
        column.gap()
        if not any(self._event.terrain.values()):
            column.text(Message("event.form.empty"), theme.WARN)
        elif short := shortages(self._event):
            for message in short:
                column.text(message, theme.BAD if message is short[0] else theme.TEXT)
        else:
            column.text(Message("event.form.enough"), theme.GOOD)
            for message in unusable(self._event):
                column.note(message, theme.WARN)

    def buttons(self) -> Sequence[Button]:
        opening = partial(OpenFile, self._app, Message("event.form.open_title"), TABLE_SUFFIXES, self.show)
        return [
            Button(Message("event.form.open"), lambda: self._app.show(opening())),
            Button(Message("event.form.save"), self._save),
            Button(
                Message("event.form.preview"), None if shortages(self._event) else self._plan, primary=True
            ),
        ]

    def _set(self, **values: Any) -> None:
        self._event = replace(self._event, **values)

    def _about(self, column: Column) -> None:
        event = self._event
        column.heading(Message("event.untitled"))
        name = say(event.name or "", self._app.language)

        def rename(text: str) -> None:
            if text != name:
                self._set(name=Name.plain(text.strip()) if text.strip() else None)

        column.field(Message("inspector.name"), name, rename, id="event.name")
        column.count(
            Message("event.form.tables"), event.tables, lambda n: self._set(tables=n), event_files.TABLES
        )
        draw_table_size(column, "event", event.table, lambda size: self._set(table=size))
        column.count(
            Message("event.form.fewest"),
            event.fewest_pieces,
            lambda n: self._set(fewest_pieces=n),
            event_files.FEWEST_PIECES,
        )
        column.count(
            Message("generate.seed"),
            event.seed,
            lambda n: self._set(seed=n),
            event_files.SEEDS,
            id="event.seed",
        )
        column.note(Message("event.form.seed"))
        column.gap()
        column.checkbox(
            Message("event.form.with_tables"), self._with_tables, partial(setattr, self, "_with_tables")
        )
        self._club(column)

    def _club(self, column: Column) -> None:
        column.heading(Message("event.club"))
        own = self._event.club not in (None, self._home_club.settings)
        count = len(club_rows(self._event.club or self._home_club.settings))
        unusual = Message("event.club.unusual", count=count) if count else Message("event.club.usual")
        column.note(Message(f"event.form.club.{'file' if own else 'yours'}", unusual=unusual))
        if own:
            column.button(Message("club.use"), partial(self._set, club=None))

    def _rounds(self, column: Column) -> None:
        rounds = self._event.rounds
        column.heading(Message("event.rounds"))
        column.count(
            Message("event.form.rounds"), len(rounds), self._set_rounds, (1, event_files.MOST_ROUNDS)
        )
        for index, scenario in enumerate(rounds):
            label = Message("status.round", round=index + 1)
            column.row(
                label,
                scenario.name,
                theme.GOOD,
                on_click=partial(self._pick, index),
                id=f"event.round.{index + 1}",
            )
        column.note(Message("event.form.pick"))
        if changed := {table for table, _ in self._event.changed}:
            column.note(Message("event.form.changed", tables=tuple(sorted(changed))), theme.WARN)
            column.button(Message("event.form.unchange"), partial(self._set, changed={}))

    def _set_rounds(self, count: int) -> None:
        rounds = self._event.rounds
        unused = [scenario for scenario in _scenarios() if scenario not in rounds]
        self._event = with_rounds(self._event, (*rounds, *unused, *_scenarios())[:count])

    def _pick(self, index: int) -> None:
        def choose(scenario: Scenario) -> None:
            self._set(rounds=(*self._event.rounds[:index], scenario, *self._event.rounds[index + 1 :]))

        options = [
            Button(scenario.name, partial(choose, scenario), id=f"event.scenario.{scenario.id}")
            for scenario in _scenarios()
        ]
        self._app.show(Pick(Message("status.round", round=index + 1), options))

    def _cupboard(self, column: Column) -> None:
        column.heading(Message("event.form.cupboard"))
        owned = {preset.id: count for preset, count in self._event.terrain.items()}
        offered = {preset.id: preset for preset in (*self._app.palette, *self._event.terrain)}
        for preset in offered.values():
            count, id_ = owned.get(preset.id, 0), f"event.owned.{preset.id}"
            column.count(preset.label, count, partial(self._own, preset), limits.OWNED, id=id_)
        if (cupboard := self._home_club.cupboard) and cupboard != self._event.terrain:
            column.button(Message("event.form.use_cupboard"), partial(self._set, terrain=cupboard))

    def _own(self, preset: Piece, count: int) -> None:
        others = {piece: owned for piece, owned in self._event.terrain.items() if piece.id != preset.id}
        self._set(terrain=others | {preset: count})

    def _file_name(self, suffix: str) -> str:
        return say(self._event.name or Message("event.untitled"), self._app.language)[:60] + suffix

    def _save(self, then: Then = lambda: None) -> None:
        def write(path: Path) -> None:
            event_files.save_event(
                replace(self._event, club=self._event.club or self._home_club.settings), path
            )
            self._saved_changes = self._event.changed
            tell_saved(self._app, path)
            then()

        self._app.show(
            SaveFile(
                self._app, Message("event.form.save_title"), self._file_name(".yaml"), TABLE_SUFFIXES, write
            )
        )

    def _plan(self) -> None:
        def show(plan: EventPlan) -> None:
            def make() -> None:
                title, start = Message("event.form.make_title"), partial(self._make, preview)
                self._app.show(SavePdf(self._app, title, self._file_name(".pdf"), start))

            self._set(changed=plan.event.changed)
            actions = [
                Button(Message("event.form.save"), self._save),
                Button(Message("event.form.make"), make, primary=True),
            ]
            preview = EventPreview(self._app, plan, lambda new: self._set(changed=new.event.changed), actions)
            self._app.show(preview)

        if not self._app.background.is_running(label := Message("event.form.laying")):
            event = self._event
            self._app.run_in_background(label, lambda: within_means(plan_event(event, report_progress)), show)

    def _make(self, preview: EventPreview, path: Path, language: Language, paper: str) -> None:
        plan, with_tables = preview.plan, self._with_tables

        def work() -> None:
            save_pack(path, plan, language, paper=paper, progress=report_progress)
            if with_tables:
                save_layouts(plan, path.with_suffix(""))

        def done(_: None) -> None:
            saved = Message("saving.saved", name=path.name)
            news = Message("event.form.done", saved=saved, moves=moves_words(plan))
            offer_to_print(self._app, path, news)

        preview.close()
        self.close()
        self._app.background.run(Message("event.form.working"), work, done, writes=True)
