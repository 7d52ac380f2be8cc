"""Writing tables and presets. Everything that a ruling rests on is spelt out."""

import os
import re
from collections.abc import Iterable
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path

from conquest.cancelling import raise_if_cancelled
from conquest.files.disk import AnyPath, write_making_folder
from conquest.files.overwriting import is_resaved, write_output
from conquest.files.table.games import game_data
from conquest.files.table.links import FORMAT
from conquest.files.table.presets import preset_files, user_presets
from conquest.files.table.profiles import profile_data
from conquest.files.table.reading import battlefield, loads
from conquest.files.table.record_saving import record_data, written_step
from conquest.files.table.regiments import gains_data
from conquest.files.yaml.reading import read_document
from conquest.files.yaml.spellings import fold, slug
from conquest.files.yaml.writing import YamlData, as_yaml, name_data
from conquest.geometry.shapes import Circle, Polygon, Shape
from conquest.i18n.problems import listening
from conquest.model import (
    BadInput,
    Battlefield,
    Character,
    Distance,
    Marker,
    Message,
    Photo,
    Piece,
    Profile,
    Regiment,
    RegimentType,
    Unjoined,
    Zone,
)
from conquest.model.record import Record

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def dumps(table: Battlefield, folder: Path | None = None) -> str:
    """The table as YAML. With the `folder` that it is bound for, a photo's path is made relative to that."""
    return as_yaml({"format": FORMAT, **table_data(table, folder)})


def save(table: Battlefield, path: AnyPath, *, keep_old: bool = False) -> None:
    """Raises `BadInput`, and leaves any old file as it was, unless the new one is written and would open.

    An old file is kept beside the new one if someone has typed in it or, with `keep_old`, if it differs.
    """
    text, folder = text_to_save(table, path), Path(path).absolute().parent
    raise_if_cancelled()

    def resave(old: str) -> str:
        return dumps(read_document(old, str(path), lambda node: battlefield(node, folder)), folder)

    write_output(
        path,
        text.encode(),
        inputs=table.photo_paths,
        is_ours=lambda old: not keep_old and is_resaved(old, resave),
    )


def text_to_save(table: Battlefield, path: AnyPath) -> str:
    """The slow part of saving, which touches no file."""
    text = dumps(table, Path(path).absolute().parent)
    raise_if_cancelled()
    try:
        # Read the text back to check it, and drop the notices, which the user saw on opening the table.
        with listening():
            loads(text, str(path))
    except BadInput as error:
        raise BadInput(Message("file.would_not_open", file=str(path)), *error.messages) from error
    return text


def step_data(record: Record, index: int) -> YamlData:
    return written_step(record, index, lambda part: table_data(part, None))


def save_preset(piece: Piece, others: Iterable[Piece] = ()) -> Path:
    """Keep the piece in the user's folder, under an id that no preset or `others` has. The id is the stem."""
    path = user_presets() / f"{_free_stem(piece.label.en, others)}.yaml"
    write_making_folder(path, as_yaml(preset_data(replace(piece, name=piece.label))).encode())
    return path


def preset_data(piece: Piece) -> YamlData:
    return _given(_description(piece))


def _free_stem(name: str, others: Iterable[Piece]) -> str:
    stem = slug(name) or "piece"
    taken = {fold(path.stem) for path in preset_files()} | {fold(other.id) for other in others}
    stems = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
    return next(free for free in stems if fold(free) not in taken and not _WINDOWS_DEVICES.fullmatch(free))


def table_data(table: Battlefield, folder: Path | None) -> YamlData:
    agreement = table.agreement
    return _given(
        {
            "name": name_data(table.name),
            "table": table.size,
            "round": table.round,
            "scenario": table.scenario,
            "readings": table.readings.stated(),
            "stand_mm": asdict(table.stand_mm),
            "house_rules": list(table.house_rules),
            "type_size": asdict(table.type_size),
            "terrain": [_piece(piece, table) for piece in table.terrain],
            "zones": [_objective(zone, diameter=zone.diameter) for zone in table.zones],
            "markers": [_objective(marker, facing=marker.facing) for marker in table.markers],
            "regiments": [_regiment(regiment) for regiment in table.regiments],
            "tray": [_regiment(recruit.regiment, recruit.type_known, in_tray=True) for recruit in table.tray],
            "unjoined": [_unjoined(waiting) for waiting in table.unjoined],
            "gains": gains_data(table.gains) or None,
            "scoring": table.scoring and asdict(table.scoring),
            "game": table.game and game_data(table.game),
            "glossary": [{"name": name, "text": text} for name, text in table.glossary],
            "measures": _measures(table),
            "photo": table.photo and _photo(table.photo, folder),
            "close_ups": [_photo(close_up, folder) for close_up in table.close_ups],
            "agreement": agreement
            and {
                "red": agreement.red,
                "blue": agreement.blue,
                "fingerprint": agreement.fingerprint,
                **({"on_phones": True} if agreement.on_phones else {}),
                "agreed": table_data(agreement.agreed, folder),
            },
            "record": table.record and record_data(table.record, lambda part: table_data(part, folder)),
        }
    )


