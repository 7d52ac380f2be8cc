"""Line breaks for English and Japanese, for any way of measuring text."""

import re
from collections.abc import Callable

_NEVER_FIRST = "、。，．・：；？！ー）」』】〕〉》″°％…ぁぃぅぇぉっゃゅょァィゥェォッャュョ々),.:;?!"
_NEVER_LAST = "（「『【〔〈《("
_WIDE = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"
# Polite endings, and a number with its counter.
_WHOLE = "です|ます|ました|ません|ください|[0-9]+[本個枚隻件回列つ]"
# What stays together: opening brackets, then one of those, a word or a wide character, then closers.
_CHUNK = re.compile(rf"[{_NEVER_LAST}]*(?:{_WHOLE}|[ァ-ヶー]+|[{_WIDE}]|[^ {_WIDE}]+)[{_NEVER_FIRST}]* *| +")


def wrap(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    """Lines no wider than `width`. A word is split only if it is too long for a line of its own."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for chunk in _CHUNK.findall(paragraph):
            for part in [chunk] if measure(chunk.rstrip()) <= width else chunk:
                if line and measure((line + part).rstrip()) > width:
                    lines.append(line.rstrip())
                    line = ""
                line += part
        lines.append(line.rstrip())
    return lines


def shorten(text: str, width: float, measure: Callable[[str], float]) -> str:
    """The text on one line, cut with an ellipsis if it is too wide."""
    text = text.replace("\n", " ")
    if measure(text) <= width:
        return text
    fits, too_long = 0, len(text)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        fits, too_long = (middle, too_long) if measure(text[:middle] + "…") <= width else (fits, middle)
    return text[:fits].rstrip() + "…"
