"""The dialogs of an attack: the profile values that it lacks, and what the real dice came to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from conquest.drawing import theme
from conquest.model import Battlefield, Character, Message, Reason, Regiment, edits, limits
from conquest.model.effects import AttackKind
from conquest.play.deeds import typing_character
from conquest.rulings.attacks.attack import Attack, Missing, Pool
from conquest.rulings.attacks.odds import dice_reasons, odds_of
from conquest.rulings.attacks.report import lead
from conquest.rulings.attacks.rolls import Morale, after_saves, morale
from conquest.rulings.attacks.tally import Tally
from conquest.rulings.casualties.report import wound_report
from conquest.rulings.casualties.rules import WoundRuling, wound
from conquest.rulings.move.hazards import Hazard
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog
from conquest.widgets.report import draw_reason
from conquest.window.app import App
from conquest.window.tools.common.card import set_values


class MissingValues(Dialog):
    """Each is set at once, as a step of undo, and stays in the dialog so that a slip can be mended."""

    title = Message("odds.ask.title")
    width = 420

    def __init__(self, app: App, missing: Sequence[Missing]) -> None:
        self._app, self._missing = app, missing
        app.ui.give_focus(_field_id(missing[0]))

    def is_moot(self) -> bool:
        def has_gone(was: Regiment) -> bool:
            now = self._app.table.things.get(was.id)
            return not isinstance(now, Regiment) or len(now.characters) != len(was.characters)

        return any(has_gone(lack.regiment) for lack in self._missing)

    def body(self, column: Column) -> None:
        column.note(Message("odds.ask.note"))
        for name, values in groupby(self._missing, lambda lack: lack.name):
            column.heading(name)
            for value in values:
                regiment, index = self._app.table.regiment(value.regiment.id), _character(value)
                profile = regiment.profile if index is None else regiment.characters[index].profile
                column.count(
                    Message(f"term.{value.field}"),
                    getattr(profile, value.field),
                    partial(self._set, value),
                    (int(value.field == "wounds"), limits.STATISTIC[1]),
                    id=_field_id(value),
                )

    def buttons(self) -> Sequence[Button]:
        """Not primary, as Enter in one field should not close it before the others are filled."""
        return [Button(Message("button.done"), self.close)]

    def _set(self, missing: Missing, value: int) -> None:
        app, values = self._app, {missing.field: value}
        regiment, index = app.table.regiment(missing.regiment.id), _character(missing)
        if index is None:
            set_values(app, regiment, **values)
        else:
            app.do(typing_character(app.table, regiment, index, **values))


def _field_id(missing: Missing) -> str:
    index = _character(missing)
    return f"odds.{missing.regiment.id}.{missing.field}" + ("" if index is None else f".{index}")


def _character(missing: Missing) -> int | None:
    return missing.regiment.characters.index(missing.owner) if isinstance(missing.owner, Character) else None


class RealDice(Dialog):
    """Says what to roll, takes what failed, and makes the casualties one step of undo.

    A charger first takes the wounds of its `hazards`, and `attack_on` gets the table after them.
    """

    width = 520

    def __init__(
        self,
        app: App,
        attack_on: Callable[[Battlefield], Attack],
        hazards: Sequence[Hazard] = (),
        then: Callable[[], object] | None = None,
    ) -> None:
        self._app, self._attack_on, self._then = app, attack_on, then
        self._table = app.table
        whole = attack_on(app.table)
        self._attacker: Regiment = whole.attacker
        self.title = Message("report.versus", first=whole.attacker.label, second=whole.target.regiment.label)
        self._hazards = hazards if whole.attacker.profile.wounds else ()
        self._ground = self._failed_saves = self._sixes = self._passed = self._failed_morale = 0
        # F8: the players say how many hits there are.
        self._hits = whole.dice or 0
        self._is_automatic = whole.kind is AttackKind.AUTOMATIC
        first = "ground.wounds" if self._hazards else "hits" if self._is_automatic else "failed_saves"
        app.ui.give_focus(f"dice.{first}")

    def is_moot(self) -> bool:
        return self._app.table is not self._table

    def body(self, column: Column) -> None:
        if self._hazards:
            column.heading(Message("dice.ground"))
            self._reasons(column, [hazard.reason for hazard in self._hazards])
            label = Message("dice.ground.wounds", name=self._attacker.label)
            self._count(column, label, "_ground", sum(hazard.dice * hazard.each for hazard in self._hazards))
        if self._is_automatic:
            self._count(column, Message("dice.hits"), "_hits", limits.STATISTIC[1])
        if attack := self._attack():
            column.heading(Message("dice.attack"))
            if self._is_automatic:
                column.text(lead(odds_of(attack)), bold=True)
            self._reasons(column, [reason for step in dice_reasons(attack) for reason in step])
            tally = Tally(attack)
            self._count(column, Message("dice.failed_saves"), "_failed_saves", tally.most_hits)
            if tally.is_deadly:
                self._count(column, Message("dice.sixes"), "_sixes", self._failed_saves)
            if tally.after.fails:
                self._count(column, Message("dice.passed"), "_passed", tally.most_hits - self._failed_saves)
            self._draw_morale(column, morale(attack, self._unsaved(attack)))
        column.gap()
        for count, ruling in self._casualties():
            report = wound_report(ruling)
            label = Message("dice.result", name=ruling.regiment.label, count=count)
            column.row(label, report.verdict, theme.TONES[report.tone])

    def buttons(self) -> Sequence[Button]:
        return [Button(Message("button.cancel"), self.close), Button(Message("dice.apply"), self._apply)]

    def _draw_morale(self, column: Column, test: Morale) -> None:
        if not test.dice:
            return
        column.heading(Message("dice.morale"))
        self._reasons(column, test.reasons)
        if test.number:
            column.text(Message("dice.morale.roll", dice=test.dice, number=test.number), bold=True)
            self._count(column, Message("dice.failed_morale"), "_failed_morale", test.dice)

    def _count(self, column: Column, label: Message, name: str, most: int) -> None:
        # An earlier answer may have left fewer dice than were entered here.
        setattr(self, name, min(getattr(self, name), most))
        column.count(label, getattr(self, name), partial(setattr, self, name), (0, most))

    def _reasons(self, column: Column, reasons: Sequence[Reason]) -> None:
        for reason in reasons:
            draw_reason(column, reason)

    def _own_losses(self) -> WoundRuling | None:
        return wound(self._table, self._attacker.id, self._ground) if self._ground else None

    def _attack(self) -> Attack | None:
        own = self._own_losses()
        if own and own.survivors is None:
            return None
        attack = self._attack_on(own.after if own else self._table)
        if self._is_automatic:
            attack = replace(attack, pools=(Pool(attack.attacker, self._hits),))
        return attack if attack.dice else None

    def _unsaved(self, attack: Attack) -> int:
        return after_saves(attack).wounds(self._failed_saves + self._sixes, self._sixes, self._passed)

    def _casualties(self) -> list[tuple[int, WoundRuling]]:
        own = self._own_losses()
        groups = [(self._ground, own)] if own else []
        if attack := self._attack():
            unsaved = self._unsaved(attack)
            count = unsaved + morale(attack, unsaved).cost(self._failed_morale)
            groups.append((count, wound(own.after if own else self._table, attack.target.regiment.id, count)))
        return groups

    def _apply(self) -> None:
        self.close()
        rulings, attack = [ruling for count, ruling in self._casualties() if count], self._attack()
        spending = attack.spending if attack else ()
        self._app.edit(edits.Several((*(ruling.edit for ruling in rulings), *spending)))
        if rulings:
            report = wound_report(rulings[-1])
            said = Message("report.row", label=report.subject, value=report.verdict)
            self._app.tell(said, report.tone)
        if self._then:
            self._then()
