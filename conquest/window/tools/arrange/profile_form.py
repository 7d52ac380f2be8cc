"""A profile's values and special rules, for a regiment or a character."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from conquest.drawing import theme
from conquest.i18n.catalogue import say
from conquest.model import Language, Message, Profile, limits
from conquest.model.special_rules import ENTRIES, KnownRule, SpecialRule, spelling_key, without_repeats
from conquest.play.card import character_stats
from conquest.widgets.column import Column
from conquest.widgets.controls import Button, draw_button
from conquest.widgets.dialog import Dialog
from conquest.widgets.ui import Region
from conquest.window.app import App
from conquest.window.tools.common.card import draw_stats

# Takes fields of a `Profile` by name.
ProfileChange = Callable[..., object]


def draw_figures(column: Column, profile: Profile, change: ProfileChange) -> None:
    for stats in character_stats(profile):
        draw_stats(column, stats, change)


def setter(change: ProfileChange, name: str) -> Callable[[Any], object]:
    return lambda value: change(**{name: value})


def draw_special_rules(app: App, column: Column, profile: Profile, change: ProfileChange) -> None:
    def put(rule: SpecialRule) -> None:
        change(special_rules=without_repeats((*rules, rule)))

    def set_x(index: int, x: int) -> None:
        change(special_rules=(*rules[:index], replace(rules[index], x=x), *rules[index + 1 :]))

    rules = profile.special_rules
    column.heading_with(
        Message("term.special_rules"),
        Button(Message("special.add"), lambda: app.show(SpecialRules(app, put))),
    )
    for index, rule in enumerate(rules):
        others = rules[:index] + rules[index + 1 :]
        rect = column.take(28, 3)
        id_, opened = f"special.{rule.name}", column.ui.opened
        column.ui.add(Region(id_, rect, partial(opened.symmetric_difference_update, {id_})))
        column.pen.box(rect, theme.CARD, 6)
        name = str(rule) if rule.is_applied else Message("special.named_unapplied", rule=str(rule))
        column.pen.text(
            name,
            FRect(rect.x + 10, rect.y, rect.width - 42, 28),
            theme.TEXT if rule.is_applied else theme.WARN,
        )
        remove = partial(change, special_rules=others)
        button = Button(
            Message("special.remove"), remove, id=f"special.remove.{rule.name}", fill=theme.CARD, icon="cross"
        )
        draw_button(column.ui, FRect(rect.right - 28, rect.y + 1, 26, 26), button)
        if id_ not in opened:
            continue
        column.note(rule.entry.meaning, theme.TEXT)
        if rule.entry.takes_x and rule.entry.effects:
            column.count(
                "X", rule.x, partial(set_x, index), (1, limits.STATISTIC[1]), id=f"special.x.{rule.name}"
            )


class SpecialRules(Dialog):
    """Every rule that the sandbox applies, with what it does. Any other can be added as it is typed."""

    title = Message("special.title")
    width = 640
    height = 620

    def __init__(self, app: App, on_pick: Callable[[SpecialRule], object]) -> None:
        self._on_pick, self._query = on_pick, ""
        app.ui.give_focus("special.search")

    def head(self, column: Column) -> None:
        search = partial(setattr, self, "_query")
        first = partial(self._pick_first, column.pen.language)
        column.field(
            "",
            self._query,
            search,
            on_change=search,
            on_enter=first,
            placeholder=Message("special.search"),
            id="special.search",
        )

    def body(self, column: Column) -> None:
        for rule in self._found(column.pen.language):
            entry = rule.entry
            name = f"{entry.number}  {rule}" + (
                f"（{entry.katakana}）" if column.pen.language == "ja" else ""
            )
            label = name if entry.effects else Message("special.as_typed", rule=str(rule))
            column.row(
                label,
                entry.meaning,
                theme.MUTED,
                on_click=partial(self._pick, rule),
                id=f"special.add.{rule.name}",
            )

    def buttons(self) -> Sequence[Button]:
        return [Button(Message("button.cancel"), self.close)]

    def _found(self, language: Language) -> list[SpecialRule]:
        """The rule that is typed in full, then those that it names, then those whose explanation has it."""
        typed, key = SpecialRule.read(self._query), spelling_key(self._query)

        def is_named(entry: KnownRule) -> bool:
            return key in spelling_key(entry.name) or key in spelling_key(entry.katakana)

        entries = [
            entry
            for entry in ENTRIES
            if entry.effects and (is_named(entry) or key in spelling_key(say(entry.meaning, language)))
        ]
        rules = [
            SpecialRule(entry.name, 1 if entry.takes_x else None)
            for entry in sorted(entries, key=is_named, reverse=True)
        ]
        if typed.is_applied:
            return [typed, *(rule for rule in rules if rule.name != typed.name)]
        return rules + [typed] * (bool(key) and typed.name not in {rule.name for rule in rules})

    def _pick_first(self, language: Language) -> None:
        if self._query.strip():
            self._pick(next(iter(self._found(language)), SpecialRule.read(self._query)))

    def _pick(self, rule: SpecialRule) -> None:
        self.close()
        self._on_pick(rule)
