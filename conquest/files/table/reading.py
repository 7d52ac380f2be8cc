"""Reading a table."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from conquest.caching import cached_property
from conquest.files.disk import AnyPath
from conquest.files.table import regiments
from conquest.files.table.games import read_game, read_scoring
from conquest.files.table.links import Ids, check_format, find_photo, one_of
from conquest.files.table.presets import preset_files, read_preset
from conquest.files.table.record_reading import read_record
from conquest.files.table.terrain import DESCRIPTION, described
from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of
from conquest.files.yaml.nodes import Mistake, Mistakes, Node, Reader
from conquest.files.yaml.reading import read_document, read_file
from conquest.geometry.plane import Point
from conquest.geometry.shapes import Circle
from conquest.model import (
    READINGS,
    Agreement,
    Anchor,
    BadInput,
    Battlefield,
    Distance,
    Marker,
    Measure,
    Message,
    Photo,
    Piece,
    Readings,
    Regiment,
    RegimentType,
    Ring,
    StandSizes,
    Zone,
    limits,
)
from conquest.model.notes import Edge, EdgeClick
from conquest.model.objectives import Friend
from conquest.model.profile import TypeSizes

_KEYS = (
    "format name table round readings stand_mm type_size scenario terrain zones markers regiments tray"
    " scoring game gains glossary house_rules unjoined measures photo close_ups agreement record"
)


def load(path: AnyPath) -> Battlefield:
    """The table in a file. Raises `BadInput`, with the file, line and cause of every mistake."""
    return read_file(path, lambda node: battlefield(node, Path(path).parent))


def loads(text: str, source: str = "<text>") -> Battlefield:
    """As `load`, for text that messages will call `source`."""
    return read_document(text, source, battlefield)


def battlefield(node: Node, folder: Path = Path()) -> Battlefield:
    """The reader for a table. A photo's path starts from `folder`."""
    check_format(node)
    with Fields(node, _KEYS) as fields:
        table = _Table(fields, folder, Ids(fields)).read()
        record = fields.get("record", partial(read_record, battlefield, _part), None)
    # A table that was edited by hand after its record's last step gets one more step, so the edit is not
    # lost.
    return replace(table, record=record.reaching(table.position)) if record else table


def _rule_text(node: Node) -> tuple[str, str]:
    with Fields(node, "name text") as fields:
        return fields.need("name", scalars.identifier), fields.need("text", scalars.text)


def _part(node: Node) -> Battlefield:
    with Fields(node, _KEYS) as fields:
        return _Table(fields, Path(), Ids(fields, trusting=True)).read()


