"""Bytes into text, for the encodings that editors really save in."""

import re

from charset_normalizer import from_bytes

from conquest.messages.language import system_language
from conquest.messages.notices import notify
from conquest.model import BadInput, Message

_LEGACY = {"cp932": "Shift_JIS", "cp1252": "Windows-1252"}
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# By the system's language. "Red軍" and "RedŒR" are the same bytes, and a Japanese one saves the first.
_ENCODINGS = {"ja": [*_UNICODE, "cp932"], "en": [*_UNICODE, *_LEGACY]}


def decode(data: bytes, source: str) -> str:
    """Lines end in a plain newline. A legacy encoding is only ever a guess, so the user hears of it."""
    # The thresholds are out of reach, as names are in any language and YAML looks like no prose.
    readings = from_bytes(
        data,
        cp_isolation=_ENCODINGS[system_language()],
        threshold=10.0,
        language_threshold=1.0,
        preemptive_behaviour=False,
    )
    text = [each for each in readings if "\0" not in str(each)]
    # The likeliest is first, but the library can rank good UTF-8 lower for a single "①".
    found = max(
        text, key=lambda each: ("utf_8" in each.could_be_from_charset, "\n" in str(each)), default=None
    )
    if found is None:
        raise BadInput(Message("file.at", file=source, line=1, cause=Message("file.encoding")))
    if found.encoding in _LEGACY:
        notify(Message("file.guessed_encoding", file=source, encoding=_LEGACY[found.encoding]))
    return plain_lines(str(found))


def plain_lines(text: str) -> str:
    """Without a byte order mark, the end mark of DOS, carriage returns, or a chat's code fence."""
    text = re.sub("\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    fenced = re.fullmatch(r"(\s*+)```[A-Za-z]*+ *+(\n.*)```", text.rstrip(), re.DOTALL)
    return fenced[1] + fenced[2] if fenced and "\n```" not in fenced[2] else text
