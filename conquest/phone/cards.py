"""A regiment's card on a phone, and in Set up what can be done to any thing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from conquest.files import load_presets
from conquest.files.user.club import own_club
from conquest.geometry.plane import Point
from conquest.model import (
    Battlefield,
    Message,
    Name,
    Piece,
    Regiment,
    RegimentClass,
    RegimentType,
    Side,
    Thing,
    Value,
    edits,
)
from conquest.model.special_rules import SpecialRule
from conquest.phone.panel import Control, ControlRow, Note, Switch, Typed, hint, stat_field
from conquest.phone.placing import set_down, unprofiled
from conquest.phone.requests import Taps
from conquest.play import card, deeds, transform
from conquest.play.asking import Saying
from conquest.play.card import Press
from conquest.play.card_rules import BONUS, CardRules, RuleForm
from conquest.play.deeds import Deed, deed
from conquest.play.offers import Offer, offers
from conquest.setup.cupboard import on_offer, spare
from conquest.setup.new_things import new_piece, new_regiment
from conquest.terms import term, traits

# What a new actor or action starts from.
AFRESH = {"way": "march", "spot": None, "turn": 0, "files": None, "rule": None}
_TURNS = {"↺ 15°": -15, "↺ 1°": -1, "↻ 1°": 1, "↻ 15°": 15}


def head_rows(table: Battlefield, regiment: Regiment, taps: Taps) -> tuple[ControlRow, ...]:
    """The name and the actions."""
    offered = (Offer("card", Message("tool.card")), *offers(table, regiment))
    switches = (
        Switch(
            f"tool.{offer.name}",
            offer.label,
            {"action": offer.name, **AFRESH},
            offer.name == taps.action,
            offer.why_not,
        )
        for offer in offered
    )
    return title_row(table, regiment), tuple(switches)


def title_row(table: Battlefield, thing: Thing) -> ControlRow:
    about: Value = card.summary(table, thing) if isinstance(thing, Regiment) else tuple(traits(table, thing))
    return (
        Switch(
            "card.close",
            thing.label,
            {"actor": None, "target": None, "action": "card", **AFRESH},
            finding="✕",
            note=about,
        ),
    )


def card_rows(table: Battlefield, regiment: Regiment) -> Iterator[ControlRow]:
    typing = partial(deeds.typing, table, regiment)
    for stats in (card.stat_line(regiment.profile), card.regiment_stats(table, regiment)):
        yield tuple(stat_field(stat, "term.", typing) for stat in stats)
    yield card.casualty_presses(table, regiment)
    yield card.gain_presses(table, regiment)
    for index, character in enumerate(regiment.characters):
        yield (Note(character.name, is_heading=True),)
        own = partial(deeds.typing_character, table, regiment, index)
        for stats in card.character_stats(character.profile):
            yield tuple(stat_field(stat, f"character.{index}.", own) for stat in stats)
        yield from _rule_rows(CardRules(table, regiment, index), f"character.{index}.")
    yield (Note(Message("term.special_rules"), is_heading=True),)
    yield from _rule_rows(CardRules(table, regiment), "")
    if regiment.id in table.things:
        yield (Switch("special.add_bonus", Message("special.add_bonus"), {"rule": (None, BONUS)}),)


def _rule_rows(rules: CardRules, prefix: str) -> Iterator[ControlRow]:
    for index, rule in enumerate(rules.profile.special_rules):
        more = Message("special.with_text", meaning=rule.meaning, text=rules.text(rule))
        row: list[Control] = [Note(rules.label(rule), more=more)]
        if rule.has_switch:
            row.append(
                rules.switch(rule, Message("special.on" if rules.profile.is_on(rule) else "special.off"))
            )
        if rule.own or (rule.may_be_taught and rule.is_left_out):
            label = Message("army.edit" if rule.own else "teach")
            row.append(
                Switch(f"{prefix}teach.rule.{rule.name}", label, {"rule": (rules.character, rule.name)})
            )
        yield *row, Press(f"{prefix}special.remove.{index}", "✕", partial(rules.removing, index))

    def adding(text: str) -> Deed:
        return rules.adding(SpecialRule.read(text)) if text.strip() else rules.changing()

    yield (Typed(f"{prefix}special.add", Message("page.add_rule"), "", adding, is_number=False),)


def teaching_rows(
    table: Battlefield, regiment: Regiment, character: int | None, name: str
) -> list[ControlRow]:
    """None if the regiment has no such rule to teach."""
    if character is not None and character >= len(regiment.characters):
        return []
    form = RuleForm(CardRules(table, regiment, character), name)
    if name != BONUS and not (form.rule in form.card.profile.special_rules and form.rule.may_be_taught):
        return []
    title = form.rule.label if name == BONUS else Message("teach.title", rule=name)
    rows = (
        (Note(row.text, row.style == "heading", style=row.style),) if isinstance(row, Saying) else row
        for row in (*form.so_far(), *form.effects())
    )
    return [(Switch("button.done", title, {"rule": None}, finding=Message("button.done")),), *rows]


def arranging_rows(table: Battlefield, thing: Thing) -> Iterator[ControlRow]:
    """For the thing that is selected in Set up."""
    is_on_table = thing.id in table.things
    if thing.locked:
        yield hint("editor.is_locked", name=thing.label)
    elif isinstance(thing, Regiment | Piece) and is_on_table and thing.at:
        yield tuple(
            Press(f"turn.{by}", label, partial(_turning, table, thing, by)) for label, by in _TURNS.items()
        )
    lock = Message("inspector.unlock" if thing.locked else "action.lock")
    locking = partial(deed, edits.Lock((thing.id,), not thing.locked), "changed", thing)
    removing = Press(
        "action.delete", Message("action.delete"), partial(deed, edits.Delete((thing.id,)), "removed", thing)
    )
    yield *([Press("action.lock", lock, locking)] * is_on_table), *([removing] * (not thing.locked))
    if isinstance(thing, Regiment):
        yield from _identity_rows(table, thing)


def adding_rows(table: Battlefield, spot: Point | None) -> Iterator[ControlRow]:
    """The palette. A press on it is sent with the spot that is tapped next."""

    def adding(thing: Regiment | Piece) -> Deed:
        return deed(
            set_down(table, replace(thing, at=spot or (table.size[0] / 2, table.size[1] / 2))), "added", thing
        )

    def piece(preset: Piece) -> Deed:
        return adding(new_piece(table, preset))

    def regiment(kind: RegimentType, side: Side) -> Deed:
        return adding(unprofiled(new_regiment(table, kind, side)))

    cupboard = own_club().cupboard
    left = spare(cupboard, table.terrain)
    yield (Note(Message("term.terrain"), is_heading=True),)
    yield tuple(
        Press(
            f"add.piece.{preset.id}",
            Message("cupboard.left", name=preset.label, count=left[preset])
            if preset in left
            else preset.label,
            partial(piece, preset),
        )
        for preset in on_offer(cupboard, load_presets().pieces.values())
    )
    for side in Side:
        yield (Note(term(side), is_heading=True),)
        yield tuple(
            Press(f"add.{side}.{kind}", term(kind), partial(regiment, kind, side)) for kind in RegimentType
        )


def reserve_rows(table: Battlefield, action: str) -> Iterator[ControlRow]:
    """A phone's table is too small to show the reserves beyond it."""
    for side in Side:
        if waiting := [
            recruit.regiment for recruit in table.tray if recruit.type_known and recruit.regiment.side is side
        ]:
            yield (Note(Message("army.tray", side=term(side)), is_heading=True),)
            yield tuple(
                Switch(f"reserve.{one.id}", one.label, {"actor": one.id, "action": action, **AFRESH})
                for one in waiting
            )


