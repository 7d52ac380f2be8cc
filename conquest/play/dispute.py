"""All that the players have said in a dispute, and the regiments and terrain that they can choose from."""

from dataclasses import dataclass, replace
from typing import Literal

from conquest.files import load_presets
from conquest.model import Battlefield, Marker, Message, Piece, Regiment, RegimentType, Value, limits
from conquest.terms import term

MOST_BETWEEN = 8


@dataclass(frozen=True)
class Dispute:
    """With a position, only `within` and `answers` are used, as in `Answer.checked`.

    With none, the `viewer`, the `target` and what lies `between` are keys of `Pick`s. `typed` are fields such
    as `viewer.range` with their text, and `rules` the special rules that are switched, such as
    `target.Swarm`. `denied` is as in `Facts`.
    """

    within: float = 0.0
    answers: tuple[bool, ...] = ()
    viewer: str | None = None
    target: str | None = None
    between: tuple[str, ...] = ()
    page: Literal["things", "values", "answer"] = "things"
    is_volley: bool = False
    aim: bool = False
    typed: tuple[tuple[str, str], ...] = ()
    rules: tuple[str, ...] = ()
    denied: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if len(self.between) > MOST_BETWEEN or not limits.ERROR[0] <= self.within <= limits.ERROR[1]:
            raise ValueError("No control leads to such a dispute.")

    def typing(self, field: str, text: str) -> "Dispute":
        return replace(self, typed=tuple((dict(self.typed) | {field: text}).items()), answers=())


@dataclass(frozen=True)
class Pick:
    """A `thing`, or a new regiment of that type. A regiment may be in a `garrison`."""

    label: Value
    thing: Piece | Marker | Regiment | RegimentType
    garrison: Piece | None = None


def regiment_picks(table: Battlefield) -> dict[str, Pick]:
    """The table's own and those in its tray, each type, and infantry in each kind of garrison."""
    regiments = (*table.regiments, *(recruit.regiment for recruit in table.tray if recruit.type_known))
    picks = {
        f"own.{one.id}": Pick(one.label, one, table.piece(one.garrison) if one.garrison else None)
        for one in regiments
    }
    picks |= {f"type.{kind}": Pick(term(kind), kind) for kind in RegimentType}
    for key, pick in terrain_picks(table).items():
        if isinstance(piece := pick.thing, Piece) and piece.garrison:
            picks[f"in.{key}"] = Pick(Message("dispute.in", piece=pick.label), RegimentType.INFANTRY, piece)
    return picks


def terrain_picks(table: Battlefield) -> dict[str, Pick]:
    """The table's pieces and then the presets, less any that would rule the same under the same name."""
    pieces = {f"piece.{piece.id}": piece for piece in table.terrain}
    pieces |= {f"preset.{id_}": piece for id_, piece in load_presets().pieces.items()}
    kinds: dict[object, str] = {}
    for key, piece in pieces.items():
        kinds.setdefault((piece.label, piece.size, piece.keywords, piece.garrison is None), key)
    labels = [pieces[key].label for key in kinds.values()]

    def label(piece: Piece) -> Value:
        is_shared = labels.count(piece.label) > 1
        return Message("dispute.sized", name=piece.label, size=piece.size) if is_shared else piece.label

    return {key: Pick(label(pieces[key]), pieces[key]) for key in kinds.values()}


def between_picks(table: Battlefield) -> dict[str, Pick]:
    regiments = {key: pick for key, pick in regiment_picks(table).items() if not pick.garrison}
    return (
        terrain_picks(table)
        | regiments
        | {"marker": Pick(Message("dispute.marker"), Marker("marker", (0, 0)))}
    )