def _given(data: YamlData) -> dict[str, object]:
    """The mapping without its values that are None, False or an empty list."""
    return {
        key: value
        for key, value in data.items()
        if value is not None and value is not False and not (isinstance(value, list) and not value)
    }


def _piece(piece: Piece, table: Battlefield) -> YamlData:
    description = _description(piece)
    twin = piece.twin if isinstance(table.things.get(piece.twin or ""), Piece) else None
    return {
        **_given({"id": piece.id, "preset": piece.preset, "at": piece.at, "facing": piece.facing}),
        # A null stops another machine's preset from filling in what this piece lacks.
        **(description if piece.preset is not None else _given(description)),
        **_given({"locked": piece.locked, "twin": twin, "error": piece.error or None}),
    }


def _description(piece: Piece) -> dict[str, object]:
    return {
        "name": name_data(piece.name),
        "size": piece.size,
        "keywords": piece.keywords_in_order,
        "garrison": piece.garrison and asdict(piece.garrison),
        "shape": _shape(piece.shape),
        "colour": piece.colour,
        "pattern": piece.pattern,
    }


def _shape(shape: Shape) -> YamlData:
    match shape:
        case Circle(diameter):
            return {"circle": diameter}
        case Polygon(points):
            return {"polygon": points}
        case _:
            return {type(shape).__name__.lower(): (shape.width, shape.depth)}


def _objective(thing: Zone | Marker, **more: float) -> YamlData:
    place = {"id": thing.id, "name": name_data(thing.name), "at": thing.at, **more}
    return _given(place | {"friendly": thing.friendly, "locked": thing.locked})


def _regiment(regiment: Regiment, type_known: bool = True, in_tray: bool = False) -> YamlData:
    values = profile_data(regiment.profile)
    kind, class_ = values.pop("type"), values.pop("class")
    return _given(
        {
            "id": regiment.id,
            "name": name_data(regiment.name),
            "side": regiment.side,
            "type": kind if type_known else None,
            "class": class_,
            "stands": regiment.stands,
            "files": regiment.files,
            "at": None if in_tray or regiment.garrison else regiment.at,
            "facing": regiment.facing,
            "garrison": None if in_tray else regiment.garrison,
            "occupied_round": regiment.occupied_round or (0 if regiment.garrison else None),
            **values,
            "broken": regiment.broken,
            "left_in_halo": regiment.left_in_halo,
            "left_near_enemy": regiment.left_near_enemy,
            "locked": regiment.locked,
            "characters": [_character(character, regiment.profile.type) for character in regiment.characters],
            "arrived_round": regiment.arrived_round or None,
            "places": [slot._asdict() for slot in regiment.places],
            "wounded": regiment.wounded or None,
            "lost": regiment.lost or None,
            "lost_round": regiment.lost_round or None,
            "error": regiment.error or None,
            "facing_error": regiment.facing_error or None,
        }
    )


def _character(character: Character, kind: RegimentType) -> dict[str, object]:
    """A character's data, without the values that are the default in a regiment of this type."""
    usual = profile_data(Profile(type=kind)) | {
        "place": Character.place,
        "rider": kind is RegimentType.MONSTER,
    }
    values = profile_data(character.profile) | {"place": character.place, "rider": character.rider}
    return {"name": name_data(character.name)} | {
        key: value for key, value in values.items() if value != usual[key]
    }


def _unjoined(waiting: Unjoined) -> YamlData:
    known = {"type": waiting.character.profile.type} if waiting.type_known else {}
    values = _character(waiting.character, RegimentType.INFANTRY)
    return values | known | {"side": waiting.side, "warband": waiting.warband}


def _measures(table: Battlefield) -> list[YamlData]:
    """The data of the measures whose things are still on the table."""
    measures: list[YamlData] = [
        {"from": measure.start, "to": measure.end} if isinstance(measure, Distance) else asdict(measure)
        for measure in table.measures
    ]
    return [
        measure
        for measure in measures
        if all(anchor in table.things for anchor in measure.values() if isinstance(anchor, str))
    ]


def _photo(photo: Photo, folder: Path | None) -> YamlData:
    path = Path(photo.path)
    # On Windows, no relative path leads to another drive.
    if folder is not None and path.anchor == folder.anchor:
        path = Path(os.path.relpath(path, folder))
    return _given(
        asdict(photo)
        | {"path": path.as_posix(), "part": list(photo.part), "edges": list(map(asdict, photo.edges))}
    )