def _identity_rows(table: Battlefield, regiment: Regiment) -> Iterator[ControlRow]:
    def renaming(text: str) -> Deed:
        return deeds.changing(
            table, replace(regiment, name=Name.plain(text.strip()) if text.strip() else regiment.name)
        )

    def retyping(text: str) -> Deed:
        return deeds.retyping(table, regiment, RegimentType(text))

    def reclassing(text: str) -> Deed:
        return deeds.typing(table, regiment, class_=RegimentClass(text))

    def turning_coat(text: str) -> Deed:
        return deeds.changing(table, replace(regiment, side=Side(text)))

    profile = regiment.profile
    yield (Typed("inspector.name", Message("inspector.name"), "", renaming, is_number=False),)
    yield (
        Typed("inspector.side", "", regiment.side, turning_coat, options={side: term(side) for side in Side}),
        Typed(
            "inspector.type", "", profile.type, retyping, options={kind: term(kind) for kind in RegimentType}
        ),
        Typed(
            "inspector.class",
            "",
            profile.class_,
            reclassing,
            options={one: term(one) for one in RegimentClass},
        ),
    )


def _turning(table: Battlefield, thing: Regiment | Piece, degrees: float) -> Deed:
    return deed(set_down(table, transform.faced(table, thing, thing.facing + degrees)), "turned", thing)
