"""N1-N7: where a game stands. It is part of the table, so undo, saving, the record and phones follow it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from conquest.i18n.message import Name
from conquest.model.regiment import Side

PLACES = 2
# With free actions.
MOST_ACTIONS = 3


class Phase(StrEnum):
    REINFORCEMENTS = "reinforcements"
    COMMAND = "command"
    SUPREMACY = "supremacy"
    ACTIONS = "actions"
    VICTORY = "victory"
    OVER = "over"


class ActionKind(StrEnum):
    MARCH = "march"
    CHARGE = "charge"
    REFORM = "reform"
    RALLY = "rally"
    TAKE_AIM = "take_aim"
    VOLLEY = "volley"
    CLASH = "clash"
    INSPIRE = "inspire"
    COMBAT_RALLY = "combat_rally"
    COMBAT_REFORM = "combat_reform"
    WITHDRAW = "withdraw"
    MARCH_OUT = "march_out"

    @property
    def places(self) -> int:
        return PLACES if self is ActionKind.MARCH_OUT else 1


@dataclass(frozen=True)
class Activation:
    """`actions` took a place, and the `free` ones none. `won` is the garrison that it has emptied (G15)."""

    regiment: str
    actions: tuple[ActionKind, ...] = ()
    free: int = 0
    next_is_free: bool = False
    won: str = ""
    is_over: bool = False

    @property
    def places_left(self) -> int:
        return 0 if self.is_over else max(PLACES - sum(action.places for action in self.actions), 0)


class DueKind(StrEnum):
    ARRIVAL = "arrival"
    SUPREMACY = "supremacy"
    CHARGE = "charge"
    GROUND = "ground"
    WITHDRAWAL = "withdrawal"
    DISORDER = "disorder"
    IMPACT = "impact"
    VOLLEY = "volley"
    CLASH = "clash"
    TRAMPLE = "trample"


@dataclass(frozen=True)
class Due:
    """Dice that must be rolled before the game goes on, with the throws that have been `typed` so far.

    The ground rolls so many `dice`, which do `each` wounds on `need` or more. A charge has its `wheel`, an
    Impact its `face`, and a Clash the `stands` that strike.
    """

    kind: DueKind
    regiment: str = ""
    target: str = ""
    dice: int = 0
    need: int = 0
    each: int = 1
    wheel: float = 0.0
    face: str = ""
    stands: tuple[int, ...] = ()
    typed: tuple[tuple[int, ...], ...] = ()


class Purpose(StrEnum):
    """What a throw is for."""

    ARRIVE = "arrive"
    RED = "red"
    BLUE = "blue"
    CHARGE = "charge"
    GROUND = "ground"
    RESOLVE = "resolve"
    WOUNDS = "wounds"
    HIT = "hit"
    SAVE = "save"
    MORALE = "morale"


@dataclass(frozen=True)
class Throw:
    """Dice that are rolled together. If they are rolled `again`, they replace some of the last throw."""

    purpose: Purpose
    faces: tuple[int, ...]
    need: int = 0
    again: bool = False

    @property
    def wants_high(self) -> bool:
        return self.purpose in (Purpose.CHARGE, Purpose.GROUND)

    @property
    def only_counts(self) -> bool:
        """Whether it is the number that matters, so that no die passes or fails."""
        return self.purpose in (Purpose.RED, Purpose.BLUE, Purpose.WOUNDS)

    def meets(self, face: int) -> bool:
        return face >= self.need if self.wants_high else face <= self.need

    @property
    def met(self) -> int:
        return sum(map(self.meets, self.faces))


class Happened(StrEnum):
    """Every event but an action."""

    ROUND = "round"
    ARRIVES = "arrives"
    WAITS = "waits"
    STACKED = "stacked"
    CHOOSES = "chooses"
    STARTS = "starts"
    ACTIVATES = "activates"
    ENTERS = "enters"
    OCCUPIES = "occupies"
    REACHES = "reaches"
    FALLS_SHORT = "falls_short"
    HARM = "harm"
    SKIPPED = "skipped"
    ENDS = "ends"
    SCORES = "scores"
    CORRECTED = "corrected"
    OVER = "over"


@dataclass(frozen=True)
class GameEvent:
    """Harm is done to the `target`, `by` one kind of dice: `count` wounds, which cost it `stands`, and may
    leave it in a `state`. A score has its points as the `count`. `overruled` is the rule that forbade it."""

    kind: ActionKind | Happened
    side: Side | None = None
    regiment: str = ""
    target: str = ""
    by: DueKind | None = None
    count: int = 0
    stands: int = 0
    state: str = ""
    is_free: bool = False
    overruled: str = ""
    throws: tuple[Throw, ...] = ()


@dataclass(frozen=True)
class Points:
    round: int
    side: Side
    amount: int


@dataclass(frozen=True)
class Fallen:
    """A regiment or a marker that has been destroyed."""

    id: str
    name: Name


@dataclass(frozen=True)
class MarkerWounds:
    """O2: those that one side has done."""

    marker: str
    side: Side
    wounds: int


@dataclass(frozen=True, kw_only=True)
class Game:
    """The dice on the screen follow from the `seed` and the number `rolled` so far.

    `choosing` are the sides that have yet to see to their reinforcements, and `arriving` the regiments that
    may come on. A stack holds the cards that are left, from the top. `news` is what the last of the game's
    `steps` brought.
    """

    seed: int = 0
    rolled: int = 0
    real_dice: bool = False
    red: str = ""
    blue: str = ""
    computer: tuple[Side, ...] = ()
    coached: bool = False
    rounds: int = 10
    phase: Phase = Phase.REINFORCEMENTS
    choosing: tuple[Side, ...] = ()
    arriving: tuple[str, ...] = ()
    red_stack: tuple[str, ...] = ()
    blue_stack: tuple[str, ...] = ()
    turn: Side = Side.RED
    activation: Activation | None = None
    due: tuple[Due, ...] = ()
    marker_wounds: tuple[MarkerWounds, ...] = ()
    fallen: tuple[Fallen, ...] = ()
    points: tuple[Points, ...] = ()
    steps: int = 0
    news: tuple[GameEvent, ...] = ()

    def player(self, side: Side) -> str:
        return self.red if side is Side.RED else self.blue

    def stack(self, side: Side) -> tuple[str, ...]:
        return self.red_stack if side is Side.RED else self.blue_stack

    def with_stack(self, side: Side, stack: tuple[str, ...]) -> "Game":
        return replace(self, red_stack=stack) if side is Side.RED else replace(self, blue_stack=stack)

    def score(self, side: Side, in_round: int | None = None) -> int:
        return sum(one.amount for one in self.points if one.side is side and in_round in (None, one.round))

    def with_points(self, in_round: int, side: Side, amount: int) -> "Game":
        others = tuple(one for one in self.points if (one.round, one.side) != (in_round, side))
        total = self.score(side, in_round) + amount
        return replace(self, points=(*others, Points(in_round, side, total)) if total else others)

    @property
    def leader(self) -> Side | None:
        lead = self.score(Side.RED) - self.score(Side.BLUE)
        return None if not lead else Side.RED if lead > 0 else Side.BLUE

    def wounds_on(self, marker_id: str, side: Side) -> int:
        return sum(one.wounds for one in self.marker_wounds if (one.marker, one.side) == (marker_id, side))
