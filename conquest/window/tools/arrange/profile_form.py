"""A profile's values and special rules, for a regiment or a character."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from conquest.drawing import theme
from conquest.i18n.catalogue import say
from conquest.model import Language, Message, Profile, Regiment, limits
from conquest.model.effects import Effect
from conquest.model.known_rules import KnownRule, shipped, spelling_key
from conquest.model.special_rules import SpecialRule
from conquest.play.card import character_stats
from conquest.play.card_rules import BONUS, CardRules
from conquest.report import Tone
from conquest.widgets.column import Column
from conquest.widgets.controls import Button, draw_button
from conquest.widgets.dialog import Dialog
from conquest.widgets.pen import BODY, SMALL
from conquest.widgets.ui import Region
from conquest.window.app import App
from conquest.window.tools.arrange.teaching import Teaching
from conquest.window.tools.common.card import draw_stats, press_button

# Takes fields of a `Profile` by name.
ProfileChange = Callable[..., object]


def draw_figures(column: Column, profile: Profile, change: ProfileChange) -> None:
    for stats in character_stats(profile):
        draw_stats(column, stats, change)


def setter(change: ProfileChange, name: str) -> Callable[[Any], object]:
    return lambda value: change(**{name: value})


def draw_special_rules(app: App, column: Column, regiment: Regiment, character: int | None = None) -> None:
    card = CardRules(app.table, regiment, character)

    def add(rule: SpecialRule) -> None:
        app.do(card.adding(rule))
        if (added := card.as_taught(rule)).may_be_taught and added.is_left_out:
            teach = Button(Message("teach"), partial(app.show, Teaching(app, card, rule.name)))
            app.tell(Message("special.added_unknown", rule=rule.name), Tone.GOOD, teach)

    column.heading_with(
        Message("term.special_rules"),
        Button(Message("special.add"), lambda: app.show(SpecialRules(app, add))),
    )
    for index, rule in enumerate(card.profile.special_rules):
        if _draw_rule(app, column, card, index):
            column.note(rule.meaning, theme.TEXT)
            if text := card.text(rule):
                column.note(text)
            if rule.entry.takes_x:
                set_x = partial(_set_x, app, card, index)
                column.count("X", rule.x, set_x, (1, limits.STATISTIC[1]), id=f"special.x.{rule.name}")
    if character is None and regiment.id in app.table.things:
        column.button(Message("special.add_bonus"), partial(app.show, Teaching(app, card, BONUS)))


def _draw_rule(app: App, column: Column, card: CardRules, index: int) -> bool:
    """True if it has been opened, to be read."""
    rule, rect, ui = card.profile.special_rules[index], column.take(28, 3), column.ui
    id_ = f"special.{rule.name}"
    ui.add(Region(id_, rect, partial(ui.opened.symmetric_difference_update, {id_}), tip=rule.meaning))
    column.pen.box(rect, theme.CARD, 6)
    remove = Button(
        Message("special.remove"),
        lambda: app.do(card.removing(index)),
        id=f"special.remove.{rule.name}",
        fill=theme.CARD,
        icon="cross",
    )
    right = rect.right - 28
    draw_button(ui, FRect(right, rect.y + 1, 26, 26), remove)
    buttons = []
    if rule.own or (rule.may_be_taught and rule.is_left_out):
        teach = partial(app.show, Teaching(app, card, rule.name))
        buttons.append(
            Button(Message("army.edit" if rule.own else "teach"), teach, id=f"teach.rule.{rule.name}")
        )
    if rule.has_switch:
        is_on = card.profile.is_on(rule)
        buttons.append(
            press_button(app, card.switch(rule, Message("special.on" if is_on else "special.off")))
        )
    for button in buttons:
        right -= 50
        draw_button(ui, FRect(right, rect.y + 3, 48, 22), replace(button, small=True))
    ink = theme.WARN if rule.is_left_out else theme.TEXT if rule.is_applied else theme.MUTED
    label, room = card.label(rule), FRect(rect.x + 10, rect.y, right - rect.x - 12, 28)
    column.pen.text(label, room, ink, BODY if column.pen.width(label) <= room.width else SMALL)
    return id_ in ui.opened


def _set_x(app: App, card: CardRules, index: int, x: int) -> None:
    rules = card.profile.special_rules
    app.do(card.typing((*rules[:index], replace(rules[index], x=x), *rules[index + 1 :])))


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
            label = name if entry.clauses else Message("special.as_typed", rule=str(rule))
            column.row(
                label,
                rule.meaning,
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
            for entry in shipped()
            if entry.clauses and not entry.has(Effect.BARRAGE)
            if is_named(entry) or key in spelling_key(say(SpecialRule(entry.name).meaning, language))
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
