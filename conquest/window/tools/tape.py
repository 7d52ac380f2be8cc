"""Tape: place a regiment or a piece by the distances of two corners from edges, or from things nearby."""

from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from conquest.drawing import theme
from conquest.drawing.primitives import Line, Mark, Picture, Stroke
from conquest.model import BadInput, Inches, Message, Piece, Regiment, Value, edits, limits
from conquest.model.notes import Edge
from conquest.positions.inputs import reference_words
from conquest.positions.references import distance_from, foot_of, handiest, measured, references_for
from conquest.positions.taping import Taped
from conquest.report import Row, Tone
from conquest.setup.cupboard import is_owned
from conquest.setup.sheet.setting_out import landmarks
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.dialogs.pick import Pick
from conquest.window.tool import Tool
from conquest.window.tools.common import fitting

_REACH = (0.0, limits.TABLE_SIDE[1])
_Measured = Regiment | Piece


@dataclass
class _TapeFigures:
    """The figures for one thing, by corner and by which of the two references, and where they put it."""

    references: list[str]
    typed: dict[tuple[int, int], float] = field(default_factory=dict)
    placed: _Measured | None = None

    def holds_for(self, thing: _Measured) -> bool:
        return self.placed is not None and (self.placed.at, self.placed.facing) == (thing.at, thing.facing)


