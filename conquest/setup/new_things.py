"""New things for the table, with their stock names in both languages."""

from dataclasses import replace
from itertools import count

from conquest.i18n.catalogue import say
from conquest.model import (
    LANGUAGES,
    Battlefield,
    Message,
    Name,
    Piece,
    Profile,
    Regiment,
    RegimentType,
    Side,
    Value,
    limits,
)
from conquest.model.regiment import default_files
from conquest.terms import term

_LONE = (RegimentType.CHARIOT, RegimentType.MONSTER)


def named(text: Value) -> Name:
    """The text in both languages, to keep as a name."""
    return Name(*(say(text, language) for language in LANGUAGES))


def new_piece(table: Battlefield, preset: Piece) -> Piece:
    return replace(preset, id=table.free_id(preset.id), preset=preset.id, name=preset.label)


def new_regiment(table: Battlefield, regiment_type: RegimentType, side: Side) -> Regiment:
    """At the origin, facing its enemy's edge, and numbered if it is not the first of its kind."""
    id_ = table.free_id(f"{side}-{regiment_type}")
    name = _stock_name(table, side, regiment_type)
    stands = 1 if regiment_type in _LONE else 3
    facing = side.facing
    return Regiment(
        id=id_,
        side=side,
        profile=Profile(type=regiment_type),
        stands=stands,
        files=default_files(stands),
        at=(0, 0),
        facing=facing,
        name=name,
    )


def renamed(table: Battlefield, before: Regiment, after: Regiment) -> Regiment:
    """`after`, with a name such as "Red Infantry 2" kept true and unique. A name from the user stays."""
    stock = say(_kind(before.side, before.profile.type), "en")
    if before.label.en.rstrip("0123456789").rstrip() != stock:
        return after
    return replace(after, name=_stock_name(table.without(after.id), after.side, after.profile.type))


def _kind(side: Side, regiment_type: RegimentType) -> Message:
    return Message("editor.new_regiment", side=term(side), type=term(regiment_type))


def _stock_name(table: Battlefield, side: Side, regiment_type: RegimentType) -> Name:
    kind = _kind(side, regiment_type)
    taken = {regiment.label.en for regiment in table.regiments}
    names = (Message("editor.numbered", name=kind, number=str(n)) if n > 1 else kind for n in count(1))
    return named(next(name for name in names if say(name, "en") not in taken))


def one_rank(table: Battlefield, kind: RegimentType, side: Side, width: float) -> Regiment:
    """A new regiment of as many stands as fit in so many inches."""
    files = min(max(round(width / table.stand_mm.inches(kind)[0]), 1), limits.STANDS)
    return replace(new_regiment(table, kind, side), stands=files, files=files)
