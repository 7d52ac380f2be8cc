"""Generate: fair terrain from a seed."""

from functools import partial
from typing import Any

from conquest.files.table.scenarios import load_scenarios
from conquest.model import Battlefield, Message, Value, edits
from conquest.report import Tone
from conquest.setup.check.rules import MOST_PIECES
from conquest.setup.fair.generator import FEWEST_PIECES, Generated, fresh_seed, generate, limited_to
from conquest.setup.fair.report import generated_report
from conquest.widgets.background import Task
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.report import draw_details, draw_verdict
from conquest.window.tools.home import draw_actions
from conquest.window.tools.setup.step import SetupStep

_SEEDS = (0, 999_999_999)


class Generator(SetupStep):
    name = "generate"
    changes_terrain = True
    _seed = 1
    _pieces: int | None = None
    _left_out: frozenset[str] = frozenset()
    _task: Task[Any] | None = None
    # The last result, and the table that it left. It is shown for as long as that is the table.
    _last: tuple[Generated, Battlefield] | None = None

    def body(self, column: Column) -> None:
        table = self.app.table
        column.button(Message("generate.new"), lambda: self._generate(fresh_seed()), primary=True)
        column.count(Message("generate.seed"), self._seed, self._generate, _SEEDS)
        column.buttons(
            Button(
                Message("generate.again"),
                lambda: self._generate(self._seed),
                tip=Message("generate.again.tip"),
            )
        )
        if self._last and self._last[1] is table:
            report = generated_report(self._last[0])
            draw_verdict(column, report)
            draw_details(column, report, self.app.hooks.open_rule)
        else:
            column.note(Message("generate.about"))
        column.heading(Message("generate.kept"))
        scenario = load_scenarios().get(table.scenario or "")
        objectives = len(table.zones) + len(table.markers)
        column.row(
            Message("generate.objectives"),
            scenario.name if scenario and not scenario.is_layout else objectives,
            on_click=partial(self.app.use, "scenario"),
        )
        locked = tuple(piece.id for piece in table.terrain if piece.locked)
        column.row(Message("generate.locked_pieces"), len(locked), ids=locked)
        chosen = self.app.selection
        release = bool(chosen) and all(thing.locked for thing in chosen)
        column.button(
            Message("generate.unlock" if release else "generate.lock"),
            partial(self.app.run, "lock") if chosen else None,
            id="generate.lock",
        )
        self._choices(column)

    def _choices(self, column: Column) -> None:
        column.heading(Message("generate.pieces"))
        counts: dict[int, Value] = {0: Message("generate.any")}
        counts |= {count: count for count in range(FEWEST_PIECES, MOST_PIECES + 1)}
        column.choice(
            "generate.pieces",
            counts,
            self._pieces or 0,
            lambda count: setattr(self, "_pieces", count or None),
        )
        column.heading(Message("generate.presets"))
        with column.split(2, 4) as parts:
            for index, preset in enumerate(self.app.palette):
                owned = self.app.cupboard.get(preset)
                parts[index % 2].checkbox(
                    Message("event.times", name=preset.label, count=owned) if owned else preset.label,
                    preset.id not in self._left_out,
                    partial(self._tick, preset.id),
                    id=f"generate.preset.{preset.id}",
                )
        draw_actions(self.app, column, "cupboard")

    def _tick(self, preset_id: str, on: bool) -> None:
        self._left_out = self._left_out - {preset_id} if on else self._left_out | {preset_id}

    def _generate(self, seed: int) -> None:
        table, pieces = self.app.open_table.table, self._pieces
        ticked = [preset for preset in self.app.palette if preset.id not in self._left_out]
        counts = limited_to(ticked, self.app.cupboard, table)
        work = partial(generate, table, counts or ticked, seed, pieces)
        if self._task:
            self._task.cancel()
        self._seed = seed
        self._task = self.app.background.run(Message("generate.working"), work, partial(self._arrived, table))

    def _arrived(self, started_from: Battlefield, result: Generated) -> None:
        app = self.app
        if app.open_table.table is not started_from:
            app.tell(Message("generate.overtaken"), Tone.WARN)
            return
        if result.table:
            app.cancel_drag()
            app.select()
            app.edit(edits.LayTerrain(result.table.terrain))
        elif app.tool is not self:
            app.tell(Message("generate.refused"), Tone.BAD)
        self._last = result, app.table
