"""The other ways in which people spell the format's words."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise

from conquest.model import Message

_SPELLINGS = {
    "defense": "defence",
    "colour": "color",
    "elevated": "エレベート エレベーテッド エレベイト 高さ",
    "cover": "カバー 遮蔽",
    "obstructing": "オブストラクティング 妨害",
    "traversable": "トラバーサブル 通行可能",
    "hindering": "ヒンダリング 妨げる",
    "dangerous": "デンジャラス 危険",
    "perilous": "ペリラス 険悪",
    "impassable": "イムパサブル インパサブル 通行不可",
    "water": "ウォーター 水",
    "infantry": "歩兵 インファントリー インファントリ",
    "cavalry": "騎兵 キャバルリー キャバリー",
    "brute": "ブルート brutes",
    "chariot": "チャリオット 戦車 chariots",
    "monster": "モンスター 怪物 monsters",
    "light": "ライト 軽 軽装",
    "medium": "ミディアム 中 中装",
    "heavy": "ヘビー ヘヴィ 重 重装",
    "red": "赤 赤軍 レッド",
    "blue": "青 青軍 ブルー",
    "left": "左",
    "right": "右",
    "true": "yes y on 1 はい",
    "false": "no n off 0 いいえ",
}
_MEANINGS = {other: word for word, others in _SPELLINGS.items() for other in others.split()}
_LISTED = 30
_COMPARED = 40


def fold(text: str) -> str:
    """Text without the differences of letter case, character width, or space, hyphen and underscore."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().casefold())


@lru_cache(maxsize=1024)
def meaning(text: str) -> str:
    """The format's own word for this one, folded."""
    word = fold(text)
    return _MEANINGS.get(word, word)


def slug(name: str) -> str:
    """A name as an id, or as a file's stem. It may be empty."""
    return "-".join(re.findall(r"[^\W_]+", fold(name)))[:40].rstrip("-")


class Names:
    """Ids to look up as they are written, or else in another case or width if only one fits."""

    def __init__(self, ids: Iterable[str]) -> None:
        self.ids = dict.fromkeys(ids)
        self._alike: dict[str, str | None] = {}
        for id_ in self.ids:
            self._alike[fold(id_)] = None if fold(id_) in self._alike else id_

    def find(self, wanted: str) -> str | None:
        return wanted if wanted in self.ids else self._alike.get(fold(wanted))


def hint(wrong: str, known: Iterable[str]) -> Message:
    """The likely mend for a word that is none of the known ones."""
    choices = list(known)
    spellings = {fold(word): word for word in _likeliest(wrong, choices)}
    spellings |= {other: other for other, word in _MEANINGS.items() if word in spellings}
    if close := get_close_matches(fold(wrong[:40]), spellings, n=1, cutoff=0.7):
        return Message("hint.did_you_mean", word=spellings[close[0]])
    if not choices:
        return Message("hint.none")
    return Message("hint.choices", choices=", ".join(choices[:_LISTED]) + "…" * (len(choices) > _LISTED))


def _likeliest(wrong: str, choices: list[str]) -> list[str]:
    """The names that share most letter pairs with the word. Comparing a thousand ids closely is too slow."""
    if len(choices) <= _COMPARED:
        return choices
    pairs = _letter_pairs(wrong)
    return nlargest(_COMPARED, choices, key=lambda word: -len(pairs ^ _letter_pairs(word)))


@lru_cache(maxsize=4096)
def _letter_pairs(word: str) -> frozenset[str]:
    return frozenset(map("".join, pairwise(f" {fold(word[:40])} ")))
