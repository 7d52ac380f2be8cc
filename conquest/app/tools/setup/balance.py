"""Balance: Red's half against Blue's, and the map of hidden ground."""

from functools import partial

from conquest.app.tools.setup.step import SetupStep
from conquest.model import Battlefield, Message, Side
from conquest.picture.overlays.fair import balance_picture
from conquest.picture.primitives import Picture
from conquest.setup.balance import Balance, balance
from conquest.text import Report
from conquest.text.reports.fair import balance_report
from conquest.ui.column import Column
from conquest.ui.jobs import Job


class BalanceView(SetupStep):
    name = "balance"
    _sides = frozenset(Side)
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

    def report(self) -> Report:
        return balance_report(self._balance)

    def picture(self) -> Picture:
        return balance_picture(self.app.table, self._balance, self._sides)

    def controls(self, column: Column) -> None:
        for side in Side:
            column.checkbox(Message(f"balance.show.{side}"), side in self._sides, partial(self._tick, side))

    def _tick(self, side: Side, on: bool) -> None:
        self._sides = self._sides | {side} if on else self._sides - {side}

    def _arrived(self, table: Battlefield, found: Balance) -> None:
        if self._known and self._known[0] is table:
            self._known = table, found


TOOL = BalanceView
