"""How far the player has got, kept between runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from conquest.files.user.remembered import recall, remember
from conquest.teaching.lesson import RULES

_FILE = "progress.json"

# Right answers in practice that make up for a wrong one, and the most that a rule can be owed.
_OWED_A_MISS = 2
_MOST_OWED = 6


@dataclass(frozen=True)
class Progress:
    """The ids of the lessons passed, and for each rule the right answers that are `owed` in practice."""

    passed: frozenset[str] = frozenset()
    owed: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def load(cls) -> "Progress":
        """Whatever can be read of it."""
        stored = recall(_FILE)
        passed, owed = stored.get("passed"), stored.get("owed")
        counts = [str(n) for n in range(1, _MOST_OWED + 1)]
        return cls(
            frozenset(map(str, passed)) if isinstance(passed, list) else frozenset(),
            {rule: int(n) for rule, n in owed.items() if rule in RULES and n in counts}
            if isinstance(owed, dict)
            else {},
        )

    def with_pass(self, lesson_id: str) -> "Progress":
        return replace(self, passed=self.passed | {lesson_id})

    def with_answer(self, rule: str, right: bool) -> "Progress":
        count = min(self.owed.get(rule, 0) + (-1 if right else _OWED_A_MISS), _MOST_OWED)
        return replace(self, owed={each: n for each, n in {**self.owed, rule: count}.items() if n > 0})

    def store(self) -> None:
        remember(_FILE, {"passed": sorted(self.passed), "owed": self.owed})
