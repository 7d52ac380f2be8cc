"""A line of text with a caret and a selection, and what each key does to it."""

import re
import unicodedata

_LONGEST = 500
_WORD = re.compile(r"\w+")


class TextLine:
    """The selection runs from `anchor` to `caret`. At first it is the whole text."""

    def __init__(self, text: str) -> None:
        self.text, self.anchor, self.caret = text, 0, len(text)
        self._longest = max(_LONGEST, len(text))

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def insert(self, text: str) -> None:
        """In place of the selection. Pasted lines are run together."""
        start, end = self.span
        text = re.sub("[\0-\x1f\x7f]+", " ", text.strip("\r\n"))
        text = text[: self._longest - len(self.text) + end - start]
        self.text = self.text[:start] + text + self.text[end:]
        self.move_to(start + len(text))

    def move_to(self, place: int, selecting: bool = False) -> None:
        self.caret = place
        if not selecting:
            self.anchor = place

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def stops(self, by_word: bool = False) -> list[int]:
        """Where the caret may stand: never between a letter and its accent."""
        if by_word:
            inner = [word.start() for word in _WORD.finditer(self.text)]
        else:
            inner = [at for at, letter in enumerate(self.text) if unicodedata.category(letter) != "Mn"]
        return [0, *inner, len(self.text)]

    def press(self, key: str, selecting: bool, by_word: bool) -> None:
        stops = self.stops(by_word)
        back = max((stop for stop in stops if stop < self.caret), default=0)
        on = min((stop for stop in stops if stop > self.caret), default=len(self.text))
        if self.selected and not selecting:
            back, on = self.span
        if key in ("backspace", "delete"):
            if not self.selected:
                self.anchor = back if key == "backspace" else on
            self.insert("")
        elif (place := {"left": back, "right": on, "home": 0, "end": len(self.text)}.get(key)) is not None:
            self.move_to(place, selecting)
