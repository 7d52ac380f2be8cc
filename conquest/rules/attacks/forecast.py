"""What an attack is likely to do, and what it would do without each piece of terrain."""

from dataclasses import dataclass, replace

from conquest.model import Battlefield, Keyword, Piece, Reason
from conquest.rules.attacks.attack import Attack, Kind, Missing
from conquest.rules.attacks.odds import Odds, odds_of


@dataclass(frozen=True)
class Worth:
    """The target's mean wounds with the piece's effect, and without. `rule` is that of its chief effect."""

    piece: Piece
    rule: str
    mean_with: float
    mean_without: float


@dataclass(frozen=True)
class Forecast:
    """There are no `odds` while a value is `missing`. `working` cites a rule for each step.

    A charge also has `clash_worth`, for the Clash that would follow it.
    """

    attack: Attack
    missing: tuple[Missing, ...] = ()
    odds: Odds | None = None
    working: tuple[Reason, ...] = ()
    worth: tuple[Worth, ...] = ()
    clash_worth: tuple[Worth, ...] = ()

    @property
    def wants_values(self) -> bool:
        """Whether what is missing is worth asking for. An Impact that is lost still has a worth to show."""
        return bool(self.missing) and (self.attack.dice != 0 or self.attack.kind is Kind.IMPACT)


def mean_wounds(attack: Attack) -> float:
    return odds_of(attack).wounds.mean


def garrison_worth(attack: Attack, odds: Odds) -> list[Worth]:
    """G4: the same dice at the same regiment in the open, where a Shield counts again."""
    if (piece := attack.target.garrison) is None or not attack.dice:
        return []
    return [
        Worth(piece, "G4", odds.wounds.mean, mean_wounds(replace(attack, target=attack.target.in_the_open)))
    ]


def stripped(table: Battlefield, piece: Piece, *keywords: Keyword) -> Battlefield:
    """The table on which the piece lacks these keywords. It stays, as it may hold a regiment."""
    return table.put(replace(piece, keywords=piece.keywords.difference(keywords)))
