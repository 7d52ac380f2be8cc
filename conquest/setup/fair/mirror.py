"""Half-turn symmetry: each piece has a twin opposite it, through the centre of the table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress

import shapely

from conquest.cancelling import raise_if_cancelled
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Piece
from conquest.model.measuring import TOUCH

# A piece whose middle is this near the table's centre is its own twin.
_CENTRED = 0.5


def opposite(table: Battlefield, point: Point) -> Point:
    return round(table.size[0] - point[0], 4), round(table.size[1] - point[1], 4)


def image(table: Battlefield, piece: Piece) -> Piece:
    """The piece after a half turn of the table."""
    return replace(piece, at=opposite(table, piece.at), facing=round((piece.facing + 180) % 360, 4))


def _is_centred(table: Battlefield, piece: Piece) -> bool:
    return bool(piece.outline.centroid.distance(shapely.Point(table.centre)) <= _CENTRED)


def is_mirrored(table: Battlefield, piece: Piece, other: Piece) -> bool:
    """Whether the two are opposite each other, and the same in all that the rules care about."""
    return (piece.size, piece.keywords, piece.garrison) == (
        other.size,
        other.keywords,
        other.garrison,
    ) and bool(image(table, piece).outline.hausdorff_distance(other.outline) <= TOUCH)


def twin_of(table: Battlefield, piece: Piece) -> Piece | None:
    """The piece that it is linked with, from either end, or else an unlinked one that mirrors it."""
    if linked := _linked(table, piece):
        return linked
    raise_if_cancelled()
    there = image(table, piece).outline
    near = table.pieces_near(there, TOUCH)
    offsets = abs(shapely.bounds([there, *(other.outline for other in near)])[1:] - there.bounds).max(axis=1)
    alike = (other for other in compress(near, offsets <= TOUCH) if other.id != piece.id)
    return next(
        (other for other in alike if not _linked(table, other) and is_mirrored(table, piece, other)), None
    )


def unmatched(table: Battlefield) -> tuple[Piece, ...]:
    """The pieces that keep the terrain from being symmetric."""
    return tuple(
        piece
        for piece in table.terrain
        if not (
            is_mirrored(table, piece, twin) if (twin := twin_of(table, piece)) else _is_centred(table, piece)
        )
    )


def with_twins(table: Battlefield, ids: Iterable[str]) -> Battlefield:
    """Each of these pieces given a twin, or its twin brought into line. Of a pair the first named leads,
    unless only the other is locked."""
    for id_ in ids:
        if isinstance(piece := table.things.get(id_), Piece):
            twin = twin_of(table, piece)
            if twin and twin.locked and not piece.locked:
                piece, twin = twin, piece
            table = _followed(table, piece, twin, bool(twin and twin.locked))
    return table


def follow_edit(before: Battlefield, after: Battlefield, in_hand: Sequence[str] = ()) -> Battlefield:
    """The edit from `before` to `after`, made to the twins too. A twin that is locked stays as it is.

    If the edit changed both of a pair, the first of them `in_hand` leads; if neither is, both are left.
    """
    if after.size != before.table:
        nearest_first = sorted(after.terrain, key=lambda piece: piece.at[::-1])
        return with_twins(after, [piece.id for piece in nearest_first if _linked(after, piece)])
    if after.terrain is before.terrain:
        return after
    old = {piece.id: piece for piece in before.terrain}
    changed = {piece.id for piece in after.terrain if _is_edited(old.get(piece.id), piece)}
    table = _without_orphans(before, after, changed)
    done: set[str] = set()
    for id_ in dict.fromkeys([*in_hand, *(piece.id for piece in after.terrain)]):
        if id_ not in changed or id_ in done:
            continue
        piece, was = table.piece(id_), old.get(id_)
        twin = _twin_during_edit(before, table, piece, was)
        if twin is None:
            is_wanted = was is None or _is_centred(before, was)
            table = _followed(table, piece, None, False) if is_wanted else table
        elif twin.id not in changed or id_ in in_hand:
            done.add(twin.id)
            if was and was.name != piece.name and not twin.locked:
                twin = replace(twin, name=piece.name)
            table = _followed(
                table, piece, twin, piece.locked if was and was.locked != piece.locked else twin.locked
            )
    return table


def _twin_during_edit(
    before: Battlefield, table: Battlefield, piece: Piece, was: Piece | None
) -> Piece | None:
    """A pair that was only symmetric, and not linked, is no longer so once one of them has changed."""
    if twin := twin_of(table, piece):
        return twin
    former = was and twin_of(before, was)
    twin_now = former and table.things.get(former.id)
    return twin_now if isinstance(twin_now, Piece) and not _linked(table, twin_now) else None


def _without_orphans(before: Battlefield, after: Battlefield, changed: set[str]) -> Battlefield:
    twins = (twin_of(before, piece) for piece in before.terrain if piece.id not in after.things)
    left = (after.things.get(twin.id) for twin in twins if twin and twin.id not in changed)
    orphans = [
        thing.id for thing in left if isinstance(thing, Piece) and not (thing.locked or _linked(after, thing))
    ]
    return after.without(*orphans) if orphans else after


def _followed(table: Battlefield, piece: Piece, twin: Piece | None, locked: bool) -> Battlefield:
    """The table with the twin made the image of the piece, and left `locked` or not."""
    raise_if_cancelled()
    if twin and twin.locked and not is_mirrored(table, piece, twin):
        return table
    if _is_centred(table, piece):
        return table.without(twin.id) if twin and not twin.locked else table
    id_ = twin.id if twin else table.free_id(stem_of(piece.id))
    if twin and twin.locked:
        follower = replace(twin, twin=piece.id, locked=locked)
    else:
        name = twin.name if twin else piece.name
        follower = replace(image(table, piece), id=id_, twin=piece.id, name=name, locked=locked)
        follower = replace(follower, error=max(piece.error, twin.error if twin else 0))
    if follower.garrison is None and (occupier := table.occupier(id_)):
        table = table.put(table.turned_out(occupier))
    return table.put(replace(piece, twin=id_), follower)


def _linked(table: Battlefield, piece: Piece) -> Piece | None:
    named = table.things.get(piece.twin or "")
    if isinstance(named, Piece) and named.id != piece.id:
        return named
    return next((other for other in table.terrain if other.twin == piece.id != other.id), None)


def _is_edited(was: Piece | None, piece: Piece) -> bool:
    """Gaining or losing a twin is no edit of the piece itself."""
    return was is not piece and was != replace(piece, twin=was.twin if was else None)


def stem_of(id_: str) -> str:
    """The id without the number that `free_id` gave it."""
    stem, _, number = id_.rpartition("-")
    return stem if stem and number.isdigit() else id_
