"""Laying out every table of an event for every round."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from conquest import files
from conquest.events.file import Event, Terrain
from conquest.events.kits import Kit, dealt, shortages
from conquest.events.laying import Layer, moved, moves
from conquest.files.disk import make_folder_for
from conquest.files.overwriting import write_output
from conquest.files.user.club import own_club
from conquest.i18n.catalogue import say
from conquest.model import BadInput, Battlefield, Inches, Message, Name, Piece
from conquest.model.measuring import TOUCH
from conquest.setup.check.rules import PIECE_GAP, check_table
from conquest.setup.cupboard import lacking, not_owned, spare
from conquest.setup.fair.generator import fresh_seed
from conquest.setup.fair.scenarios import set_out

# Tries for a kit with pieces to spare, and for the smallest kit that a table may have.
_ATTEMPTS = (60, 400)
# Over this many attempts, the preference for a roomy table fades, until any that fits will do.
_PATIENCE = 60
# Tables are alike if the same pieces stand in the same squares of this many inches.
_SQUARE = 6


@dataclass(frozen=True)
class Layout:
    """`table` and `round` count from 1. `moved` has the ids of the pieces that have just moved.

    `gone` are the last round's pieces that it has no use for.
    """

    table: int
    round: int
    battlefield: Battlefield
    moved: tuple[str, ...] = ()
    gone: Terrain = ()


@dataclass(frozen=True)
class EventPlan:
    """`tables` has each table's layouts, round by round. Its `event` has the seed and club as used."""

    event: Event
    tables: tuple[tuple[Layout, ...], ...]

    @property
    def layouts(self) -> list[Layout]:
        return [layout for rounds in self.tables for layout in rounds]

    @property
    def moves(self) -> int:
        return sum(len(layout.moved) for layout in self.layouts)

    def packed(self, table: int | None = None) -> Counter[Piece]:
        """How many of each preset go to that table, or to them all."""
        if table is None:
            return sum(map(self.packed, range(1, len(self.tables) + 1)), Counter[Piece]())
        presets, packed = {preset.id: preset for preset in self.event.terrain}, Counter[Piece]()
        for layout in self.tables[table - 1]:
            pieces = sorted(layout.battlefield.terrain, key=lambda piece: piece.preset or "")
            packed |= Counter(presets.get(piece.preset or "", piece) for piece in pieces)
        return packed

    def faults(self, table: int) -> list[Message]:
        """What changes by hand have left wrong with that table."""
        changed = [layout for layout in self.tables[table - 1] if (table, layout.round) in self.event.changed]
        tables = [layout.battlefield for layout in changed]
        findings = (finding for one in tables for finding in check_table(one, tournament=True))
        said = [finding.reason.message for finding in findings]
        for one in tables:
            off = (piece for piece in one.terrain if one.overhang(piece.outline) > TOUCH)
            said += [Message("event.off_table", name=piece.label) for piece in off]
            said += not_owned(self.event.terrain, one.terrain)
        return list(dict.fromkeys(said))

    def shortages(self) -> list[Message]:
        """What changes by hand have taken that the club does not own."""
        return lacking(self.event.terrain, self.packed().elements())

    def with_changes(self, changed: Mapping[tuple[int, int], Terrain]) -> "EventPlan":
        """These layouts, by table and round, take the place of its own. The rest stay."""
        tables = []
        for number, layouts in enumerate(self.tables, 1):
            rounds = [changed.get((number, one.round), one.battlefield.terrain) for one in layouts]
            tables.append(_layouts(number, [layout.battlefield for layout in layouts], rounds))
        return EventPlan(replace(self.event, changed={**self.event.changed, **changed}), tuple(tables))

    def edited(self, layout: Layout, terrain: Terrain) -> "EventPlan":
        """The change goes to every round in which that table was the same."""
        was = layout.battlefield.terrain
        same = (one for one in self.tables[layout.table - 1] if one.battlefield.terrain == was)
        return self.with_changes({(one.table, one.round): terrain for one in same if terrain != was})

    def free_for(self, table: int) -> dict[Piece, int]:
        """What the other tables leave in the cupboard."""
        left = spare(self.event.terrain, (self.packed() - self.packed(table)).elements())
        return {preset: max(count, 0) for preset, count in left.items()}


def plan_event(event: Event, progress: Callable[[float], object] = lambda _: None) -> EventPlan:
    """Raises `BadInput` if the cupboard or the table is too small. `progress` may raise to give up."""
    if short := shortages(event):
        raise BadInput(Message("event.short", tables=event.tables), *short)
    event = replace(
        event, seed=fresh_seed() if event.seed is None else event.seed, club=event.club or own_club().settings
    )
    random, planner, tables = Random(str(event.seed)), _Planner(event), []
    for number, kit in enumerate(dealt(event, random), 1):
        progress((number - 1) / event.tables)
        tables.append(planner.layouts(number, kit, random))
    return EventPlan(event, tuple(tables)).with_changes(event.changed)


