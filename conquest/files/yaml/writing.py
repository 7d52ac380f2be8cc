"""Plain data as YAML that is tidy to edit by hand. A list takes a line an item, and a tuple runs on."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from conquest.i18n.message import Name

YamlData = Mapping[str, object]

_WIDTH = 100
# Any other text is quoted, or our reader might take its punctuation for a slip of typing.
_BARE = re.compile(r"[^\W\d_](?:[\w./-]| (?=\w))*")


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def represent_data(self, value: Any) -> yaml.Node:
        match value:
            case str():
                return yaml.ScalarNode(_tag("str"), str(value), style=None if _BARE.fullmatch(value) else '"')
            case tuple() | list():
                return yaml.SequenceNode(
                    _tag("seq"), list(map(self.represent_data, value)), flow_style=type(value) is not list
                )
            case Mapping():
                pairs = [(self.represent_data(key), self.represent_data(item)) for key, item in value.items()]
                node = yaml.MappingNode(_tag("map"), pairs)
                node.flow_style = _length(node) < _WIDTH
                return node
            case float() if value.is_integer() and abs(value) < 1e15:
                value = int(value)
            case float():
                value = float(value)
        plain: yaml.Node = super().represent_data(value)
        return plain


def as_yaml(data: YamlData) -> str:
    root = yaml.MappingNode(_tag("map"), _Dumper(None).represent_data(data).value, flow_style=False)
    return str(yaml.serialize(root, Dumper=_Dumper, width=_WIDTH, allow_unicode=True))


def _tag(name: str) -> str:
    return f"tag:yaml.org,2002:{name}"


def _length(node: yaml.Node) -> int:
    """About what it would take on one line."""
    if isinstance(node, yaml.CollectionNode):
        items = (
            (part for pair in node.value for part in pair)
            if isinstance(node, yaml.MappingNode)
            else node.value
        )
        return sum(_length(item) + 2 for item in items) if node.flow_style is not False else _WIDTH
    return len(node.value)


def name_data(name: Name | None) -> object:
    return name and (name.en if name.en == name.ja else {"en": name.en, "ja": name.ja})
