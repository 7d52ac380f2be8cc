"""A dispute, from its first check to its verdict."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from conquest.caching import cached_property
from conquest.model import BadInput, Battlefield, Message, Piece, Regiment, limits
from conquest.rulings.charge.rules import ChargeRuling, charge
from conquest.rulings.disputes import rules
from conquest.rulings.disputes.certainty import Disputed, is_certain
from conquest.rulings.disputes.checks import DisputeCheck
from conquest.rulings.disputes.facts import Facts, Finding, Unanswered
from conquest.rulings.march_out.rules import MarchOutRuling, PlacementRuling, check_placement, march_out
from conquest.rulings.sight.rules import SightRuling, line_of_sight
from conquest.rulings.volley.rules import VolleyRuling, volley


@dataclass(frozen=True, eq=False)
class Settling:
    """`decide` is run from the start with the `answers` so far, until it needs one more.

    `proved` and `denied` are as in `Facts`.
    """

    decide: Callable[[Facts], Any] = field(repr=False)
    proved: dict[DisputeCheck, bool | None] | None = field(repr=False)
    answers: tuple[bool, ...] = ()
    denied: tuple[str, ...] = ()

    @property
    def check(self) -> DisputeCheck | None:
        """What to ask next, or None once the verdict is fixed."""
        return self._run[1]

    @property
    def verdict(self) -> Any:
        """As the ruling's own. None until it is fixed."""
        return self._run[2]

    @property
    def facts(self) -> Facts:
        return self._run[0]

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self._run[3]

    def answer(self, holds: bool) -> "Settling":
        if self.check is None:
            raise BadInput(Message("dispute.error.settled", count=len(self.answers)))
        return self.given((*self.answers, bool(holds)))

    def given(self, answers: Iterable[bool]) -> "Settling":
        """The same dispute with these answers instead. Any that it does not need are ignored."""
        return replace(self, answers=tuple(answers))

    @cached_property
    def _run(self) -> tuple[Facts, DisputeCheck | None, Any, tuple[Finding, ...]]:
        facts, check, verdict = Facts(self.answers, self.proved, self.denied), None, None
        try:
            verdict = self.decide(facts)
        except Unanswered as pause:
            check = pause.check
        return facts, check, verdict, tuple(facts.findings)


def settle(ruling: Disputed, within: float = 0.0) -> Settling:
    """Asks only what the table's errors could turn. Each regiment and piece is off by at least `within`."""
    least, most = limits.ERROR
    if not least <= within <= most:
        raise BadInput(Message("dispute.error.within", given=f"{within:g}", most=most))
    if not isinstance(ruling, Disputed):
        raise BadInput(Message("dispute.error.kind"))
    if within:
        ruling = _ruled_on(_with_errors(ruling.before, within), ruling)
    if is_certain(ruling):
        return Settling(lambda _: ruling.verdict, {})
    return Settling(lambda facts: _verdict(facts, ruling), {})


def _verdict(facts: Facts, ruling: Disputed) -> object:
    match ruling:
        case SightRuling():
            return rules.sees(facts, ruling.before, ruling.viewer, ruling.target)
        case VolleyRuling():
            return rules.shots(facts, ruling.before, ruling.shooter, ruling.target, ruling.aimed)
        case ChargeRuling():
            return rules.may_charge(facts, ruling)
        case MarchOutRuling():
            return rules.way_out(facts, ruling)
        case PlacementRuling():
            return rules.placement(facts, ruling)


def _ruled_on(table: Battlefield, ruling: Disputed) -> Disputed:
    ids = [regiment.id for regiment in ruling.concerned]
    match ruling:
        case SightRuling():
            return line_of_sight(table, *ids)
        case VolleyRuling():
            return volley(table, *ids, aim=ruling.aimed)
        case ChargeRuling():
            return charge(table, ids[0], ids[1], ruling.wheel if ruling.wheel_is_set else None)
        case MarchOutRuling():
            return march_out(table, ids[0])
        case PlacementRuling():
            return check_placement(table, ids[0], ruling.formation.pose)


def _with_errors(table: Battlefield, least: float) -> Battlefield:
    things: tuple[Piece | Regiment, ...] = (*table.terrain, *table.standing)
    return table.put(*(replace(thing, error=least) for thing in things if thing.error < least))
