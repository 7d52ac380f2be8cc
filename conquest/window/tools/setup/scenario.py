"""Scenario: published objectives and layouts, and zones and markers of the players' own."""

from dataclasses import asdict, replace
from functools import partial

from conquest.drawing import theme
from conquest.files.table.scenarios import load_scenarios
from conquest.i18n.catalogue import say
from conquest.model import Marker, Message, Piece, Zone, edits, limits
from conquest.model.objectives import SCENARIO_TABLE, Scenario, Scoring
from conquest.report import Tone
from conquest.rulings.objectives.report import scoring_words
from conquest.setup.agreement.report import scenario_name
from conquest.setup.fair.scenarios import known_scoring, laid_out, numbered
from conquest.widgets.column import Column
from conquest.widgets.controls import Button, lit
from conquest.widgets.dialog import Prompt
from conquest.widgets.ui import Region
from conquest.window.editing.carrying import Carry
from conquest.window.tools.setup.step import SetupStep

_LOOSE: dict[str, Zone | Marker] = {
    "zone_6": Zone("", (0, 0), 6),
    "zone_9": Zone("", (0, 0), 9),
    "marker": Marker("", (0, 0)),
}


class Scenarios(SetupStep):
    name = "scenario"
    changes_terrain = True

    def body(self, column: Column) -> None:
        app, table = self.app, self.app.table
        column.heading(Message("scenario.objectives"))
        self._choices(column, is_layout=False)
        if column.details(Message("scenario.layouts")):
            self._choices(column, is_layout=True)
        column.note(Message("scenario.approximate"), theme.WARN)
        if table.size != SCENARIO_TABLE:
            column.note(Message("scenario.scaled"))
        self._draw_scoring(column)
        column.heading(Message("scenario.own"))
        with column.split(len(_LOOSE), 4) as parts:
            for part, (name, thing) in zip(parts, _LOOSE.items(), strict=True):
                self._handle(part, name, thing)
        editable = any(isinstance(thing, Zone | Marker) for thing in app.selection)
        clear = edits.SetScenario(None)
        column.buttons(
            Button(Message("scenario.edit"), partial(app.use, "arrange") if editable else None),
            Button(
                Message("scenario.clear"),
                partial(app.edit, clear) if app.open_table.preview(clear) != table else None,
            ),
        )
        column.note(Message(f"scenario.markers_block.{str(table.readings.markers_block).lower()}"))

    def _draw_scoring(self, column: Column) -> None:
        app, known = self.app, known_scoring(self.app.table)
        column.heading(Message("scoring.title"))
        column.note(scoring_words(known))
        if not column.details(Message("scoring.change")):
            return
        scoring, game = known or Scoring(), app.table.game if app.table.is_playing else None

        def change(name: str, value: int) -> None:
            if game and name == "rounds":
                app.edit(edits.SetGame(replace(game, rounds=value)))
            else:
                app.edit(edits.SetScoring(replace(scoring, **{name: value})))

        for name, value in asdict(replace(scoring, rounds=game.rounds) if game else scoring).items():
            least = app.table.round if game and name == "rounds" else int(name in ("bonus_zones", "rounds"))
            bounds = least, limits.ROUND[1] if name == "rounds" else limits.POINTS[1]
            column.count(Message(f"scoring.{name}"), value, partial(change, name), bounds)
        if app.table.scoring:
            column.button(Message("scoring.reset"), partial(app.edit, edits.SetScoring(None)))

    def _choices(self, column: Column, is_layout: bool) -> None:
        # They are slow to read, but only once for all tables.
        scenarios = self.app.background.fresh("scenarios", load_scenarios) or {}
        for id_, scenario in scenarios.items():
            if scenario.is_layout is is_layout:
                column.row(
                    scenario_name(scenario),
                    _contents(scenario),
                    theme.MUTED,
                    on_click=partial(self._ask, scenario),
                    selected=id_ == self.app.table.scenario,
                    id=f"scenario.{id_}",
                )

    def _ask(self, scenario: Scenario) -> None:
        """Before anything of the players' own is replaced."""
        app, table = self.app, self.app.table
        if table.agreement:
            text = Message("scenario.ask.agreed", name=scenario.name)
        elif scenario.is_layout and (loose := sum(not piece.locked for piece in table.terrain)):
            text = Message("scenario.ask.terrain", name=scenario.name, count=loose)
        else:
            self._choose(scenario)
            return
        go_ahead = Button(Message("scenario.replace"), partial(self._choose, scenario), primary=True)
        app.show(Prompt(Message("tool.scenario"), text, go_ahead))

    def _choose(self, scenario: Scenario) -> None:
        app = self.app
        app.select()
        table = app.open_table.preview(edits.CancelAgreement()) if app.table.agreement else app.table
        edit, notes = laid_out(table, scenario, app.cupboard)
        app.edit(edits.Several((edits.CancelAgreement(), edit)) if app.table.agreement else edit)
        kind = Piece if scenario.is_layout else Zone | Marker
        if kept := sum(thing.locked and isinstance(thing, kind) for thing in app.table.things.values()):
            app.tell(Message("scenario.set.beside_locked", name=scenario.name, count=kept), Tone.WARN)
        elif notes:
            app.tell(
                "\n".join(say(note, app.language) for note in notes), Tone.WARN if notes[1:] else Tone.PLAIN
            )
        else:
            key = "scenario.set.layout" if scenario.is_layout else "scenario.set.objectives"
            app.tell(Message(key, name=scenario.name))

    def _handle(self, column: Column, name: str, thing: Zone | Marker) -> None:
        """Something to drag onto the table."""
        app, rect = self.app, column.take(32)

        def take() -> None:
            app.cancel_drag()
            app.carry(Carry(app, [numbered(app.table, thing)]))

        hovered = column.ui.add(
            Region(f"scenario.new.{name}", rect, on_press=take, tip=Message("palette.drag"))
        )
        column.pen.box(rect, lit(theme.CARD, hovered), 16, theme.BORDER)
        column.pen.text(Message(f"scenario.new.{name}"), rect, align="centre")


def _contents(scenario: Scenario) -> Message:
    if scenario.is_layout:
        return Message(
            "scenario.contents.layout", kinds=tuple(dict.fromkeys(piece.label for piece in scenario.terrain))
        )
    return Message("scenario.contents", zones=len(scenario.zones), markers=len(scenario.markers))
