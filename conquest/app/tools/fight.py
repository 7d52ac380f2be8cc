"""Fight: who is in contact at a garrison, withdrawing from it, and destroying its occupier."""

from functools import partial

from conquest.app.app import App
from conquest.app.pointer import Pointer
from conquest.app.tools.common.garrison_tool import GarrisonTool
from conquest.app.tools.move.tool import Move
from conquest.model import Message
from conquest.model.edits import Occupy
from conquest.picture.overlays.garrison import fight_picture
from conquest.picture.primitives import Picture
from conquest.rules.garrison.fight import FightRuling, Victory, destroy_occupier, fight
from conquest.text import Report, Tone
from conquest.text.reports.garrison import fight_report, victory_report
from conquest.ui.column import Column
from conquest.ui.controls import Button


class Fight(GarrisonTool):
    name = "fight"
    # Contact is a matter of 0.02″, which no hand can drag to.
    seeks_contact = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._striker = ""
        self._victory: Victory | None = None

    def choose(self, regiment_id: str) -> None:
        super().choose(regiment_id)
        self._victory = None

    def report(self) -> Report | None:
        if victory := self._open_victory():
            return victory_report(victory)
        ruling = self._ruling()
        return fight_report(ruling) if ruling else None

    def picture(self) -> Picture:
        ruling = self._ruling()
        return fight_picture(ruling) if ruling else []

    def controls(self, column: Column) -> None:
        if victory := self._open_victory():
            occupation = victory.occupation
            occupy = partial(self._occupy, victory) if occupation.allowed else None
            column.buttons(
                Button(Message("fight.occupy"), occupy, primary=occupation.allowed),
                Button(Message("fight.reform"), partial(self._reform, occupation.regiment.id)),
            )
        elif ruling := self._ruling():
            self._fight_controls(column, ruling)

    def on_click(self, pointer: Pointer) -> None:
        super().on_click(pointer)
        self.start()

    def _fight_controls(self, column: Column, ruling: FightRuling) -> None:
        able = {one.regiment.id: one.regiment.label for one in ruling.attackers if one.in_contact}
        striker = self._striker if self._striker in able else next(iter(able), None)
        if len(able) > 1:
            column.note(Message("fight.by"))
            column.radio("fight.by", able, striker or "", partial(setattr, self, "_striker"))
        destroy = partial(self._destroy, ruling.piece.id, striker) if striker else None
        column.button(Message("fight.destroy"), destroy, tip=Message("fight.destroy.tip"))
        withdraw = partial(self._hand_over, "march_out", ruling.occupier.id) if ruling.may_withdraw else None
        column.button(Message("fight.withdraw"), withdraw)

    def _ruling(self) -> FightRuling | None:
        occupier = None if self._open_victory() else self.occupier
        if occupier is None:
            return None
        return self.kept(occupier.id, partial(fight, self.app.table, self.piece_of(occupier).id))

    def _open_victory(self) -> Victory | None:
        """The choice is there until a regiment moves, and comes back if that is undone."""
        victory = self._victory
        return victory if victory and victory.after == self.app.table else None

    def _destroy(self, piece_id: str, attacker_id: str) -> None:
        victory = destroy_occupier(self.app.table, piece_id, attacker_id)
        self.app.edit(victory.edit)
        self.app.select(attacker_id)
        self._victory = victory

    def _occupy(self, victory: Victory) -> None:
        occupation = victory.occupation
        self.app.edit(Occupy(occupation.regiment.id, occupation.piece.id))
        super().choose(occupation.regiment.id)
        held = Message(
            "garrison.occupies.summary", regiment=occupation.regiment.label, piece=occupation.piece.label
        )
        self.app.tell(held, Tone.GOOD)

    def _reform(self, regiment_id: str) -> None:
        self._hand_over("move", regiment_id)
        if isinstance(move := self.app.tool, Move):
            move.start_reform()

    def _hand_over(self, tool: str, regiment_id: str) -> None:
        self.app.select(regiment_id)
        self.app.use(tool)


TOOL = Fight