class Tape(Tool):
    """The fourth figure sets the thing down, unless there is something to warn of."""

    name = "tape"
    modes = ("settle", "setup")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._sheets: dict[str, _TapeFigures] = {}

    def hint(self) -> Value:
        thing = fitting.subject(self.app)
        if thing is None:
            return super().hint()
        return Message("tape.regiment" if isinstance(thing, Regiment) else "tape.piece", thing=thing.label)

    def controls(self, column: Column) -> None:
        app, thing = self.app, fitting.subject(self.app)
        if thing is None:
            return
        if not app.workspace.can_move(thing):
            column.note(Message("editor.is_locked", name=thing.label), theme.WARN)
            if app.at_home:
                column.button(Message("inspector.unlock"), partial(app.edit, edits.Lock((thing.id,), False)))
            return
        sheet = self._sheet(thing)
        names = [reference_words(app.table, reference) for reference in sheet.references]
        column.heading(Message("tape.edges"))
        tip = Message("tape.choose")
        column.buttons(
            *(
                Button(name, partial(self._choose, thing, which), tip=tip, id=f"tape.reference.{which}")
                for which, name in enumerate(names)
            )
        )
        for corner, letter in enumerate(fitting.LETTERS):
            column.heading(Message("tape.point", letter=letter))
            for which, name in enumerate(names):
                column.number(
                    Message("tape.from", place=name),
                    sheet.typed.get((corner, which)),
                    partial(self._type, (corner, which)),
                    _REACH,
                    step=0.125,
                    on_clear=partial(sheet.typed.pop, (corner, which), None),
                    id=f"tape.{letter}.{sheet.references[which]}",
                )
        column.note(Message("tape.units"))
        self._draw_outcome(column, thing)

    def guides(self) -> Picture:
        thing, table = fitting.subject(self.app), self.app.table
        if thing is None or not self.app.workspace.can_move(thing):
            return super().guides()
        sheet, fit = self._sheet(thing), self._fit(thing)
        picture: Picture = []
        if isinstance(fit, Taped) and not sheet.holds_for(thing):
            picture, thing = fitting.ghost(table, fit), fit.thing
        points = landmarks(table, thing)
        for point in points:
            for foot in (foot_of(table, reference, point) for reference in sheet.references):
                picture += [
                    Line((foot, point), Stroke(theme.WARN, 1.2, dashed=True)),
                    Mark(foot, "dot", theme.WARN),
                ]
        return picture + fitting.lettered(points)

    def figures(self) -> list[Row]:
        """What was typed for the things that are still where it put them."""
        table, rows = self.app.table, []
        for id_, sheet in self._sheets.items():
            thing = table.things.get(id_)
            if isinstance(thing, _Measured) and sheet.holds_for(thing) and self._is_whole(sheet):
                for corner, letter in enumerate(fitting.LETTERS):
                    first, second = (
                        Message(
                            "inputs.from",
                            length=Inches.limit(sheet.typed[corner, n]),
                            place=reference_words(table, reference),
                        )
                        for n, reference in enumerate(sheet.references)
                    )
                    label = Message("tape.corner_of", letter=letter, name=thing.label)
                    rows.append(Row(label, Message("inputs.both", first=first, second=second)))
        return rows

    def _draw_outcome(self, column: Column, thing: _Measured) -> None:
        fit = self._fit(thing)
        if isinstance(fit, Message):
            column.text(fit, theme.BAD)
        elif fit:
            fitting.draw_fit(column, fit, self._use_files)
            if self._sheet(thing).holds_for(thing):
                column.text(Message("tape.in_place", error=Inches(thing.error)))
                column.button(Message("photo.turn_round"), partial(self._apply, turned_round=True))
            else:
                label = Message("tape.apply_anyway" if fit.warnings else "tape.apply")
                column.button(label, self._apply, primary=True, id="tape.apply")

    def _sheet(self, thing: _Measured) -> _TapeFigures:
        """Until something is typed or chosen, the references follow the thing as it is dragged."""
        sheet = self._sheets.get(thing.id)
        if sheet and self._can_find(sheet):
            return sheet
        return _TapeFigures(list(handiest(self.app.table, thing)))

    def _can_find(self, sheet: _TapeFigures) -> bool:
        return all(
            isinstance(reference, Edge)
            or (isinstance(thing := self.app.table.things.get(reference), _Measured) and not thing.error)
            for reference in sheet.references
        )

    def _is_whole(self, sheet: _TapeFigures) -> bool:
        return len(sheet.typed) == 4 and self._can_find(sheet)

    def _choose(self, thing: _Measured, which: int) -> None:
        table, sheet = self.app.table, self._sheet(thing)
        x, y = np.mean(landmarks(table, thing), axis=0).tolist()

        def use(reference: str) -> None:
            sheet.references[which] = reference
            sheet.typed = {key: length for key, length in sheet.typed.items() if key[1] != which}
            self._sheets[thing.id] = sheet

        options = [
            Button(
                reference_words(table, reference),
                partial(use, reference),
                tip=Message("tape.about", length=Inches(round(distance_from(table, reference, (x, y))))),
                id=f"tape.use.{reference}",
            )
            for reference in references_for(table, thing)
            if reference != sheet.references[1 - which]
        ]
        self.app.show(Pick(Message("tape.edges"), options))

    def _type(self, key: tuple[int, int], length: float) -> None:
        if thing := fitting.subject(self.app):
            sheet = self._sheets[thing.id] = self._sheet(thing)
            sheet.typed[key], sheet.placed = length, None
            if isinstance(fit := self._fit(thing), Taped) and not fit.warnings:
                self._apply()

    def _fit(self, thing: _Measured, turned_round: bool = False) -> Taped | Message | None:
        if not self._is_whole(sheet := self._sheet(thing)):
            return None
        lengths = [[sheet.typed[corner, which] for which in (0, 1)] for corner in (0, 1)]
        is_true = isinstance(thing, Piece) and is_owned(self.app.cupboard, thing)
        try:
            return measured(self.app.table, thing, sheet.references, lengths, turned_round, is_true)
        except BadInput as error:
            return error.messages[0]

    def _use_files(self, files: int) -> None:
        if isinstance(thing := fitting.subject(self.app), Regiment):
            self.app.edit(edits.Place((replace(thing, files=files),)))
            self._apply()

    def _apply(self, turned_round: bool = False) -> None:
        thing = fitting.subject(self.app)
        if thing and isinstance(fit := self._fit(thing, turned_round), Taped):
            fitting.set_down(self.app, fit)
            self._sheets[thing.id].placed = fitting.subject(self.app)
            placed = Message("tape.placed", thing=thing.label)
            if fit.was:
                lengths = {"measured": Inches(fit.measured), "known": Inches(fit.was)}
                placed = Message("tape.refitted", thing=thing.label, **lengths)
            self.app.tell(
                fit.warnings[0] if fit.warnings else placed, Tone.WARN if fit.warnings else Tone.GOOD
            )
