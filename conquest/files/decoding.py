"""Bytes into text, for the encodings that editors really save in."""

import logging
import re

from bs4.dammit import UnicodeDammit

from conquest.i18n.problems import notify
from conquest.i18n.system import system_language
from conquest.model import BadInput, Message

# It would log what `decode` tells the user in their own language.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)

_LEGACY = {"cp932": "Shift_JIS", "cp1252": "Windows-1252"}
# "Red軍" and "RedŒR" are the same bytes, so the system's own legacy encoding comes first.
_ENCODINGS = {"ja": ["utf-8", "cp932", "cp1252"], "en": ["utf-8", "cp1252", "cp932"]}


def decode(data: bytes, source: str) -> str:
    """Lines end in a plain newline. A legacy encoding is only ever a guess, so the user hears of it."""
    decoded = UnicodeDammit(data, user_encodings=_ENCODINGS[system_language()])
    text, encoding = decoded.unicode_markup, decoded.original_encoding or "utf-8"
    is_known = encoding in _LEGACY or encoding.startswith("utf-")
    if text is None or "\0" in text or (text and decoded.contains_replacement_characters) or not is_known:
        raise BadInput(Message("file.at", file=source, line=1, cause=Message("file.encoding")))
    if encoding in _LEGACY:
        notify(Message("file.guessed_encoding", file=source, encoding=_LEGACY[encoding]))
    return plain_lines(text)


def plain_lines(text: str) -> str:
    """Without a byte order mark, the end mark of DOS, carriage returns, or a chat's code fence."""
    text = re.sub("\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    fenced = re.fullmatch(r"(\s*+)```[A-Za-z]*+ *+(\n.*)```", text.rstrip(), re.DOTALL)
    return fenced[1] + fenced[2] if fenced and "\n```" not in fenced[2] else text