def redone(plan: EventPlan, table: int, seed: int) -> EventPlan:
    """With that table dealt and laid out afresh, from its own pieces and the spare ones."""
    alone, random = replace(plan.event, tables=1, terrain=plan.free_for(table)), Random(str(seed))
    if short := shortages(alone):
        raise BadInput(*short)
    layouts = _Planner(alone, plan.layouts).layouts(table, dealt(alone, random)[0], random)
    return plan.with_changes({(table, layout.round): layout.battlefield.terrain for layout in layouts})


def _layouts(table: int, bare: Sequence[Battlefield], rounds: Sequence[Terrain]) -> tuple[Layout, ...]:
    return tuple(
        Layout(
            table,
            index + 1,
            replace(bare[index], terrain=terrain),
            moved(rounds[index - 1], terrain) if index else (),
            _gone(rounds[index - 1], terrain) if index else (),
        )
        for index, terrain in enumerate(rounds)
    )


def _gone(before: Terrain, after: Terrain) -> Terrain:
    staying = {(piece.id, piece.preset) for piece in after}
    return tuple(piece for piece in before if (piece.id, piece.preset) not in staying)


class _Planner:
    def __init__(self, event: Event, others: Sequence[Layout] = ()) -> None:
        self._event = event
        empty = replace(event.club or Battlefield(), table=event.table)
        self._bare = [set_out(empty, scenario) for scenario in event.rounds]
        self._layer = Layer(self._bare)
        self._seen = {_look(layout.battlefield.terrain) for layout in others}

    def layouts(self, number: int, kit: Kit, random: Random) -> tuple[Layout, ...]:
        """Pieces beyond the fewest stay in the cupboard if that saves a move."""
        fewest = self._event.fewest_pieces
        best: list[Terrain] | None = None
        sizes = range(len(kit), fewest - 1, -2)
        for size in sizes:
            laid = self._search(kit[:size], random, _ATTEMPTS[size == sizes[-1]])
            if laid and (best is None or moves(laid) < moves(best)):
                best = laid
            if best and not moves(best):
                break
        if best is None and sizes[-1] > fewest:
            best = self._search(kit[:fewest], random, _ATTEMPTS[1])
        if best is None:
            raise BadInput(self._no_room(number, kit[:fewest]))
        self._seen |= set(map(_look, best))
        named = [replace(bare, name=self._name(number, round_)) for round_, bare in enumerate(self._bare, 1)]
        return _layouts(number, named, best)

    def _search(self, kit: Kit, random: Random, attempts: int) -> list[Terrain] | None:
        best = None
        for attempt in range(attempts):
            laid = self._layer.attempt(kit, random, min(attempt / _PATIENCE, 1) * random.random() ** 0.5)
            if laid and (best is None or moves(laid) < moves(best)) and self._will_do(laid):
                best = laid
                if not moves(best):
                    break
        return best

    def _will_do(self, rounds: list[Terrain]) -> bool:
        return self._seen.isdisjoint(map(_look, rounds)) and not any(
            check_table(replace(bare, terrain=terrain), tournament=True)
            for bare, terrain in zip(self._bare, rounds, strict=True)
        )

    def _name(self, table: int, round_: int) -> Name:
        name = Message("event.table_and_round", table=table, round=round_)
        if self._event.name:
            name = Message("sheet.pair", first=self._event.name, second=name)
        return Name(say(name, "en"), say(name, "ja"))

    def _no_room(self, number: int, kit: Kit) -> Message:
        width, depth = map(Inches, self._event.table)
        counts = tuple(Message("event.times", name=piece.label, count=n) for piece, n in Counter(kit).items())
        return Message(
            "event.no_room", table=number, pieces=counts, gap=Inches(PIECE_GAP), width=width, depth=depth
        )


def _look(terrain: Terrain) -> Hashable:
    return frozenset((piece.preset, piece.at[0] // _SQUARE, piece.at[1] // _SQUARE) for piece in terrain)


def save_layouts(plan: EventPlan, folder: Path) -> list[Path]:
    """Returns the files, in the order of the layouts."""
    digits, paths = len(str(plan.event.tables)), []
    for layout in plan.layouts:
        path = folder / f"table-{layout.table:0{digits}}-round-{layout.round}.yaml"
        make_folder_for(path)
        write_output(path, files.dumps(layout.battlefield).encode())
        paths.append(path)
    return paths
