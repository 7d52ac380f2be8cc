"""Balance: Red's half against Blue's, and the map of hidden ground."""

from dataclasses import replace
from functools import partial

from conquest.app.tools.setup.step import SetupStep
from conquest.model import Battlefield, Message, Side, Value, edits
from conquest.picture.overlays.fair import balance_picture
from conquest.picture.primitives import Picture
from conquest.setup.advice import Advice, advice
from conquest.setup.balance import Balance, balance
from conquest.text import Report
from conquest.text.reports.fair import balance_report
from conquest.ui.column import Column
from conquest.ui.jobs import Job
from conquest.ui.report import draw_details, draw_verdict


class BalanceView(SetupStep):
    name = "balance"
    _hidden: Side | None = None
    _known: tuple[Battlefield, Balance] | None = None
    _job: Job | None = None
    # The table whose hidden ground was last asked for.
    _asked: Battlefield | None = None

    @property
    def _balance(self) -> Balance:
        """The areas follow a drag at once. The hidden ground is slower, and comes when it is ready."""
        table = self.app.table
        if not (self._known and self._known[0] is table):
            self._known, self._asked = (table, balance(table, with_sight=False)), None
        if self._asked is not table and not (self._job and self._job.running):
            self._asked = table
            self._job = self.app.jobs.start(
                Message("balance.working"), lambda job: balance(table), partial(self._arrived, table)
            )
        return self._known[1]

    @property
    def _advice(self) -> Advice | None:
        table = self.app.table
        return self.kept("advice", lambda: advice(table, balance(table, with_sight=False)))

    def report(self) -> Report:
        return balance_report(self._balance, self._advice)

    def picture(self) -> Picture:
        return balance_picture(self.app.table, self._balance, self._hidden, self._advice)

    def body(self, column: Column) -> None:
        app, report = self.app, self.report()
        draw_verdict(column, report)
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

    def _arrived(self, table: Battlefield, found: Balance) -> None:
        if self._known and self._known[0] is table:
            self._known = table, found


TOOL = BalanceView
