"""Every table of an event, each to be kept, redone or edited before the pack is made."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import pygame
from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.view import View
from conquest.events.planning import EventPlan, Layout, redone
from conquest.events.report import moves_words
from conquest.game.apply import apply
from conquest.game.open_table import OpenTable
from conquest.model import Battlefield, Language, Message, edits
from conquest.model.terrain import Cupboard
from conquest.rendering.screen.canvas import Canvas
from conquest.setup.check.rules import check_table
from conquest.setup.cupboard import spare
from conquest.setup.fair.generator import fresh_seed
from conquest.setup.fair.mirror import unmatched
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog
from conquest.window.app import App
from conquest.window.panels.palette import draw_pieces
from conquest.window.workspace import Workspace

_ACROSS = 4
_MAP_HEIGHT = 160


class EventPreview(Dialog):
    """`on_change` hears of each new `plan`, and `actions` are what may be done with it."""

    title = Message("event.preview")
    width = 1100
    height = 720

    def __init__(
        self, app: App, plan: EventPlan, on_change: Callable[[EventPlan], object], actions: Sequence[Button]
    ) -> None:
        self._app, self._on_change, self._actions = app, on_change, actions
        self.plan, self._round = plan, 1

    def head(self, column: Column) -> None:
        rounds = {
            number: Message("sheet.pair", first=Message("status.round", round=number), second=scenario.name)
            for number, scenario in enumerate(self.plan.event.rounds, 1)
        }
        column.choice("event.shown", rounds, self._round, partial(setattr, self, "_round"), per_row=4)
        column.note(moves_words(self.plan))
        for shortage in self._app.background.latest("event shortages", EventPlan.shortages, self.plan) or ():
            column.text(shortage, theme.BAD)

    def body(self, column: Column) -> None:
        for start in range(0, len(self.plan.tables), _ACROSS):
            with column.split(_ACROSS) as cells:
                for cell, layouts in zip(cells, self.plan.tables[start:], strict=False):
                    self._draw_table(cell, layouts[self._round - 1])

    def buttons(self) -> Sequence[Button]:
        return [Button(Message("button.back"), self.close), *self._actions]

    def _draw_table(self, column: Column, layout: Layout) -> None:
        pen, table, number = column.pen, layout.battlefield, layout.table
        is_changed = (number, layout.round) in self.plan.event.changed
        column.text(Message("event.table.changed" if is_changed else "event.table", table=number), bold=True)
        rect = column.take(_MAP_HEIGHT, 4)
        is_seen = pen.pixels(rect).colliderect(pen.surface.get_clip())
        if is_seen:
            pen.image(_map(table, pen.pixels(FRect((0, 0), rect.size)).size, pen.language), rect.center)
        column.buttons(
            Button(Message("event.redo"), partial(self._redo, number), id=f"event.redo.{number}"),
            Button(Message("event.edit"), partial(self._edit, layout), id=f"event.edit.{number}"),
            height=28,
        )
        packed = self.plan.packed(number).items()
        column.note(tuple(Message("event.times", name=preset.label, count=count) for preset, count in packed))
        if is_changed:
            for fault in (
                self._app.background.latest(("event faults", number), self.plan.faults, number) or ()
            ):
                column.note(fault, theme.WARN)

    def _keep(self, plan: EventPlan) -> None:
        self.plan = plan
        self._on_change(plan)

    def _redo(self, table: int) -> None:
        def work() -> EventPlan:
            return redone(self.plan, table, fresh_seed())

        # One at a time, or two tables could be dealt the same spare pieces.
        if not self._app.background.is_running(label := Message("generate.working")):
            self._app.run_in_background(label, work, self._keep)

    def _edit(self, layout: Layout) -> None:
        app, before, under = self._app, self.plan, self._app.dialogs
        table, free = layout.battlefield, self.plan.free_for(layout.table)
        # The objectives are the scenario's, and stay.
        objectives = tuple(id_ for id_, thing in table.things.items() if thing not in table.terrain)
        work = OpenTable(apply(table, edits.Lock(objectives, True)))
        work.mirrored = not unmatched(layout.battlefield)

        def back() -> None:
            app.visit(app.home)
            app.dialogs = under

        def sidebar(column: Column) -> None:
            # Kept as it goes, as the mode buttons also lead away from here.
            if work.table.terrain != self.plan.tables[layout.table - 1][layout.round - 1].battlefield.terrain:
                self._keep(before.edited(layout, work.table.terrain))
            _draw_editing(app, column, free, back)

        app.dialogs = []
        app.visit(Workspace(work, allowed_tools=("arrange",), sidebar=sidebar))


def _draw_editing(app: App, column: Column, free: Cupboard, back: Callable[[], object]) -> None:
    work = app.open_table
    column.title(work.table.name or "")
    column.note(Message("event.editing"))
    column.button(Message("event.back"), back, primary=True)
    column.checkbox(Message("event.mirror"), work.mirrored, partial(setattr, work, "mirrored"))
    pieces = tuple(piece.id for piece in work.table.terrain if piece.id in app.workspace.selection)
    column.button(Message("event.put_away"), partial(app.edit, edits.Delete(pieces)) if pieces else None)
    for finding in app.background.latest("event findings", check_table, work.table, True) or ():
        column.note(finding.reason.message, theme.WARN)
    column.heading(Message("event.spare"))
    draw_pieces(app, column, [preset for preset in free if free[preset]], spare(free, work.table.terrain), 32)


@lru_cache(maxsize=48)
def _map(table: Battlefield, size: tuple[int, int], language: Language) -> pygame.Surface:
    surface = pygame.Surface(size, depth=32)
    view = View(size, (0, 0), 1, scale=0.5).fitted(table.area.bounds, margin=1)
    Canvas().draw(surface, table, view, language, [], labels=False, grid=False)
    return surface
