"""Every change to a table, as a value. `game.apply` carries one out.

An edit says what happened, such as where a regiment ended. It never asks for a ruling, so it comes out the
same after a rule is corrected.
"""

from dataclasses import dataclass, field

from conquest.i18n.message import Name
from conquest.model.battlefield import Thing
from conquest.model.game import Game
from conquest.model.notes import Measure, Photo
from conquest.model.objectives import Scenario, Scoring
from conquest.model.readings import Readings
from conquest.model.record import Record
from conquest.model.regiment import Pose, Recruit, Regiment, Side, StandSizes, Unjoined
from conquest.model.terrain import Piece


@dataclass(frozen=True)
class Place:
    """Things arranged by hand: added, taken from the tray, or put in place of those with their ids.

    One that was `measured` again by photo or tape brings its own `error`.
    """

    things: tuple[Thing, ...]
    measured: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class Delete:
    """From the table or the tray."""

    ids: tuple[str, ...]


@dataclass(frozen=True)
class Lock:
    ids: tuple[str, ...]
    locked: bool = True


@dataclass(frozen=True)
class Move:
    """The end of a March, reform or charge. Only G15's free reform `keeps_halo`, the leave to stay in one.

    One that `reforms` closes its ranks, and one that `arrives` has come onto the table. Its `error` grows
    on the way, unless its end was measured and has another. `charges` is the id of the regiment that a
    charge has reached, and `displaced` are the enemies that gave way to it (P2).
    """

    regiment: str
    pose: Pose
    keeps_halo: bool = False
    reforms: bool = False
    arrives: bool = False
    error: float | None = field(default=None, kw_only=True)
    charges: str | None = field(default=None, kw_only=True)
    displaced: tuple[Regiment, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True)
class Occupy:
    regiment: str
    piece: str


@dataclass(frozen=True)
class MarchOut:
    """`pose` is where the step away ended."""

    regiment: str
    pose: Pose
    broken: bool = False
    in_halo: bool = False


@dataclass(frozen=True)
class Suffer:
    """A regiment as its wounds have left it, and the enemies `displaced` to keep the fight going (R10)."""

    survivors: Regiment
    displaced: tuple[Regiment, ...] = ()


@dataclass(frozen=True)
class Rally:
    regiment: str


@dataclass(frozen=True)
class SetGain:
    """One of the table's `GAINS`, which lasts until the round changes."""

    regiment: str
    gain: str
    has: bool = True


@dataclass(frozen=True)
class Spend:
    """These regiments have rolled their dice, so their rules that work once a round are switched off."""

    regiments: tuple[str, ...]


@dataclass(frozen=True)
class SetUnjoined:
    """All the characters that wait in the tray."""

    characters: tuple[Unjoined, ...]


@dataclass(frozen=True)
class Destroy:
    """A regiment is lost in the game, which no lock prevents. So may a marker be, `by` either side."""

    regiment: str
    by: Side | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Enlist:
    """Regiments added to the tray, or put in place of those there with their ids."""

    recruits: tuple[Recruit, ...]


@dataclass(frozen=True)
class PutBack:
    """From the table to the tray."""

    ids: tuple[str, ...]


@dataclass(frozen=True)
class Rename:
    name: Name | None


@dataclass(frozen=True)
class Resize:
    size: tuple[float, float]


@dataclass(frozen=True)
class SetRound:
    round: int


@dataclass(frozen=True)
class SetGame:
    """None gives the game up, and leaves the table as it stands."""

    game: Game | None


@dataclass(frozen=True)
class SetScoring:
    """None goes back to the scenario's."""

    scoring: Scoring | None


@dataclass(frozen=True)
class SetReadings:
    readings: Readings


@dataclass(frozen=True)
class SetStandSizes:
    stand_mm: StandSizes


@dataclass(frozen=True)
class SetHouseRules:
    house_rules: tuple[str, ...]


@dataclass(frozen=True)
class AddTexts:
    """To the glossary, in place of any with the same names."""

    texts: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class SetPhoto:
    """The photo of the whole table. Close-ups were placed by it, so they go if it changes its place."""

    photo: Photo | None


@dataclass(frozen=True)
class AddCloseUp:
    """It goes on top of the others, in place of any of the same file."""

    photo: Photo


@dataclass(frozen=True)
class RemoveCloseUp:
    path: str


@dataclass(frozen=True)
class Pin:
    measure: Measure
    pinned: bool = True


@dataclass(frozen=True)
class SetScenario:
    """None takes away the objectives that are not locked."""

    scenario: Scenario | None


@dataclass(frozen=True)
class LayTerrain:
    """All the terrain of a generated table, and the published `layout` whose pieces it used, if any."""

    pieces: tuple[Piece, ...]
    layout: Scenario | None = None


@dataclass(frozen=True)
class MatchTwins:
    """Each of these pieces gets a twin, or has its twin brought into line."""

    ids: tuple[str, ...]


@dataclass(frozen=True)
class Agree:
    red: str
    blue: str
    on_phones: bool = False


@dataclass(frozen=True)
class CancelAgreement:
    pass


@dataclass(frozen=True)
class RestoreAgreed:
    pass


@dataclass(frozen=True)
class SetRecord:
    """The table goes to the record's current step. None discards the record."""

    record: Record | None


@dataclass(frozen=True)
class Mirrored:
    """An edit that is made to the twins too."""

    edit: "Edit"


@dataclass(frozen=True)
class Several:
    """One after another, as one step."""

    edits: tuple["Edit", ...]


Edit = (
    Place | Delete | Lock | Move | Occupy | MarchOut | Suffer | Rally | Destroy | Enlist | SetUnjoined
    | SetGain | PutBack | Rename | Resize | SetRound
    | SetReadings | SetStandSizes | SetPhoto | Pin | SetScenario | LayTerrain | MatchTwins | Agree
    | AddCloseUp | RemoveCloseUp | SetHouseRules | AddTexts | Spend | SetGame | SetScoring
    | CancelAgreement | RestoreAgreed | SetRecord | Mirrored | Several
)  # fmt: skip
