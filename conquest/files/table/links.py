"""What holds a table's file together: the number of its format, its ids, and the keys that refer to them."""

import math
import os
import unicodedata
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, peek
from conquest.files.yaml.nodes import Mistakes, Node, Reader
from conquest.files.yaml.spellings import Names, hint


class Ids:
    """Every id of a table, found before its things are read so that one mistake does not hide another.

    For a part of a table, whose links may lead outside it, a `trusting` one takes any id.
    """

    def __init__(self, fields: Fields, *, trusting: bool = False) -> None:
        lists: dict[str, str] = {}
        first: dict[str, Node] = {}
        ids = [
            (key, node)
            for key in ("terrain", "zones", "markers", "regiments", "tray")
            if key in fields and isinstance(items := fields[key].value, list)
            for item in items
            if (node := peek(item, "id")) and isinstance(node.value, str) and node.value
        ]
        for key, node in sorted(ids, key=lambda entry: entry[1].line):
            id_ = str(node.value)
            if id_ in first:
                fields.mistakes.add(node.mistake("link.repeated_id", first=first[id_].line))
            else:
                first[id_], lists[id_] = node, key
        self.piece = one_of((id_ for id_, key in lists.items() if key == "terrain"), "link.no_piece")
        self.thing = one_of((id_ for id_, key in lists.items() if key != "tray"), "link.no_thing")
        if trusting:
            self.piece = self.thing = scalars.identifier


def one_of(ids: Iterable[str], refusal: str) -> Reader[str]:
    """The reader for a reference to one of these ids."""
    names = Names(ids)

    def read(node: Node) -> str:
        ids = names.find(scalars.text(node))
        if ids is None:
            raise node.mistake(refusal, hint=hint(node.shown, names.ids))
        return ids

    return read


FORMAT = 3


def check_format(document: Node) -> None:
    """A newer file is refused for that alone, as its other keys may mean anything."""
    node = peek(document, "format")
    if node is None or node.is_null:
        return
    try:
        version = scalars.number((1, math.inf))(node)
    except Mistakes:
        raise node.mistake("file.unknown_format", known=FORMAT) from None
    if version > FORMAT:
        raise node.mistake("file.newer_format", known=FORMAT)


def find_photo(written: str, folder: Path) -> str:
    """An absolute path. A photo that was sent with its table lands beside it, wherever the sender kept it."""
    folder = folder.absolute()
    # macOS splits a kana from its voicing mark in a file's name, and other systems see another name.
    spellings = written, unicodedata.normalize("NFC", written), unicodedata.normalize("NFD", written)
    named = [os.path.normpath(folder / spelling) for spelling in spellings]
    beside = [os.path.normpath(folder / PureWindowsPath(spelling).name) for spelling in spellings]
    near = (path for path in (*named, *beside) if not is_elsewhere_on_network(path, folder))
    return next(filter(os.path.isfile, near), named[0])


def is_elsewhere_on_network(path: str, folder: Path) -> bool:
    """Just looking for such a file makes Windows log in to the computer that it names."""
    return Path(path).drive.startswith("\\\\") and Path(path).drive != folder.drive
