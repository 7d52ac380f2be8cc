"""Agreeing a table, and finding what has changed on it since."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from conquest.files.table.presets import shipped_presets
from conquest.model import (
    READINGS,
    Agreement,
    BadInput,
    Battlefield,
    Message,
    Piece,
    RegimentType,
    StandSizes,
    Zone,
)
from conquest.setup.agreement.fingerprint import Fixture, essence, fingerprint, fixtures, thousandths
from conquest.setup.fair.mirror import stem_of


@dataclass(frozen=True)
class Change:
    """A piece or an objective as it was agreed and as it is. One that was added has no `before`, and one
    that was removed no `after`."""

    before: Fixture | None
    after: Fixture | None
    moved: bool = False
    turned: bool = False
    reshaped: bool = False


@dataclass(frozen=True)
class Standing:
    """How a table stands to its agreement, if it has one. `fingerprint` is that of the table as it is.

    `record_altered` means that the file's copy of the agreed table does not have the agreed fingerprint,
    so that the changes found may not be all.
    """

    fingerprint: str
    agreement: Agreement | None = None
    changes: tuple[Change, ...] = ()
    readings: tuple[str, ...] = ()
    stands: tuple[RegimentType, ...] = ()
    resized: bool = False
    record_altered: bool = False
    house_rules: bool = False
    sizes: tuple[RegimentType, ...] = ()
    scoring: bool = False

    @property
    def holds(self) -> bool:
        """The table is agreed, and is as it was agreed."""
        return self.agreement is not None and self.agreement.fingerprint == self.fingerprint

    @property
    def count(self) -> int:
        flags = self.resized, self.record_altered, self.house_rules, self.scoring
        return len(self.changes) + len(self.readings) + len(self.stands) + len(self.sizes) + sum(flags)


def agree(table: Battlefield, red: str, blue: str, *, on_phones: bool = False) -> Battlefield:
    """The table with its terrain and objectives locked, and a record of who agreed what."""
    if not (red.strip() and blue.strip()):
        raise BadInput(Message("agreement.needs_names"))
    locked = _with_locks(table, True)
    record = Agreement(red.strip(), blue.strip(), fingerprint(locked), bare(locked), on_phones=on_phones)
    return replace(locked, agreement=record)


def withdrawn(table: Battlefield) -> Battlefield:
    """The table without its agreement, and unlocked."""
    return replace(_with_locks(table, False), agreement=None)


def bare(table: Battlefield) -> Battlefield:
    """The table as it is before anyone deploys."""
    return replace(
        table,
        round=1,
        regiments=(),
        tray=(),
        unjoined=(),
        measures=(),
        photo=None,
        close_ups=(),
        agreement=None,
        record=None,
        game=None,
    )


def in_order(table: Battlefield) -> tuple[Piece, ...]:
    """The pieces as the players number them: from left to right, then from near to far."""
    return tuple(sorted(table.terrain, key=lambda piece: (thousandths(*piece.at), piece.id)))


def standing(table: Battlefield) -> Standing:
    agreement = table.agreement
    if agreement and table.game:
        # A marker that was destroyed in play is no change to the table.
        fallen = _fallen(table)
        table = table.put(*(marker for marker in agreement.agreed.markers if marker.id in fallen))
    code = fingerprint(table)
    if agreement is None or agreement.fingerprint == code:
        return Standing(code, agreement)
    agreed = agreement.agreed
    return Standing(
        code,
        agreement,
        _changes(agreed, table),
        tuple(name for name in READINGS if getattr(agreed.readings, name) != getattr(table.readings, name)),
        tuple(
            kind
            for kind in RegimentType
            if thousandths(*getattr(agreed.stand_mm, kind)) != thousandths(*getattr(table.stand_mm, kind))
        ),
        resized=thousandths(*agreed.size) != thousandths(*table.size),
        house_rules=sorted(agreed.house_rules) != sorted(table.house_rules),
        scoring=agreed.scoring != table.scoring,
        sizes=table.type_size.differing_from(agreed.type_size),
        record_altered=fingerprint(agreed) != agreement.fingerprint,
    )


def _fallen(table: Battlefield) -> set[str]:
    ids = {one.id for one in table.game.fallen} if table.game else set()
    return ids - table.things.keys() - table.waiting.keys()


def restored(table: Battlefield) -> Battlefield:
    """The table put back as it was agreed. Regiments stay, and leave any garrison that is no more."""
    if table.agreement is None:
        return table
    agreed, fallen = table.agreement.agreed, _fallen(table)
    agreed_ids, garrisons = (
        {thing.id for thing in things} for things in (fixtures(agreed), agreed.garrisons)
    )
    table = table.put(
        *(
            table.turned_out(regiment)
            for regiment in table.regiments
            if regiment.garrison not in (None, *garrisons)
        )
    ).without(*(thing.id for thing in fixtures(table) if thing.id not in agreed_ids))
    # A regiment may since have taken the id of a piece that was deleted.
    for taken in agreed_ids & {*(regiment.id for regiment in table.regiments), *table.waiting}:
        used = agreed_ids | table.things.keys() | table.waiting.keys()
        free = next(id_ for n in count(2) if (id_ := f"{taken}-{n}") not in used)
        table = _with_regiment_id(table, taken, free)
    return replace(
        table,
        table=agreed.size,
        readings=agreed.readings,
        stand_mm=agreed.stand_mm,
        type_size=agreed.type_size,
        house_rules=agreed.house_rules,
        scenario=agreed.scenario,
        scoring=agreed.scoring,
        terrain=agreed.terrain,
        zones=agreed.zones,
        markers=tuple(marker for marker in agreed.markers if marker.id not in fallen),
    )


def _with_regiment_id(table: Battlefield, old: str, new: str) -> Battlefield:
    return replace(
        table,
        regiments=tuple(
            replace(regiment, id=new) if regiment.id == old else regiment for regiment in table.regiments
        ),
        tray=tuple(
            replace(recruit, regiment=replace(recruit.regiment, id=new))
            if recruit.regiment.id == old
            else recruit
            for recruit in table.tray
        ),
    )


def _with_locks(table: Battlefield, locked: bool) -> Battlefield:
    return table.put(*(replace(thing, locked=locked) for thing in fixtures(table)))


def _changes(agreed: Battlefield, table: Battlefield) -> tuple[Change, ...]:
    """Ids only pair off what differs: a piece that was deleted and set down again as it was is no change."""
    before = {thing.id: thing for thing in _unmatched(table, fixtures(agreed), fixtures(table))}
    changes = []
    for new in _unmatched(table, fixtures(table), fixtures(agreed)):
        if type(before.get(new.id)) is type(new):
            changes.append(_change(table, before.pop(new.id), new))
        else:
            changes.append(Change(None, new))
    return *changes, *(Change(old, None) for old in before.values())


def _change(table: Battlefield, old: Fixture, new: Fixture) -> Change:
    was, now = essence(table, old), essence(table, new)
    if isinstance(old, Zone) or isinstance(new, Zone):
        return Change(old, new, was.at != now.at, reshaped=was.shape != now.shape)
    # A rectangle's sides may be swapped without anyone turning it, though its canonical facing then changes.
    unturned = essence(table, replace(new, facing=old.facing))
    turned = unturned.turn != now.turn
    return Change(
        old, new, was.at != now.at, turned, (unturned.shape, unturned.turn) != (was.shape, was.turn)
    )


def _unmatched(table: Battlefield, things: Sequence[Fixture], others: Sequence[Fixture]) -> list[Fixture]:
    """The things that have no equal among the others. An equal with the same id has first claim."""
    by_id = {other.id: essence(table, other) for other in others}
    spare = Counter(by_id.values())
    unmatched = []
    for thing in sorted(things, key=lambda thing: by_id.get(thing.id) != essence(table, thing)):
        seen = essence(table, thing)
        if spare[seen]:
            spare[seen] -= 1
        else:
            unmatched.append(thing)
    return unmatched


@dataclass(frozen=True)
class UnusualPiece:
    """`usual` is the shipped preset whose values it departs from."""

    piece: Piece
    usual: Piece


def unusual_pieces(table: Battlefield) -> list[UnusualPiece]:
    """Shape and place can be seen on the table, so only Size, keywords and garrison values count.

    A piece of the players' own has no usual values to depart from. The club's `forest-2` is a forest.
    """
    return [
        UnusualPiece(piece, usual)
        for piece in in_order(table)
        if (usual := shipped_presets().get(stem_of(piece.preset or ""))) and _values(usual) != _values(piece)
    ]


def unusual_readings(table: Battlefield) -> list[str]:
    return [name for name, reading in READINGS.items() if getattr(table.readings, name) != reading.values[0]]


def unusual_stands(table: Battlefield) -> list[RegimentType]:
    return [kind for kind in RegimentType if getattr(table.stand_mm, kind) != getattr(StandSizes(), kind)]


def _values(piece: Piece) -> object:
    return piece.size, piece.keywords, piece.garrison