class _Table:
    """The readers that need to know about the rest of their table."""

    def __init__(self, fields: Fields, folder: Path, ids: Ids) -> None:
        self._fields = fields
        self._folder = folder
        self._ids = ids
        self._presets: dict[str, Piece] = {}
        self._pieces: dict[str, Piece] = {}
        self._held: dict[str, Node] = {}

    def read(self) -> Battlefield:
        get = self._fields.get
        parts: dict[str, Any] = {
            "name": get("name", scalars.name, None),
            "table": get("table", scalars.pair(scalars.length(limits.TABLE_SIDE)), Battlefield.table),
            "round": get("round", scalars.whole(limits.ROUND), Battlefield.round),
            "readings": get("readings", _readings, Readings()),
            "stand_mm": get("stand_mm", _stand_sizes, StandSizes()),
            "type_size": get("type_size", regiments.type_sizes, TypeSizes()),
            "house_rules": get("house_rules", list_of(scalars.text), ()),
            "terrain": get("terrain", list_of(self._piece), ()),
            "zones": get("zones", list_of(_zone), ()),
            "markers": get("markers", list_of(_marker), ()),
            "regiments": get("regiments", list_of(self._regiment), ()),
            "tray": get("tray", list_of(regiments.recruit), ()),
            "unjoined": get("unjoined", list_of(regiments.unjoined), ()),
            "gains": get("gains", regiments.read_gains, frozenset[tuple[str, str]]()),
            "scoring": get("scoring", read_scoring, None),
            "game": get("game", read_game, None),
            "glossary": get("glossary", list_of(_rule_text), ()),
            "scenario": get("scenario", scalars.text, None),
            "measures": get("measures", list_of(self._measure), ()),
            "photo": get("photo", self._photo, None),
            "close_ups": get("close_ups", list_of(self._photo), ()),
            "agreement": get("agreement", self._agreement, None),
        }
        if len(parts["regiments"]) + len(parts["tray"]) > limits.REGIMENTS:
            too_many = self._fields["tray"].mistake("limit.regiments", limit=f"{limits.REGIMENTS:,}")
            self._fields.mistakes.add(too_many)
        # Ids are checked first, so that a repeated one is reported with its line before a table is built.
        self._fields.mistakes.raise_any()
        return Battlefield(**parts)

    def _piece(self, node: Node) -> Piece:
        with Fields(node, f"id preset at facing {DESCRIPTION} locked twin error") as fields:
            piece = replace(
                described(fields, self._base(fields)),
                id=fields.need("id", scalars.identifier),
                at=fields.need("at", scalars.point),
                facing=fields.get("facing", scalars.angle, 0.0),
                locked=fields.get("locked", scalars.flag, False),
                twin=fields.get("twin", self._ids.piece, None),
                error=fields.get("error", scalars.error, 0.0),
            )
        self._pieces[piece.id] = piece
        return piece

    def _base(self, fields: Fields) -> Piece | None:
        """The piece's preset. One that is spelt out opens on a machine that lacks it."""
        if "preset" not in fields:
            return None
        stand_in = Piece("", (0.0, 0.0), Circle(1), preset=fields.get("preset", scalars.text, None))
        if not all(key in fields for key in ("shape", "size", "keywords")):
            return fields.get("preset", self._preset, stand_in)
        try:
            return self._preset(fields["preset"])
        except Mistakes:
            return stand_in

    @cached_property
    def _preset_files(self) -> dict[str, Path]:
        return {path.stem: path for path in preset_files()}

    @cached_property
    def _preset_id(self) -> Reader[str]:
        return one_of(self._preset_files, "link.no_preset")

    def _preset(self, node: Node) -> Piece:
        preset_id = self._preset_id(node)
        if preset_id not in self._presets:
            try:
                self._presets[preset_id] = read_preset(self._preset_files[preset_id])
            except BadInput as error:
                causes = (Message("link.bad_preset", cause=message) for message in error.messages)
                raise Mistakes(Mistake(node.line, cause) for cause in causes) from None
        return self._presets[preset_id]

    def _regiment(self, node: Node) -> Regiment:
        return regiments.regiment(node, self._garrison)

    def _garrison(self, node: Node) -> str:
        piece_id = self._ids.piece(node)
        if piece_id in self._pieces and self._pieces[piece_id].garrison is None:
            raise node.mistake("link.not_garrison")
        if piece_id in self._held:
            raise node.mistake("link.held", first=self._held[piece_id].line)
        self._held[piece_id] = node
        return piece_id

    def _measure(self, node: Node) -> Measure:
        with Fields(node, "from to around radius") as fields:
            if "from" in fields or "to" in fields:
                if "around" in fields or "radius" in fields:
                    fields.mistakes.add(node.mistake("value.not_measure"))
                return Distance(fields.need("from", self._anchor), fields.need("to", self._anchor))
            radius = fields.need("radius", scalars.reach)
            return Ring(fields.need("around", self._anchor), radius)

    def _anchor(self, node: Node) -> Anchor:
        return self._ids.thing(node) if isinstance(node.value, str) else scalars.point(node)

    def _photo(self, node: Node) -> Photo:
        with Fields(node, "path corners size at opacity slip lens part error focal edges") as fields:
            path = fields.need("path", scalars.identifier)
            corners = fields.need("corners", _corners)
            size = fields.need("size", scalars.pair(scalars.side))
            at = fields.get("at", scalars.point, Photo.at)
            opacity = fields.get("opacity", scalars.number((0, 1)), Photo.opacity)
            slip = fields.get("slip", scalars.number(limits.SLIP), None)
            lens = fields.get("lens", scalars.number(limits.LENS), None)
            part = fields.get("part", list_of(scalars.point), ())
            error = fields.get("error", scalars.error, None)
            focal = fields.get("focal", scalars.number(limits.FOCAL), None)
            edges = fields.get("edges", list_of(_edge_click), ())[: limits.EDGE_CLICKS]
        photo = Photo(find_photo(path, self._folder), corners, size, at, opacity, slip=slip, lens=lens)
        return replace(photo, part=part, error=error, focal=focal, edges=edges)

    def _agreement(self, node: Node) -> Agreement:
        with Fields(node, "red blue fingerprint on_phones agreed") as fields:
            return Agreement(
                red=fields.get("red", scalars.text, ""),
                blue=fields.get("blue", scalars.text, ""),
                fingerprint=fields.get("fingerprint", scalars.text, ""),
                on_phones=fields.get("on_phones", scalars.flag, False),
                agreed=fields.need("agreed", lambda table: battlefield(table, self._folder)),
            )


def _readings(node: Node) -> Readings:
    chosen: dict[str, Any] = {}
    with Fields(node, " ".join(READINGS)) as fields:
        for name, reading in READINGS.items():
            default = reading.values[0]
            if isinstance(default, bool):
                chosen[name] = fields.get(name, scalars.flag, default)
            else:
                chosen[name] = fields.get(name, scalars.choice(map(str, reading.values)), default)
    return Readings(**chosen)


def _stand_sizes(node: Node) -> StandSizes:
    sides = scalars.pair(scalars.millimetres(limits.STAND_MM))
    with Fields(node, " ".join(RegimentType)) as fields:
        return StandSizes(**{kind.value: fields.need(kind, sides) for kind in RegimentType if kind in fields})


def _zone(node: Node) -> Zone:
    with Fields(node, "id name at diameter locked friendly") as fields:
        return Zone(diameter=fields.need("diameter", scalars.side), **_objective(fields))


def _marker(node: Node) -> Marker:
    with Fields(node, "id name at facing locked friendly") as fields:
        return Marker(facing=fields.get("facing", scalars.angle, 0.0), **_objective(fields))


def _objective(fields: Fields) -> dict[str, Any]:
    return {
        "id": fields.need("id", scalars.identifier),
        "at": fields.need("at", scalars.point),
        "name": fields.get("name", scalars.name, None),
        "locked": fields.get("locked", scalars.flag, False),
        "friendly": fields.get("friendly", scalars.choice(Friend), None),
    }


def _edge_click(node: Node) -> EdgeClick:
    with Fields(node, "edge pixel") as fields:
        pixel = fields.need("pixel", scalars.pair(scalars.number(limits.PIXEL)))
        return EdgeClick(fields.need("edge", scalars.choice(Edge)), pixel)


def _corners(node: Node) -> tuple[Point, Point, Point, Point]:
    corners = list_of(scalars.pair(scalars.number(limits.PIXEL)))(node)
    if len(corners) != 4:
        raise node.mistake("value.not_corners")
    return corners
