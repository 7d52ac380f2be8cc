"""Bytes into text, for the encodings that editors really save in."""

import codecs
import re

from conquest.model import BadInput, Message

# UTF-32 comes first, as its mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_WESTERN = re.compile("[^\t\n\r -~À-ÿŒœŠšŽž‘’“”–—…•€£°«»¡¿·½\xa0]|[^\0-\x7f]{4}|[A-Za-z][‘“]")
# What Western accents and quotes do not turn into when read as Shift_JIS: kana, two kanji together, or a
# common kanji that is not stuck to the end of a Latin word.
_JAPANESE = re.compile("[\u3000-\u30ff！-～]|[一-龠]{2}|[ｦ-ﾟ]{3}|(?<![A-Za-z])[一-龠](?![A-Za-z])")


def decode(data: bytes, source: str) -> str:
    """UTF-8, UTF-16 or UTF-32, else Shift_JIS or Western Windows text. Lines end in a plain newline."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        cause = Message("file.encoding")
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(Message("file.at", file=source, line=line, cause=cause)) from error
    return plain_lines(text)


def plain_lines(text: str) -> str:
    """Without a byte order mark, the end mark of DOS, carriage returns, or a chat's code fence."""
    text = re.sub("\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    fenced = re.fullmatch(r"(\s*+)```[a-z]*+(\n.*)```", text.rstrip(), re.DOTALL)
    return fenced[1] + fenced[2] if fenced else text


def _unmarked(data: bytes) -> str:
    start = data[:4096]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    if _decoded(data, "utf-8") is not None:
        return "utf-8"
    japanese, western = _decoded(data, "cp932"), _decoded(data, "cp1252")
    if western and not _NOT_WESTERN.search(western) and not (japanese and _JAPANESE.search(japanese)):
        return "cp1252"
    return "cp932" if japanese else "utf-8"


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None
