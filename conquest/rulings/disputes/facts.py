"""What is known in a dispute: from the position within its errors, and from the players' answers."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from conquest.cancelling import raise_if_cancelled
from conquest.rulings.disputes.checks import DisputeCheck, StandsCheck


class Unanswered(Exception):
    """The rules can go no further without this check."""

    def __init__(self, check: DisputeCheck) -> None:
        self.check = check


@dataclass(frozen=True)
class Finding:
    """An answer that the players gave, or that `is_presumed` until they say otherwise."""

    check: DisputeCheck
    holds: bool
    is_presumed: bool = False


class Facts:
    """The `answers` are used up in the order in which the checks come.

    `proved` keeps what the position shows of each check, and is None if there is no position. The usual
    answers are then presumed, and their opposites for the topics that are `denied`.
    """

    def __init__(
        self,
        answers: Iterable[bool],
        proved: dict[DisputeCheck, bool | None] | None,
        denied: Collection[str] = (),
    ) -> None:
        self._answers, self._proved, self._denied = iter(answers), proved, denied
        self._told: dict[DisputeCheck, bool] = {}
        self.findings: list[Finding] = []

    @property
    def has_position(self) -> bool:
        return self._proved is not None

    def known(self, check: DisputeCheck) -> bool | None:
        if check in self._told or self._proved is None:
            return self._told.get(check)
        if check not in self._proved:
            raise_if_cancelled()
            self._proved[check] = True if check.bound(surely=True) else None if check.bound(False) else False
        return self._proved[check]

    def leaning(self, check: DisputeCheck, if_unknown: bool) -> bool:
        return if_unknown if (known := self.known(check)) is None else known

    def likely(self, check: DisputeCheck) -> bool:
        return check.expected if self.has_position else bool(check.usual)

    def ask(self, check: DisputeCheck) -> bool:
        """Raises `Unanswered` if the players must be asked, and have not been."""
        if (known := self.known(check)) is not None:
            return known
        is_first = all(finding.check.topic != check.topic for finding in self.findings)
        if not self.has_position and is_first and check.usual is not None:
            finding = Finding(check, check.usual != (check.topic in self._denied), is_presumed=True)
        elif (answer := next(self._answers, None)) is not None:
            finding = Finding(check, answer)
        else:
            raise Unanswered(check)
        self.findings.append(finding)
        self._told[check] = finding.holds
        return finding.holds

    def which(self, singles: Sequence[StandsCheck], together: StandsCheck | None = None) -> set[int]:
        """The stands for which these checks hold, one for each. Several are first asked about at once.

        `together` stands for those that are in doubt, if they differ in more than the stand.
        """
        doubtful = [check for check in singles if self.known(check) is None]
        if len(doubtful) > 1:
            self._narrow(doubtful, together or doubtful[0])
        return {check.stands[0] for check in singles if self.ask(check)}

    def _narrow(self, singles: Sequence[StandsCheck], together: StandsCheck) -> None:
        stands, likely = [check.stands[0] for check in singles], set(map(self.likely, singles))
        # "Every?" if all are likely, and "any?" if none is. The other is worth asking only of three or more.
        first = likely.pop()
        guesses = [] if likely else [first, not first] if len(singles) > 2 else [first]
        for guess in guesses:
            if self.ask(together.about(*stands, every=guess)) == guess:
                self._told |= dict.fromkeys(singles, guess)
                return
        *others, last = singles
        found = set(map(self.ask, others))
        if len(found) == 1 and (alike := found.pop()) in guesses:
            self._told[last] = not alike
