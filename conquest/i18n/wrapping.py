"""Line breaks for English and Japanese, for any way of measuring text."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import accumulate

_NEVER_FIRST = "、。，．・：；？！ー）」』】〕〉》″°％…ぁぃぅぇぉっゃゅょァィゥェォッャュョ々),.:;?!"
_NEVER_LAST = "（「『【〔〈《("
_WIDE = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"
# What stays together: opening brackets, then a word or a wide character, then closers.
_CHUNK = re.compile(rf"[{_NEVER_LAST}]*(?:[ァ-ヶー]+|[{_WIDE}]|[^ {_WIDE}]+)[{_NEVER_FIRST}]* *| +")
_JAPANESE = re.compile("[\u3000-\u9fff]")

TextWidth = Callable[[str], float]


def wrap(text: str, width: float, measure: TextWidth) -> list[str]:
    """Lines no wider than `width`. A word is split only if it is too long for a line of its own."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for part in _parts(paragraph, lambda part: measure(part.rstrip()) <= width):
            if line and measure((line + part).rstrip()) > width:
                lines.append(line.rstrip())
                line = ""
            line += part
        lines.append(line.rstrip())
    return lines


def _parts(paragraph: str, fits: Callable[[str], bool]) -> Iterator[str]:
    for word in _words(paragraph):
        for chunk in [word] if fits(word) else _CHUNK.findall(word):
            yield from [chunk] if fits(chunk) else chunk


@lru_cache(maxsize=1024)
def _words(paragraph: str) -> tuple[str, ...]:
    """The words, each with the spaces after it. A Japanese word includes its particles and endings."""
    phrases = _phrase_finder()(paragraph) if _JAPANESE.search(paragraph) else []
    ends = set(accumulate(map(len, phrases)))
    words, length = [""], 0
    for chunk in _CHUNK.findall(paragraph):
        words[-1] += chunk
        length += len(chunk)
        if length in ends or chunk[-1] in " 、。：":
            words.append("")
    return tuple(filter(None, words))


@cache
def _phrase_finder() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_japanese_parser().parse


def shorten(text: str, width: float, measure: TextWidth) -> str:
    """The text on one line, cut with an ellipsis if it is too wide."""
    text = text.replace("\n", " ")
    if measure(text) <= width:
        return text
    fits, too_long = 0, len(text)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        fits, too_long = (middle, too_long) if measure(text[:middle] + "…") <= width else (fits, middle)
    return text[:fits].rstrip() + "…"
