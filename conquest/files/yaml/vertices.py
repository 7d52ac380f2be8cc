"""A short cut past the YAML parser for long lists of plain vertices, which are most of any large file.

Without it, a file of polygons at the size limit takes over 5 s to open.
"""

import re

from conquest.geometry.plane import Point

TAG = "!vertices"

_NUMBER = r"-?[0-9]++(?:\.[0-9]++)?+(?:e[-+][0-9]++)?+"
_GAP = r"[ \n]*+"
_PAIR = rf"\[{_GAP}{_NUMBER},{_GAP}{_NUMBER}{_GAP}\]"
# In brackets, or after dashes. Dashes are taken only if the next line plainly belongs to something else.
_LIST = re.compile(
    rf"""
    (?P<key> polygon"?: ) (?P<list>
        [ ]++ \[ {_GAP} {_PAIR} (?: , {_GAP} {_PAIR} ){{15,}}+ {_GAP} \]
      | (?= \n (?P<indent>[ ]++) )
        (?: \n (?P=indent) -[ ] (?: {_PAIR} | -[ ]{_NUMBER} \n (?P=indent) [ ][ ]-[ ]{_NUMBER} ) ){{16,}}+
        (?= \n?\Z | \n (?!(?P=indent)[ ]) [ ]*+ [A-Za-z] | \n (?!(?P=indent)) [ ]*+ - )
    )
    """,
    re.VERBOSE,
)


def lifted(text: str) -> tuple[str, list[list[Point]]]:
    """The text with each such list replaced by `TAG` and its index, on as many lines, and the lists."""
    lists: list[list[Point]] = []

    def lift(found: re.Match[str]) -> str:
        numbers = list(map(float, re.findall(_NUMBER, found["list"])))
        lists.append(list(zip(numbers[::2], numbers[1::2], strict=True)))
        return f"{found['key']} {TAG} '{len(lists) - 1}'" + "\n" * found["list"].count("\n")

    return (text if TAG in text else _LIST.sub(lift, text)), lists
