"""Fight: a Clash and its odds, who is in contact at a garrison, withdrawing, and destroying an occupier."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from conquest.model import Battlefield, Message, Regiment, Value
from conquest.model.edits import Occupy
from conquest.model.objectives import MarkerStand
from conquest.report import Report, Tone
from conquest.rulings.attacks.attack import Attack
from conquest.rulings.attacks.automatic import hits_to_enter
from conquest.rulings.attacks.odds import Forecast
from conquest.rulings.attacks.report import with_odds
from conquest.rulings.base.markers import touched_markers
from conquest.rulings.clash.question import Clash, Siege
from conquest.rulings.clash.report import clash_verdict, victory_report
from conquest.rulings.clash.rules import ClashRuling, engagements
from conquest.rulings.clash.siege import FightRuling, Victory, destroy_occupier
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.pointer import Drag, Pointer
from conquest.window.tools.common.card import draw_casualties
from conquest.window.tools.common.dice import RealDice
from conquest.window.tools.common.game_rows import draw_act
from conquest.window.tools.common.pair_tool import PairTool
from conquest.window.tools.move.tool import MoveTool

Pair = tuple[Regiment, Regiment]


class FightTool(PairTool):
    """Shows the Clash of whatever is selected, and the garrison too if either regiment holds one."""

    name = "fight"
    # Contact is a matter of 0.02″, which no hand can drag to.
    seeks_contact = True

    def __init__(self, app: App) -> None:
        super().__init__(app, Clash)
        self._striker = ""
        self._victory: Victory | None = None
        self._engagements: tuple[Battlefield, tuple[Pair, ...]] | None = None

    def question(self) -> Siege | Clash | None:
        if self._open_victory():
            return None
        return Siege(occupier.id) if (occupier := self.occupier) else self._clash_question()

    @property
    def occupier(self) -> Regiment | None:
        return next(
            (regiment for regiment in self._pair() or (self.viewer,) if regiment and regiment.garrison), None
        )

    @property
    def target(self) -> Regiment | None:
        return pair[1] if (pair := self._pair()) else None

    def choose(self, actor_id: str | None, target_id: str | None = None) -> None:
        super().choose(actor_id, target_id)
        self._victory = None

    def first_viewers(self) -> list[Regiment]:
        attackers = (
            attacker for attacker, _ in sorted(self._pairs(), key=lambda pair: pair[1].garrison is None)
        )
        return [*attackers, *(regiment for regiment in self.app.table.regiments if regiment.garrison)]

    def may_aim_at(self, other: Regiment) -> bool:
        return (self.viewer, other) in self._pairs()

    def hint(self) -> Value:
        if self.viewer and not self.question() and not self._open_victory():
            return Message("offer.no_contact", name=self.viewer.label)
        return Message("tool.fight.hint")

    def report(self) -> Report | None:
        if victory := self._open_victory():
            return victory_report(victory)
        report = super().report()
        if report and self._siege() and (struck := self._clash()):
            return with_odds(report, _with_contact(struck))
        return report

    def controls(self, column: Column) -> None:
        if victory := self._open_victory():
            occupation = victory.occupation
            occupy = partial(self._occupy, victory) if occupation.allowed else None
            column.buttons(
                Button(Message("fight.occupy"), occupy, primary=occupation.allowed),
                Button(Message("fight.reform"), partial(self._reform, occupation.regiment.id)),
            )
            return
        if struck := self._clash():
            self._clash_controls(column, struck)
        if (ruling := self._siege()) and not self.app.in_game:
            self._fight_controls(column, ruling)

    def options(self, column: Column) -> None:
        pairs, shown = self._pairs(), self._pair()
        if len(pairs) > 2 and not self._open_victory() and column.details(Message("clash.others")):
            for attacker, target in pairs:
                column.row(
                    Message("report.versus", first=attacker.label, second=target.label),
                    on_click=partial(self.choose, attacker.id, target.id),
                    ids=(attacker.id, target.id),
                    selected=(attacker, target) == shown,
                    id=f"clash.{attacker.id}.{target.id}",
                )

    def on_press(self, pointer: Pointer) -> Drag | None:
        """A regiment that is dragged into contact shows its own Clash, unless it joins the siege on show."""
        drag, held = super().on_press(pointer), next(iter(self.app.selection), None)
        if drag and isinstance(held, Regiment) and not self._pair():
            joins_siege = (occupier := self.occupier) and occupier.side is not held.side
            if not joins_siege:
                self.choose(held.id)
        return drag

    def _pairs(self) -> tuple[Pair, ...]:
        if self._engagements is None or self._engagements[0] is not self.app.table:
            table = self.app.table
            markers = ((one, marker) for one in table.standing for marker in touched_markers(table, one))
            self._engagements = table, (*engagements(table), *markers)
        return self._engagements[1]

    def _pair(self) -> Pair | None:
        """The actor and its target or, if those do not touch, whoever else it may strike."""
        workspace = self.app.workspace
        own = (pair for pair in self._pairs() if pair[0].id == workspace.actor)
        return max(
            own, key=lambda pair: (pair[1].id == workspace.target, bool(pair[1].garrison)), default=None
        )

    def _clash_question(self) -> Clash | None:
        if self._open_victory() or (pair := self._pair()) is None:
            return None
        return Clash.from_clicks([pair[0].id, pair[1].id], self.app.table.gains_of(pair[0].id))

    def _clash(self) -> ClashRuling | None:
        shown = self.answer_to(question) if (question := self._clash_question()) else None
        return shown.ruling if shown else None

    def _clash_controls(self, column: Column, ruling: ClashRuling) -> None:
        attacker, target, forecast = ruling.attacker, ruling.target, ruling.forecast
        if attacker.garrison or target.garrison:
            forecast = _with_contact(ruling)
            subject = Message("report.versus", first=attacker.label, second=target.label)
            column.row(subject, clash_verdict(ruling), ids=(attacker.id, target.id), id="clash.subject")
        if self.app.in_game and ruling.before.game is self.app.table.game:
            draw_act(self.app, column, ruling)
        dice = partial(RealDice, self.app, lambda _: forecast.attack, then=partial(self._struck, ruling))
        self.odds_view.draw(column, forecast, dice if ruling.before == self.app.table else None)
        self.draw_options(column)
        may_enter = self.app.at_home and not isinstance(target, MarkerStand)
        for attack in hits_to_enter(self.app.table, attacker.id, target.id) if may_enter else ():
            label = Message("dice.automatic", name=attack.target.regiment.label)
            hits = partial(RealDice, self.app, partial(_same, attack))
            column.button(label, partial(self._show, hits), id=f"dice.automatic.{attack.attacker.id}")
        if self.target:
            draw_casualties(self.app, column, self.target)
        back = self.swap if (target, attacker) in self._pairs() else None
        if not self.app.in_game:
            column.button(Message("clash.strike_back"), back)

    def _show(self, dialog: Callable[[], RealDice]) -> None:
        self.app.show(dialog())

    def _struck(self, ruling: ClashRuling) -> None:
        """G15: dice that destroy an occupier bring the victor's choice."""
        if (held := ruling.target.garrison) and ruling.target.id not in self.app.table.things:
            self._victory = destroy_occupier(ruling.before, held, ruling.attacker.id)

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

    def _siege(self) -> FightRuling | None:
        shown = self.answer_to(question) if isinstance(question := self.question(), Siege) else None
        return shown.ruling if shown else None

    def _open_victory(self) -> Victory | None:
        """The choice is there until a regiment moves, and comes back if that is undone."""
        victory = self._victory
        return victory if victory and victory.after == self.app.table else None

    def _destroy(self, piece_id: str, attacker_id: str) -> None:
        victory = destroy_occupier(self.app.table, piece_id, attacker_id)
        self.app.edit(victory.edit)
        self.choose(attacker_id)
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
        if isinstance(move := self.app.tool, MoveTool):
            move.start_reform()

    def _hand_over(self, tool: str, regiment_id: str) -> None:
        self.app.select(regiment_id)
        self.app.use(tool, regiment_id)


def _same(attack: Attack, _: Battlefield) -> Attack:
    return attack


def _with_contact(ruling: ClashRuling) -> Forecast:
    """The garrison's report has its own reasons, so those of the Clash go into the working."""
    return replace(ruling.forecast, working=ruling.reasons + ruling.forecast.working)
