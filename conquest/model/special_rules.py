"""X1-X12, F1-F5: every special rule that the sandbox knows, and what it does.

A rule is one entry of `ENTRIES`, with its explanation under the text `special.<key>`. The rulings ask a
profile which of its rules has an `Effect`, and cite the one that does.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from conquest.i18n.message import Message, Reason, Value


class Effect(Enum):
    """A question that a ruling asks. Where the answer is a number, it is the entry's or the rule's own X."""

    COMMAND_BONUS = auto()
    CHARGE_REROLL = auto()
    SECOND_MARCH = auto()
    CHARGE_REACH = auto()
    NO_GARRISON = auto()
    FLIGHT = auto()
    FIRST_MARCH = auto()
    NO_LINE = auto()
    HALVES_SHOTS = auto()
    NO_IMPACT = auto()
    IGNORES_COVER = auto()
    ALWAYS_NEAR = auto()
    ARCING = auto()
    FIRES_TO_FLANKS = auto()
    ALL_ROUND = auto()
    SIZE = auto()
    RIDES = auto()
    IMPACT = auto()
    SUPPORT = auto()
    PIERCES_VOLLEY = auto()
    PIERCES_CLASH = auto()
    PIERCES_IMPACT = auto()
    HARDENED = auto()
    SHIELD = auto()
    FRONT_DEFENSE = auto()
    FRONT_RESOLVE = auto()
    TERRIFIES = auto()
    FEARLESS = auto()
    CLASH_REROLL = auto()
    FLANK_REROLL = auto()
    DOUBLES_CLASH = auto()
    DOUBLES_VOLLEY = auto()
    TORRENT = auto()
    CANCELS_MORALE = auto()
    PASSES_MORALE = auto()
    BRITTLE = auto()
    NEVER_SHATTERED = auto()


@dataclass(frozen=True)
class KnownRule:
    """`number` is the rule that a ruling cites. One with no `effects` stands for a rule that is not known.

    A `personal` rule works for a character's own stand. An `option` is bought for one regiment of a list.
    """

    name: str
    katakana: str
    number: str = ""
    effects: Mapping[Effect, int] = field(default_factory=dict)
    takes_x: bool = False
    personal: bool = False
    option: bool = False

    @property
    def meaning(self) -> Message:
        return Message(
            "special." + self.name.lower().replace(" ", "_") if self.effects else "special.unapplied"
        )


ENTRIES = (
    KnownRule("Leader", "リーダー", "X1", {Effect.COMMAND_BONUS: 1}),
    KnownRule("Unstoppable", "アンストッパブル", "X2", {Effect.CHARGE_REROLL: 1}),
    KnownRule(
        "Standard Bearer",
        "スタンダードベアラー",
        "X2",
        {Effect.CHARGE_REROLL: 1, Effect.SECOND_MARCH: 1},
        option=True,
    ),
    KnownRule("Juggernaut", "ジャガーノート", "X3", {Effect.CHARGE_REACH: 5}),
    KnownRule(
        "Phalanx",
        "ファランクス",
        "X3",
        {Effect.CHARGE_REACH: 3, Effect.NO_GARRISON: 1, Effect.FRONT_DEFENSE: 1, Effect.FRONT_RESOLVE: 1},
    ),
    KnownRule("Fly", "フライ", "X4", {Effect.FLIGHT: 1}),
    KnownRule("Vanguard", "ヴァンガード", "X5", {Effect.FIRST_MARCH: 0}, takes_x=True),
    KnownRule("Irregular", "イレギュラー", "X5", {Effect.NO_LINE: 1}),
    KnownRule(
        "Loose Formation", "ルーズフォーメーション", "X6", {Effect.HALVES_SHOTS: 1, Effect.NO_IMPACT: 1}
    ),
    KnownRule("Sureshot", "シュアショット", "X7", {Effect.IGNORES_COVER: 1}, personal=True),
    KnownRule("Longshot", "ロングショット", "X7", {Effect.ALWAYS_NEAR: 1}, personal=True),
    KnownRule("Arcing Fire", "アーシングファイア", "X8", {Effect.ARCING: 1}),
    KnownRule("Weapon Platform", "ウェポンプラットフォーム", "X9", {Effect.FIRES_TO_FLANKS: 1}),
    KnownRule("Fluid Formation", "フルイドフォーメーション", "X10", {Effect.ALL_ROUND: 1}),
    KnownRule("Towering Presence", "タワリングプレゼンス", "X11", {Effect.SIZE: 4}),
    KnownRule("Swarm", "スウォーム", "X11", {Effect.SIZE: 1}),
    KnownRule("Rider", "ライダー", "R5", {Effect.RIDES: 1}, personal=True),
    KnownRule(
        "Armor Piercing", "アーマーピアシング", "F3", {Effect.PIERCES_VOLLEY: 0}, takes_x=True, personal=True
    ),
    KnownRule("Cleave", "クリーヴ", "F3", {Effect.PIERCES_CLASH: 0}, takes_x=True, personal=True),
    KnownRule("Impact", "インパクト", "F1", {Effect.IMPACT: 0}, takes_x=True, personal=True),
    KnownRule(
        "Brutal Impact", "ブルータルインパクト", "F3", {Effect.PIERCES_IMPACT: 0}, takes_x=True, personal=True
    ),
    KnownRule("Support", "サポート", "F1", {Effect.SUPPORT: 0}, takes_x=True, personal=True),
    KnownRule("Shield", "シールド", "F3", {Effect.SHIELD: 1}),
    KnownRule("Hardened", "ハードゥンド", "F3", {Effect.HARDENED: 0}, takes_x=True),
    KnownRule("Terrifying", "テリファイング", "F4", {Effect.TERRIFIES: 0}, takes_x=True),
    KnownRule("Fearless", "フィアレス", "F4", {Effect.FEARLESS: 1}),
    KnownRule("Flurry", "フラリー", "F5", {Effect.CLASH_REROLL: 1}, personal=True),
    KnownRule("Opportunists", "オポチュニスト", "F5", {Effect.FLANK_REROLL: 1}, personal=True),
    KnownRule("Relentless Blows", "リレントレスブロウズ", "F5", {Effect.DOUBLES_CLASH: 1}, personal=True),
    KnownRule("Rapid Volley", "ラピッドボレー", "F5", {Effect.DOUBLES_VOLLEY: 1}, personal=True),
    KnownRule("Torrential Fire", "トレンシャルファイア", "F5", {Effect.TORRENT: 1}, personal=True),
    KnownRule("Indomitable", "インドミタブル", "F5", {Effect.CANCELS_MORALE: 0}, takes_x=True),
    KnownRule(
        "Animate Vessel",
        "アニメイトヴェッセル",
        "F5",
        {Effect.PASSES_MORALE: 1, Effect.TERRIFIES: 1, Effect.BRITTLE: 2},
    ),
    KnownRule("Automaton", "オートマトン", "F5", {Effect.PASSES_MORALE: 1}),
    KnownRule("Brittle", "ブリトル", "F5", {Effect.BRITTLE: 2}),
    KnownRule("Never Shattered", "シャッタード無効", "R9", {Effect.NEVER_SHATTERED: 1}),
)
# Spellings that differ from one writer to the next, and the one that stands for each.
_ALIKE = {
    "armour": "armor",
    "ヴァ": "バ",
    "ヴェ": "ベ",
    "ヴォ": "ボ",
    "ヴ": "ブ",
    "イヤ": "イア",
    "ピアス": "ピアシング",
    "アーク": "アーシング",
    "アーキング": "アーシング",
    "ルース": "ルーズ",
    "フルーイド": "フルイド",
    "メイト": "メト",
    "ウエ": "ウェ",
    "ー": "",
}
_WITH_X = re.compile(r"(?P<name>.*?)(?P<before>[\s(\[+]*+)(?P<x>\d{1,2})[\s\"”′)\]]*+")


def spelling_key(name: str) -> str:
    """A rule's name without the differences of case, width, spacing and transcription."""
    key = re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())
    for spelling, usual in _ALIKE.items():
        key = key.replace(spelling, usual)
    return key.removesuffix("s").removesuffix("ズ").removesuffix("ス")


