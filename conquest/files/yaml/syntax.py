"""Slips of typing that YAML does not forgive. Those with one meaning are mended, and the rest explained."""

import re
from contextlib import suppress

import yaml

from conquest.files.yaml.doubts import doubt
from conquest.files.yaml.nodes import MOST_MISTAKES, Mistake, Mistakes, Node
from conquest.files.yaml.parsing import parse
from conquest.model import Message, limits

_SUSPECT = re.compile(r"[\u3000\xa0：，、]|(?i:colou?r): +#")
_SLIP = re.compile(
    r"""
      (?P<kept>
          (?<![^\s:：,，、\[{]) (?: "(?:[^"\\]|\\[\s\S])*+" | '(?:[^']|'')*+' )
        | (?<!\S) \#.*
        | ^(?P<indent>[ ]*+) [^\n:]*+ :[ ]++ [|>][-+]?[ ]*+\n (?: (?P=indent)[ ].*\n | \n )*+
      )
    | (?P<colour> (?i:colou?r):[ ]++ ) (?P<code> \#[0-9A-Fa-f]{3,6}\b )
    | (?P<lead> ^[ \u3000\xa0-]*+ | [{,，、][ \u3000\xa0]*+ ) (?P<key> [A-Za-z_]++ )
      [ \u3000\xa0]*+ (?: ： | :(?=\s) ) (?![ ]*+(?:\#[0-9A-Fa-f]{3}|[|>])) [ \u3000\xa0]*+
    | (?P<space> (?: ^ | (?<=[-:,\[{]) ) [ ]*+[\u3000\xa0][ \u3000\xa0]*+
               | (?<![ \u3000\xa0]) [ ]*+[\u3000\xa0][ \u3000\xa0]*+ (?=[\]},\#]|$) )
    """,
    re.VERBOSE | re.MULTILINE,
)
_TABBED = re.compile(r"^[ -]*\t[ \t]*(?=[^\s#])", re.MULTILINE)
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_NO_SPACE = re.compile(r"[ -]*[A-Za-z_]+:\S")
# A chat's code fence. An indented ``` is more likely to be part of a long text.
_FENCE = re.compile(r"^(?![ #])[^`\n]*+```", re.MULTILINE)
_LIKE_YAML = re.compile(r"^ *+(?:- |[a-z_]++:\s)", re.MULTILINE)
# Words of the parser's complaint, and what it usually comes from.
_CAUSES = (
    ("nesting", "limit.nesting"),
    ("quoted scalar", "yaml.quote"),
    ("flow", "yaml.bracket"),
    ("mapping values", "yaml.colon"),
    ("simple key", "yaml.no_colon"),
    ("block", "yaml.indent"),
)


def read_tree(text: str) -> Node:
    """The text's nodes. Raises `Mistakes`."""
    if match := _UNPRINTABLE.search(text):
        cause = Message("yaml.character", code=f"U+{ord(match[0]):04X}")
        raise Mistakes([Mistake(text.count("\n", 0, match.start()) + 1, cause)])
    mended = _mended(text, "  ")
    try:
        return parse(mended)
    except yaml.MarkedYAMLError as error:
        mistake = _explained(error, mended)
    if _FENCE.search(text):
        return read_tree(_in_fence(text))
    # A full-width space looks like two spaces, but may have been typed for one.
    if (narrow := _mended(text, " ")) != mended:
        with suppress(yaml.YAMLError):
            return parse(narrow)
    tabbed = [number for number, line in enumerate(mended.split("\n"), 1) if _TABBED.match(line)]
    raise Mistakes([Mistake(line, Message("yaml.tab")) for line in tabbed[: MOST_MISTAKES + 1]] or [mistake])


def _in_fence(text: str) -> str:
    """The code block of a chat message, on the lines where it was, without the talk around it."""
    parts = text.split("```")
    if len(parts) > 3:
        raise Mistakes([Mistake("".join(parts[:3]).count("\n") + 1, Message("yaml.fences"))])
    before, block, after = (*parts, "")[:3]
    for part, start in ((before, 1), (after, (before + block).count("\n") + 1)):
        if match := _LIKE_YAML.search(part):
            doubt(start + part.count("\n", 0, match.start()), Message("doubt.outside_fence"))
    return "\n" * before.count("\n") + re.sub(r"^[A-Za-z]*+ *+(?=\n)", "", block)


def _mended(text: str, wide_space: str) -> str:
    """Full-width spaces, colons and commas between values made plain, and a bare #colour quoted."""
    plain = str.maketrans({"\u3000": wide_space, "\xa0": " ", "，": ", ", "、": ", "})

    def mend(slip: re.Match[str]) -> str:
        if slip["colour"]:
            return f'{slip["colour"]}"{slip["code"]}"'
        if slip["key"]:
            return f"{slip['lead'].translate(plain)}{slip['key']}: "
        return slip["kept"] or slip["space"].translate(plain)

    return _SLIP.sub(mend, text) if _SUSPECT.search(text) else text


def _explained(error: yaml.MarkedYAMLError, text: str) -> Mistake:
    complaint = f"{error.context or ''} {error.problem}"
    key = next((key for words, key in _CAUSES if words in complaint), "yaml.syntax")
    # The parser notices an unclosed quote or bracket lines later, so report the line where it opens.
    at_start = key in ("yaml.quote", "yaml.bracket", "yaml.no_colon")
    mark = (error.context_mark if at_start else None) or error.problem_mark
    lines = text.rstrip("\n").split("\n")
    line = min(mark.line + 1 if mark else 1, len(lines))
    for near in (line, max(line - 1, 1)):
        if _NO_SPACE.match(lines[near - 1]):
            return Mistake(near, Message("yaml.no_space"))
    return Mistake(line, Message(key, detail=str(error.problem), limit=limits.NESTING))
