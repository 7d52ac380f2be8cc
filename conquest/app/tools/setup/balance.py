"""Balance: Red's half against Blue's, and the map of hidden ground."""

from dataclasses import replace
from functools import partial

from conquest.app.tools.setup.step import SetupStep
from conquest.model import Message, Side, Value, edits
from conquest.picture import theme
from conquest.picture.overlays.fair import balance_picture
from conquest.picture.primitives import Picture
from conquest.setup.advice import Advice, advice
from conquest.setup.balance import Balance, balance, completed
from conquest.text import Report
from conquest.text.reports.fair import balance_report
from conquest.ui.column import Column
from conquest.ui.report import draw_details, draw_verdict

_QUICK_PIECES = 40


class BalanceView(SetupStep):
    name = "balance"
    _hidden: Side | None = None

    @property
    def _areas(self) -> Balance:
        return self.kept("areas", partial(balance, self.app.table, with_sight=False))

    @property
    def _balance(self) -> Balance:
        """The areas follow a drag at once. The hidden ground is slower, and comes when it is ready."""
        areas = self._areas
        work = partial(completed, self.app.table, areas)
        return (None if self.app.drag else self.kept_if_ready("hidden", work)) or areas

    @property
    def _advice(self) -> Advice | None:
        return self.kept("advice", partial(advice, self.app.table, self._areas))

    def report(self) -> Report:
        move = self._advice
        return balance_report(self._balance, move)

    def picture(self) -> Picture:
        return balance_picture(self.app.table, self._balance, self._hidden, self._advice)

    def body(self, column: Column) -> None:
        app, report = self.app, self.report()
        draw_verdict(column, report)
        if len(app.table.terrain) > _QUICK_PIECES and not self._balance.hiding:
            column.note(Message("heavy.hidden", limit=_QUICK_PIECES), theme.WARN)
        if (move := self._advice) and not move.piece.locked:
            column.button(
                Message("balance.apply"), partial(app.edit, edits.Place((replace(move.piece, at=move.to),)))
            )
        column.heading(Message("balance.show"))
        sides: dict[Side | None, Value] = {
            side: Message(f"balance.show.{side or 'none'}") for side in (None, *Side)
        }
        column.choice("balance.show", sides, self._hidden, partial(setattr, self, "_hidden"))
        if column.details(Message("balance.figures")):
            draw_details(column, report)


TOOL = BalanceView