_BY_KEY = {spelling_key(name): entry for entry in ENTRIES for name in (entry.name, entry.katakana)}
_BY_NAME = {entry.name: entry for entry in ENTRIES}


@dataclass(frozen=True)
class SpecialRule:
    """A rule that is not in `ENTRIES` keeps its name as it was written. One that `adds` is written (+X)."""

    name: str
    x: int | None = None
    adds: bool = False

    @classmethod
    def read(cls, text: str) -> "SpecialRule":
        match = _WITH_X.fullmatch(unicodedata.normalize("NFKC", text[:80]))
        entry = _BY_KEY.get(spelling_key(match["name"] if match else text))
        if entry is None:
            return cls(text.strip())
        if match and entry.takes_x:
            return cls(entry.name, int(match["x"]), "+" in match["before"])
        return cls(entry.name)

    def __str__(self) -> str:
        return self.name if self.x is None else f"{self.name} ({'+' * self.adds}{self.x})"

    @property
    def entry(self) -> KnownRule:
        return _BY_NAME.get(self.name) or KnownRule(self.name, "")

    @property
    def is_applied(self) -> bool:
        """A rule that lacks its X cannot be."""
        return bool(self.entry.effects) and not (self.entry.takes_x and self.x is None)

    def amount(self, effect: Effect) -> int:
        return self.entry.effects[effect] if self.x is None else self.x

    def cited(self, key: str, *ids: str, **values: Value) -> Reason:
        """A step of a ruling, whose text has this rule's name in the blank `rule`."""
        return Reason(self.entry.number, Message(key, rule=str(self), **values), ids)


def without_repeats(rules: Iterable[SpecialRule]) -> tuple[SpecialRule, ...]:
    """X12: of two copies of a rule only the higher is kept, but every (+X) is."""
    highest: dict[str | int, SpecialRule] = {}
    for index, rule in enumerate(rules):
        key = index if rule.adds else rule.name
        highest[key] = max(highest.get(key, rule), rule, key=lambda copy: -1 if copy.x is None else copy.x)
    return tuple(highest.values())


def combined(rules: list[SpecialRule], effect: Effect) -> SpecialRule:
    """X12: the rule that has most of this effect, with each (+X) added to it."""
    best = max((rule for rule in rules if not rule.adds), key=lambda rule: rule.amount(effect), default=None)
    added = [rule for rule in rules if rule.adds]
    if best and not added:
        return best
    return SpecialRule(added[0].name, sum(rule.amount(effect) for rule in (best, *added) if rule))


def split_list(text: str) -> list[str]:
    """The items between commas, where those are not within brackets."""
    items, depth = [""], 0
    for letter in text:
        depth = max(depth + (letter in "(（[") - (letter in ")）]"), 0)
        if letter in ",，、;" and not depth:
            items.append("")
        else:
            items[-1] += letter
    return [item.strip() for item in items if item.strip()]
