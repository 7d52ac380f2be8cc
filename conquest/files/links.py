"""The ids of a file, and the keys that refer to them."""

from collections.abc import Collection

from conquest.files import scalars
from conquest.files.fields import Fields, peek
from conquest.files.nodes import Node
from conquest.files.words import hint, identified


class Ids:
    """Every id of a table, found before its things are read so that one fault does not hide another."""

    def __init__(self, fields: Fields) -> None:
        self._lists: dict[str, str] = {}
        first: dict[str, Node] = {}
        found = [
            (key, node)
            for key in ("terrain", "zones", "markers", "regiments", "tray")
            if key in fields and isinstance(items := fields[key].value, list)
            for item in items
            if (node := peek(item, "id")) and isinstance(node.value, str) and node.value
        ]
        for key, node in sorted(found, key=lambda entry: entry[1].line):
            id_ = str(node.value)
            if id_ in first:
                fields.faults.add(node.fault("link.repeated_id", first=first[id_].line))
            else:
                first[id_], self._lists[id_] = node, key

    def piece(self, node: Node) -> str:
        return _among(node, [id_ for id_, key in self._lists.items() if key == "terrain"], "link.no_piece")

    def thing(self, node: Node) -> str:
        return _among(node, [id_ for id_, key in self._lists.items() if key != "tray"], "link.no_thing")


def _among(node: Node, ids: Collection[str], refusal: str) -> str:
    found = identified(scalars.text(node), ids)
    if found is None:
        raise node.fault(refusal, hint=hint(node.shown, ids))
    return found
