"""Balance: Red's half against Blue's, and the map of hidden ground."""

from dataclasses import replace
from functools import partial

from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.model import Battlefield, Message, Side, Value, edits
from conquest.report import Report
from conquest.setup.fair.advice import Advice, advice
from conquest.setup.fair.balance import Balance, balance, completed
from conquest.setup.fair.picture import balance_picture
from conquest.setup.fair.report import balance_report
from conquest.widgets.column import Column
from conquest.widgets.report import draw_details, draw_verdict
from conquest.window.tools.setup.step import SetupStep

_QUICK_PIECES = 40


class BalanceView(SetupStep):
    name = "balance"
    _hidden: Side | None = None

    def _weighed(self) -> tuple[Battlefield, Balance, Advice | None] | None:
        """The areas follow a drag at once. The hidden ground is slower, and comes when it is ready."""
        background = self.app.background
        if (weighed := background.latest(self, _areas, self.app.table)) is None:
            return None
        table, areas, move = weighed
        whole = None if self.app.drag else background.fresh((self, "hidden"), completed, table, areas)
        return table, whole or areas, move

    def is_finished(self) -> bool:
        return self.app.background.is_complete

    def report(self) -> Report:
        return balance_report(*weighed[1:]) if (weighed := self._weighed()) else self.waiting_report()

    def picture(self) -> Picture:
        if (weighed := self._weighed()) is None:
            return []
        return balance_picture(*weighed[:2], self._hidden, weighed[2])

    def body(self, column: Column) -> None:
        app, report = self.app, self.report()
        draw_verdict(column, report)
        if (weighed := self._weighed()) is None:
            return
        table, figures, move = weighed
        if len(app.table.terrain) > _QUICK_PIECES and not figures.hiding:
            column.note(Message("waiting.hidden", limit=_QUICK_PIECES), theme.WARN)
        if move and table == app.table and not move.piece.locked:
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


def _areas(table: Battlefield) -> tuple[Battlefield, Balance, Advice | None]:
    areas = balance(table, with_sight=False)
    return table, areas, advice(table, areas)
