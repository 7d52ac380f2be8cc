"""Readers for regiments, on the table and in the tray."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Literal

from conquest.files.table.profiles import PROFILE_KEYS, read_profile
from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of, mapping_of
from conquest.files.yaml.nodes import Node, Reader
from conquest.model import Character, Profile, Recruit, Regiment, RegimentType, Side, Unjoined, limits
from conquest.model.battlefield import GAINS
from conquest.model.profile import TypeSizes
from conquest.model.ranks import Role, Slot
from conquest.model.regiment import default_files

_KEYS = (
    "id name side stands files facing occupied_round broken left_in_halo locked"
    " characters arrived_round places error facing_error left_near_enemy"
    f" wounded lost lost_round {PROFILE_KEYS}"
)
_CHARACTER_KEYS = f"name place rider {PROFILE_KEYS}"
_PLACES: tuple[Literal["left", "right"], ...] = ("left", "right")
_round = scalars.whole((0, limits.ROUND[1]))
_type = scalars.choice(RegimentType)
_stands = scalars.whole((1, limits.STANDS))
read_facing_error = scalars.number((0, 180))


def type_sizes(node: Node) -> TypeSizes:
    with Fields(node, " ".join(RegimentType)) as fields:
        return TypeSizes(
            **{kind.value: fields.need(kind, scalars.statistic) for kind in RegimentType if kind in fields}
        )


def regiment(node: Node, garrison: Reader[str]) -> Regiment:
    with Fields(node, f"{_KEYS} at garrison") as fields:
        described = _described(fields, fields.need("type", _type))
        if "garrison" in fields:
            fields.get("at", scalars.point, None)
            return replace(described, garrison=fields.need("garrison", garrison))
        places = fields.get("places", read_places, ())
        standing = replace(described, at=fields.need("at", scalars.point), places=places)
        if places and standing.slots(standing.files) != places:
            fields.mistakes.add(fields["places"].mistake("value.not_places"), "places")
        return standing


def recruit(node: Node) -> Recruit:
    with Fields(node, _KEYS) as fields:
        kind = fields.get("type", _type, RegimentType.INFANTRY)
        return Recruit(_described(fields, kind), type_known="type" in fields)


def _described(fields: Fields, kind: RegimentType) -> Regiment:
    stands = fields.need("stands", _stands) or limits.STANDS
    characters = fields.get("characters", partial(_characters, kind), ())
    count = stands + sum(not character.rider for character in characters)
    files = fields.get("files", scalars.whole((1, limits.STANDS + count - stands)), default_files(count))
    if files > count:
        fields.mistakes.add(fields["files"].mistake("value.too_many_files", stands=count), "files")
    return Regiment(
        id=fields.need("id", scalars.identifier),
        side=fields.need("side", scalars.choice(Side)),
        stands=stands,
        files=files,
        facing=fields.get("facing", scalars.angle, 0.0),
        name=fields.get("name", scalars.name, None),
        profile=read_profile(fields, Profile(type=kind)),
        occupied_round=fields.get("occupied_round", _round, 0),
        broken=fields.get("broken", scalars.flag, False),
        left_in_halo=fields.get("left_in_halo", scalars.flag, False),
        locked=fields.get("locked", scalars.flag, False),
        characters=characters,
        arrived_round=fields.get("arrived_round", _round, 0),
        wounded=fields.get("wounded", scalars.statistic, 0),
        lost=fields.get("lost", scalars.whole((0, limits.STANDS)), 0),
        lost_round=fields.get("lost_round", _round, 0),
        error=fields.get("error", scalars.error, 0.0),
        facing_error=fields.get("facing_error", read_facing_error, 0.0),
        left_near_enemy=fields.get("left_near_enemy", scalars.flag, False),
    )


def unjoined(node: Node) -> Unjoined:
    with Fields(node, f"side warband {_CHARACTER_KEYS}") as fields:
        return Unjoined(
            character=_character(fields, RegimentType.INFANTRY),
            side=fields.need("side", scalars.choice(Side)),
            type_known="type" in fields,
            warband=fields.get("warband", list_of(scalars.identifier), ()),
        )


def _characters(kind: RegimentType, node: Node) -> tuple[Character, ...]:
    def read(item: Node) -> Character:
        if isinstance(item.value, str):
            item = Node(((Node("name", item.line), item),), item.line)
        with Fields(item, _CHARACTER_KEYS) as fields:
            return _character(fields, kind)

    if len(characters := list_of(read)(node)) > limits.CHARACTERS:
        raise node.mistake("limit.characters", limit=limits.CHARACTERS)
    return characters


def _character(fields: Fields, kind: RegimentType) -> Character:
    """R5: a Monster takes no second stand, so a character on one rides it."""
    return Character(
        name=fields.need("name", scalars.name),
        profile=read_profile(fields, Profile(type=kind)),
        place=fields.get("place", scalars.choice(_PLACES), Character.place),
        rider=fields.get("rider", scalars.flag, kind is RegimentType.MONSTER),
    )


def read_places(node: Node) -> tuple[Slot, ...]:
    """Front rank first and left to right, about the middle, with no stand on another."""
    places = tuple(sorted(list_of(_slot)(node)))
    rights = [slot.right for slot in places] or [0.0]
    crowded = any(one.rank == other.rank and other.right - one.right < 1 for one, other in pairwise(places))
    if crowded or min(rights) != -max(rights):
        raise node.mistake("value.not_places")
    return places


def _slot(node: Node) -> Slot:
    with Fields(node, "rank right role") as fields:
        return Slot(
            fields.need("rank", scalars.whole((0, limits.STANDS))),
            fields.need("right", scalars.number((-limits.STANDS, limits.STANDS))),
            fields.get("role", scalars.choice(Role), Role.PLAIN),
        )


def read_gains(node: Node) -> frozenset[tuple[str, str]]:
    by_id = mapping_of(list_of(scalars.choice(GAINS)))(node)
    return frozenset((id_, gain) for id_, gains in by_id.items() for gain in gains)


def gains_data(gains: frozenset[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    return {id_: tuple(gain for gain in GAINS if (id_, gain) in gains) for id_, _ in sorted(gains)}
