"""New things for the table."""

from dataclasses import replace

from conquest.model import LANGUAGES, Battlefield, Message, Name, Piece, Regiment, RegimentType, Side, Value
from conquest.model.regiment import default_files
from conquest.text import say
from conquest.text.terms import term

_LONE = (RegimentType.CHARIOT, RegimentType.MONSTER)


def named(text: Value) -> Name:
    """The text in both languages, to keep as a name."""
    return Name(*(say(text, language) for language in LANGUAGES))


def new_piece(table: Battlefield, preset: Piece) -> Piece:
    return replace(preset, id=table.free_id(preset.id), preset=preset.id, name=preset.label)


def new_regiment(table: Battlefield, regiment_type: RegimentType, side: Side) -> Regiment:
    """At the origin, facing its enemy's edge, and numbered if it is not the first of its kind."""
    stem = f"{side}-{regiment_type}"
    id_ = table.free_id(stem)
    name = Message("editor.new_regiment", side=term(side), type=term(regiment_type))
    if id_ != stem:
        name = Message("editor.numbered", name=name, number=id_.removeprefix(f"{stem}-"))
    stands = 1 if regiment_type in _LONE else 3
    facing = 0 if side is Side.RED else 180
    return Regiment(id_, side, regiment_type, stands, default_files(stands), (0, 0), facing, named(name))
