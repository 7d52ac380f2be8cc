"""The walk through a table: each piece, each reading, the stand sizes, then both names."""

from collections.abc import Callable
from functools import partial

import shapely

from conquest.app.app import App
from conquest.app.dialogs.settings import draw_reading, draw_stand_sizes
from conquest.app.tools.arrange.piece_form import draw_piece
from conquest.model import READINGS, Message, Piece, Side, edits
from conquest.picture import theme
from conquest.setup.agreement import in_order
from conquest.text.reports.agreement import example, outcome
from conquest.ui.column import Column
from conquest.ui.controls import Button

# A stage, and the piece's id or the reading's name.
_Step = tuple[str, str]


class Walk:
    """`draw_summary` shows what is about to be agreed, and `on_agreed` follows the agreement."""

    def __init__(
        self, app: App, draw_summary: Callable[[Column], None], on_agreed: Callable[[], object]
    ) -> None:
        self._app, self._draw_summary, self._on_agreed = app, draw_summary, on_agreed
        agreement = app.table.agreement
        self._names = {
            Side.RED: agreement.red if agreement else "",
            Side.BLUE: agreement.blue if agreement else "",
        }
        self._step, self._index = self._steps()[0], 0

    @property
    def piece(self) -> Piece | None:
        stage, subject = self._current()
        return self._app.table.piece(subject) if stage == "piece" else None

    def go_to(self, stage: str, subject: str | None = None) -> None:
        """To the stage's first step, unless a subject is given."""
        self._go(next(step for step in self._steps() if step[0] == stage and subject in (None, step[1])))

    def advance(self, by: int) -> None:
        steps = self._steps()
        self._go(steps[min(max(steps.index(self._current()) + by, 0), len(steps) - 1)])

    def draw(self, column: Column) -> None:
        steps, (stage, subject) = self._steps(), self._current()
        # The controls come first, so that Next stays under the pointer from step to step.
        stages = {name: Message(f"agreement.stage.{name}") for name, _ in steps}
        column.choice("agreement.stage", stages, stage, self.go_to)
        column.progress((self._index + 1) / len(steps))
        column.buttons(
            Button(Message("agreement.previous"), partial(self.advance, -1) if self._index else None),
            Button(Message("agreement.next"), None if stage == "names" else partial(self.advance, 1), True),
        )
        fellows = [each for kind, each in steps if kind == stage]
        place = {"number": fellows.index(subject) + 1, "count": len(fellows)}
        column.heading(Message(f"agreement.step.{stage}", **place))
        if piece := self.piece:
            column.title(piece.label)
            draw_piece(self._app, column, piece)
        elif stage == "reading":
            self._reading(column, subject)
        elif stage == "stands":
            draw_stand_sizes(self._app, column)
        else:
            self._signing(column)

    def _reading(self, column: Column, name: str) -> None:
        readings = self._app.table.readings
        draw_reading(self._app, column, name)
        column.heading(Message("agreement.example"))
        column.text(example(name))
        column.row(Message("agreement.as_chosen"), outcome(name, getattr(readings, name)), theme.GOOD)
        other = getattr(readings.flipped(name), name)
        column.row(Message("agreement.otherwise"), outcome(name, other), theme.MUTED)

    def _signing(self, column: Column) -> None:
        for side, name in self._names.items():
            keep = partial(self._names.__setitem__, side)
            column.field(Message(f"agreement.player.{side}"), name, keep, on_change=keep, share=0.6)
        ready = all(name.strip() for name in self._names.values())
        column.gap(2)
        column.button(Message("agreement.agree"), self._agree if ready else None, primary=True)
        column.note(Message("agreement.effect" if ready else "agreement.needs_names"))
        self._draw_summary(column)

    def _agree(self) -> None:
        self._app.edit(edits.Agree(self._names[Side.RED], self._names[Side.BLUE]))
        self._on_agreed()

    def _steps(self) -> list[_Step]:
        pieces = [("piece", piece.id) for piece in in_order(self._app.table)]
        return [*pieces, *(("reading", name) for name in READINGS), ("stands", ""), ("names", "")]

    def _current(self) -> _Step:
        """When a piece has gone, the step that has taken its place."""
        steps = self._steps()
        if self._step not in steps:
            self._step = steps[min(self._index, len(self._app.table.terrain))]
        self._index = steps.index(self._step)
        return self._step

    def _go(self, step: _Step) -> None:
        app, self._step = self._app, step
        app.ui.offsets.pop("panel", None)
        if (piece := self.piece) and not shapely.box(*app.camera.view.bounds).contains(piece.outline):
            app.camera.show()
