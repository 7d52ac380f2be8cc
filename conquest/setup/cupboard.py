"""Making do with the terrain that the club owns."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import count

import shapely

from conquest.geometry.plane import Point, to_table
from conquest.geometry.shapes import Shape, lie_of, outline
from conquest.model import Battlefield, Message, Name, Piece
from conquest.model.terrain import Cupboard
from conquest.setup.new_things import named, new_piece


def on_offer(cupboard: Cupboard, presets: Iterable[Piece]) -> list[Piece]:
    """What a palette has: the club's pieces, or with none the presets."""
    return [preset for preset, owned in cupboard.items() if owned] or list(presets)


def spare(cupboard: Cupboard, pieces: Iterable[Piece]) -> dict[Piece, int]:
    """How many of each are left once these pieces are out. Below 0, the club has too few."""
    out = Counter(piece.preset for piece in pieces)
    return {preset: owned - out[preset.id] for preset, owned in cupboard.items()}


def is_owned(cupboard: Cupboard, piece: Piece) -> bool:
    """Whether it has the true outline of one of the club's pieces."""
    return any((preset.id, preset.shape) == (piece.preset, piece.shape) for preset in cupboard)


def not_owned(cupboard: Cupboard, pieces: Iterable[Piece]) -> list[Message]:
    strange = tuple(dict.fromkeys(piece.label for piece in pieces if not is_owned(cupboard, piece)))
    return [Message("cupboard.not_owned", pieces=strange)] if strange else []


def lacking(cupboard: Cupboard, pieces: Iterable[Piece]) -> list[Message]:
    """Why these pieces cannot all be set out. With no cupboard, anything can."""
    if not any(cupboard.values()):
        return []
    out = list(pieces)
    return not_owned(cupboard, out) + [
        Message("cupboard.too_few", name=preset.label, owned=cupboard[preset], used=cupboard[preset] - left)
        for preset, left in spare(cupboard, out).items()
        if left < 0
    ]


def added(cupboard: Cupboard, kind: Piece, shape: Shape | None = None) -> Piece:
    """A new entry for the cupboard, numbered if it has one of that kind already."""
    taken = {preset.id for preset in cupboard}
    number, id_ = next((n, id_) for n in count(1) if (id_ := kind.id + f"-{n}" * (n > 1)) not in taken)
    name: Name = named(Message("editor.numbered", name=kind.label, number=str(number)))
    return replace(
        kind, id=id_, preset=id_, name=name if number > 1 else kind.name, shape=shape or kind.shape
    )


def unlikeness(first: Piece, second: Piece) -> tuple[bool, int, float]:
    """Being a garrison matters most, then keywords, and then Size and outline."""
    ratios = (math.log(a / b) for a, b in zip(_box(first.shape)[2], _box(second.shape)[2], strict=True))
    looks = sum(map(abs, ratios)) + abs(first.size - second.size) / 2
    return bool(first.garrison) != bool(second.garrison), len(first.keywords ^ second.keywords), looks


def standing_in(preset: Piece, piece: Piece) -> Piece:
    """The preset in that piece's place, with their middles together and their lengths in line."""
    ((x, y), own_turn, _), (middle, turn, _) = _box(preset.shape), _box(piece.shape)
    facing = round(piece.facing + turn - own_turn, 2) % 360
    at = to_table((-x, -y), to_table(middle, piece.at, piece.facing), facing)
    return replace(preset, at=(round(at[0], 2), round(at[1], 2)), facing=facing)


def fitted(table: Battlefield, cupboard: Cupboard) -> tuple[Battlefield, list[Piece]]:
    """With the nearest piece owned for each that is not locked, and those for which none is left.

    The closest matches are made first, and twins get a like pair if that is no further off in the rules.
    """
    wanted = [piece for piece in table.terrain if not piece.locked]
    table = table.without(*(piece.id for piece in wanted))
    chosen: dict[str | None, Piece] = {}
    while wanted and (left := {key: n for key, n in spare(cupboard, table.terrain).items() if n > 0}):
        costs = {}
        for piece in wanted:
            for preset, copies in left.items():
                *rules, looks = unlikeness(piece, preset)
                twin = chosen.get(piece.twin)
                is_unpaired = twin.preset != preset.id if twin else bool(piece.twin) and copies < 2
                costs[piece, preset] = (*rules, is_unpaired, twin is None, looks)
        piece, preset = min(costs, key=costs.__getitem__)
        wanted.remove(piece)
        chosen[piece.id] = new = new_piece(table, standing_in(preset, piece))
        if (twin := chosen.get(piece.twin)) and twin.preset == new.preset:
            table, new = table.put(replace(twin, twin=new.id)), replace(new, twin=twin.id)
        table = table.put(new)
    return table, wanted


@lru_cache(maxsize=1024)
def _box(shape: Shape) -> tuple[Point, float, Point]:
    """Of the least rectangle round it: its middle, the bearing of its length, and its length and breadth."""
    body = outline(shape)
    # A round shape fits nearly as well at any angle, and is then left as it is.
    turned = shapely.oriented_envelope(body)
    middle, heading, sides = lie_of(turned if turned.area < 0.9 * body.envelope.area else body.envelope)
    return middle, heading % 180, sides
