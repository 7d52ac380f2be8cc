"""Readers for regiments, on the table and in the tray."""

from collections.abc import Mapping
from dataclasses import replace

from conquest.files.table.profiles import PROFILE_KEYS, read_profile
from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields
from conquest.files.yaml.nodes import Node, Reader
from conquest.model import Profile, Recruit, Regiment, RegimentType, Side, limits
from conquest.model.profile import TYPE_SIZES
from conquest.model.regiment import default_files

_KEYS = f"id name side stands files facing occupied_round broken left_in_halo locked {PROFILE_KEYS}"
_type = scalars.choice(RegimentType)
_stands = scalars.whole((1, limits.STANDS))

TypeSizes = Mapping[RegimentType, int]


def type_sizes(node: Node) -> TypeSizes:
    """The Sizes that the file gives to types, where they are not this release's."""
    with Fields(node, " ".join(RegimentType)) as fields:
        given = {kind: fields.get(kind, scalars.statistic, size) for kind, size in TYPE_SIZES.items()}
    return {kind: size for kind, size in given.items() if size != TYPE_SIZES[kind]}


def regiment(node: Node, sizes: TypeSizes, garrison: Reader[str]) -> Regiment:
    with Fields(node, f"{_KEYS} at garrison") as fields:
        described = _described(fields, fields.need("type", _type), sizes)
        if "garrison" in fields:
            fields.get("at", scalars.point, None)
            return replace(described, garrison=fields.need("garrison", garrison))
        return replace(described, at=fields.need("at", scalars.point))


def recruit(node: Node, sizes: TypeSizes) -> Recruit:
    with Fields(node, _KEYS) as fields:
        kind = fields.get("type", _type, RegimentType.INFANTRY)
        return Recruit(_described(fields, kind, sizes), type_known="type" in fields)


def _described(fields: Fields, kind: RegimentType, sizes: TypeSizes) -> Regiment:
    stands = fields.need("stands", _stands) or limits.STANDS
    files = fields.get("files", _stands, default_files(stands))
    if files > stands:
        fields.mistakes.add(fields["files"].mistake("value.too_many_files", stands=stands), "files")
    return Regiment(
        id=fields.need("id", scalars.identifier),
        side=fields.need("side", scalars.choice(Side)),
        stands=stands,
        files=files,
        facing=fields.get("facing", scalars.angle, 0.0),
        name=fields.get("name", scalars.name, None),
        profile=read_profile(fields, Profile(type=kind, size=sizes.get(kind))),
        occupied_round=fields.get("occupied_round", scalars.whole((0, limits.ROUND[1])), 0),
        broken=fields.get("broken", scalars.flag, False),
        left_in_halo=fields.get("left_in_halo", scalars.flag, False),
        locked=fields.get("locked", scalars.flag, False),
    )
