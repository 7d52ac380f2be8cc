"""The terrain that a club owns, as its own file and an event's both list it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from conquest.files.table.links import one_of
from conquest.files.table.presets import load_presets, preset_files, preset_of, read_preset, shipped_presets
from conquest.files.table.saving import preset_data
from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, mapping_of
from conquest.files.yaml.nodes import Mistakes, Node
from conquest.files.yaml.spellings import fold
from conquest.i18n.problems import listening
from conquest.model import BadInput, Piece, limits
from conquest.model.terrain import Cupboard


def read_cupboard(fields: Fields, known: Iterable[Piece] = ()) -> Cupboard:
    """From `terrain`. A preset comes from the file's own `presets`, or else those `known`, or else a file."""
    given = {preset.id: preset for preset in known}
    own = fields.get("presets", mapping_of(preset_of), None)
    if own is None and "presets" in fields:
        # They could not be read, and would all be reported as missing too.
        return {}
    given |= {id_: replace(preset, id=id_, preset=id_) for id_, preset in (own or {}).items()}
    return fields.get("terrain", lambda node: _counts(node, given), dict[Piece, int]())


def cupboard_data(cupboard: Cupboard) -> dict[str, object]:
    """With every preset that another computer would not have."""
    own = {
        preset.id: preset_data(preset) for preset in cupboard if preset != shipped_presets().get(preset.id)
    }
    data = {"terrain": {preset.id: count for preset, count in cupboard.items()}, "presets": own}
    return {key: value for key, value in data.items() if value}


def _counts(node: Node, given: Mapping[str, Piece]) -> dict[Piece, int]:
    """A preset goes by its id, or by the name that the palette shows in either language."""
    if not isinstance(node.value, tuple):
        raise node.mistake("event.not_cupboard")
    paths, mistakes = {path.stem: path for path in preset_files()}, Mistakes()
    with listening():
        presets = *load_presets().pieces.values(), *given.values()
    ids = [*(id_ for id_ in paths if id_ not in given), *given]
    spellings = {fold(name): piece.id for piece in presets for name in (piece.label.en, piece.label.ja)}
    spellings |= {fold(id_): id_ for id_ in ids}
    owned: dict[Piece, int] = {}
    lines: dict[str, int] = {}
    for key, value in node.value:
        with mistakes.gathering():
            word = scalars.text(key)
            id_ = word if word in ids else spellings.get(fold(word)) or one_of(ids, "link.no_preset")(key)
            if id_ in lines:
                raise key.mistake("field.repeated", first=lines[id_])
            lines[id_] = key.line
            try:
                preset = given.get(id_) or read_preset(paths[id_])
            except BadInput as error:
                raise key.caused(error) from None
            with mistakes.gathering(key.shown):
                owned[preset] = scalars.whole(limits.OWNED)(value)
    mistakes.raise_any()
    return owned
