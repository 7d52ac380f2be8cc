"""The special rules on a card: adding one, switching it on, and teaching the sandbox what it does (X13).

Every button is a whole deed, so the form keeps no state, and the window and the phone only lay it out.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from conquest.armies import editing as armies
from conquest.armies.answers import Answers
from conquest.armies.glossary import text_of
from conquest.files.table.own_rules import amounts
from conquest.model import Battlefield, Message, Profile, Regiment, RegimentType, Value, limits
from conquest.model.effects import CONDITIONAL, COUNTED, FACES, TEACHABLE, Clause, Effect, Part, effect_words
from conquest.model.known_rules import KnownRule, own_rule, spelling_key
from conquest.model.special_rules import SpecialRule, without_repeats
from conquest.model.warbands import army_of
from conquest.play import deeds
from conquest.play.asking import Saying
from conquest.play.card import Press
from conquest.play.deeds import Deed, deed
from conquest.rulings.attacks.attack import name_of

# The name of the rule that holds a regiment's bonuses for one round.
BONUS = "Bonus for this round"
FormRow = tuple[Press, ...] | Saying


@dataclass(frozen=True)
class CardRules:
    """Those of a regiment or, with an index, of its `character`."""

    table: Battlefield
    regiment: Regiment
    character: int | None = None

    @property
    def profile(self) -> Profile:
        return self.regiment.members[0 if self.character is None else self.character + 1].profile

    def label(self, rule: SpecialRule) -> Value:
        return Message("special.named_unapplied", rule=rule.label) if rule.is_left_out else rule.label

    def text(self, rule: SpecialRule) -> str:
        return text_of(rule, self.table.glossary)

    def typing(self, rules: tuple[SpecialRule, ...]) -> Deed:
        if self.character is None:
            return deeds.typing(self.table, self.regiment, special_rules=rules)
        return deeds.typing_character(self.table, self.regiment, self.character, special_rules=rules)

    def adding(self, rule: SpecialRule) -> Deed:
        return self.typing(without_repeats((*self.profile.special_rules, self.as_taught(rule))))

    def removing(self, index: int) -> Deed:
        rules = self.profile.special_rules
        others = rules[:index] + rules[index + 1 :]
        return self.changing(special_rules=others) if rules[index].entry.for_round else self.typing(others)

    def as_taught(self, rule: SpecialRule) -> SpecialRule:
        """As this table has it, or else as the user last taught it."""
        return Answers.load().with_rules_of(self.table).as_taught(rule)

    def changing(self, **values: Any) -> Deed:
        """This one alone, with nothing to remember."""
        regiment, profile = self.regiment, replace(self.profile, **values)
        if self.character is None:
            return deeds.changing(self.table, replace(regiment, profile=profile))
        changed = replace(regiment.characters[self.character], profile=profile)
        return deeds.changing(self.table, regiment.with_character(self.character, changed))

    def switch(self, rule: SpecialRule, label: Value) -> Press:
        flipped = self.profile.switched_on ^ {str(rule)}
        id_ = f"special.on.{self.regiment.id}.{self.character}.{rule}"
        return Press(id_, label, partial(self.changing, switched_on=flipped), self.profile.is_on(rule))


def switches(table: Battlefield, regiment: Regiment, part: Part) -> Iterator[Press]:
    """For each rule with a switch that bears on this part in a ruling."""
    for index, member in enumerate(regiment.members):
        card = CardRules(table, regiment, index - 1 if index else None)
        for rule in member.profile.special_rules:
            if rule.has_switch and rule.entry.parts & part and (not index or rule.entry.personal):
                yield card.switch(rule, Message("report.row", label=name_of(member), value=rule.label))


def _is_same(rule: SpecialRule, other: SpecialRule) -> bool:
    return rule.may_be_taught and other.may_be_taught and spelling_key(rule.name) == spelling_key(other.name)


@dataclass(frozen=True)
class RuleForm:
    """For the rule with this `name`. It has effects to choose, and conditions for the one chosen last."""

    card: CardRules
    name: str

    @property
    def rule(self) -> SpecialRule:
        fresh = SpecialRule.taught(own_rule(BONUS, for_round=True)) if self.name == BONUS else None
        rules = self.card.profile.special_rules
        return next((rule for rule in rules if rule.name == self.name), fresh or SpecialRule(self.name))

    @property
    def _own(self) -> KnownRule:
        return self.rule.own or own_rule(self.name)

    def so_far(self) -> Iterator[FormRow]:
        rule, own = self.rule, self._own
        if text := self.card.text(rule):
            yield Saying(text, "note")
        if not own.clauses:
            yield Saying(Message("teach.bonus" if own.for_round else "teach.choose"), "prompt")
        for index, clause in enumerate(own.clauses):
            yield Saying(clause.words(), "prompt")
            yield tuple(self._amount_presses(index, clause))
        if own.clauses and own.clauses[-1].effect in CONDITIONAL:
            yield from self._condition_rows(own.clauses[-1])
        if not own.for_round:
            yield from self._whole_rule_rows()

    def effects(self) -> Iterator[FormRow]:
        clauses = self._own.clauses
        for group, effects in TEACHABLE.items():
            fresh = [
                Clause(effect, 2 if effect in (Effect.SIZE, Effect.SUPPORT) else 1) for effect in effects
            ]
            if fresh := [one for one in fresh if self.card.character is None or own_rule("", one).personal]:
                yield Saying(Message(f"teach.group.{group}"))
                yield tuple(
                    Press(
                        f"teach.{clause.effect}",
                        effect_words(clause.effect, clause.amount),
                        partial(self._with, (*clauses, clause)) if len(clauses) < limits.CLAUSES else None,
                        tip=Message("teach.too_many", most=limits.CLAUSES)
                        if len(clauses) >= limits.CLAUSES
                        else "",
                    )
                    for clause in fresh
                )

    def _amount_presses(self, index: int, clause: Clause) -> Iterator[Press]:
        clauses, (least, most) = self._own.clauses, amounts(clause.effect)

        def replacing(*new: Clause) -> partial[Deed]:
            return partial(self._with, (*clauses[:index], *new, *clauses[index + 1 :]))

        for name, sign, by in (("less", "−", -1), ("more", "+", 1)) if clause.effect in COUNTED else ():
            amount = (clause.amount or 0) + by or by
            change = replacing(replace(clause, amount=amount)) if least <= amount <= most else None
            yield Press(f"teach.{name}.{index}", sign, change, tip=Message(f"teach.{name}"))
        yield Press(f"teach.remove.{index}", Message("teach.remove"), replacing())

    def _condition_rows(self, clause: Clause) -> Iterator[FormRow]:
        def press(id_: str, is_on: bool, **change: Any) -> Press:
            clauses = (*self._own.clauses[:-1], replace(clause, **change))
            return Press(f"teach.{id_}", Message(id_), partial(self._with, clauses), is_on)

        kinds = clause.possible_kinds if len(clause.possible_kinds) > 1 else ()
        choices = (
            ("kinds", "attack", kinds),
            ("faces", "face", FACES),
            ("against", "type", map(str, RegimentType)),
        )
        yield Saying(Message("teach.only"))
        for field, prefix, words in choices:
            has: tuple[str, ...] = getattr(clause, field)
            yield from [Saying(Message(f"teach.only.{field}"), "note")] * bool(words)
            yield tuple(
                press(
                    f"{prefix}.{word}",
                    word in has,
                    **{field: tuple(one for one in has if one != word) if word in has else (*has, word)},
                )
                for word in words
            )
        flags = ["charged"] * (not clause.parts & (Part.SHOOTS | Part.SHOT) or len(clause.possible_kinds) > 1)
        flags += ["near"] * ("volley" in clause.possible_kinds)
        yield tuple(
            press(f"only.{flag}", getattr(clause, flag), **{flag: not getattr(clause, flag)})
            for flag in flags
        )

    def _whole_rule_rows(self) -> Iterator[FormRow]:
        card, rule, own = self.card, self.rule, self._own

        def press(key: str, new: SpecialRule, is_on: bool | None = None) -> tuple[Press]:
            return (Press(key, Message(key), partial(self._teaching, new), is_on),)

        yield Saying(Message("teach.whole"))
        if own.clauses:
            yield press("teach.switch", SpecialRule.taught(replace(own, switch=not own.switch)), own.switch)
            if any(rule not in one.profile.special_rules for one in army_of(card.table, card.regiment.side)):
                yield (Press("teach.army", Message("teach.army"), self._giving_the_army),)
        if rule.own:
            yield Saying(Message("teach.remembered" if own.clauses else "special.idle"), "note")
            yield press("teach.forget", SpecialRule(rule.name))
            return
        if (before := card.as_taught(rule)).own:
            yield press("teach.as_before", before)
        yield press("teach.idle", SpecialRule.taught(own))

    def _giving_the_army(self) -> Deed:
        regiment = self.card.regiment
        return deed(armies.giving_the_army(self.card.table, regiment.side, self.rule), "changed", regiment)

    def _with(self, clauses: tuple[Clause, ...]) -> Deed:
        own = self._own
        rule = SpecialRule.taught(own_rule(own.name, *clauses, switch=own.switch, for_round=own.for_round))
        if not own.for_round:
            return self._teaching(rule if clauses else SpecialRule(own.name))
        others = (one for one in self.card.profile.special_rules if one.name != own.name)
        return self.card.changing(special_rules=(*others, *[rule] * bool(clauses)))

    def _teaching(self, new: SpecialRule) -> Deed:
        """It goes for everyone on the table who has a rule of that name."""

        def taught(profile: Profile) -> Profile:
            rules = (new if _is_same(rule, new) else rule for rule in profile.special_rules)
            return replace(profile, special_rules=without_repeats(rules))

        edit = armies.changing_each(self.card.table, taught)
        return replace(deed(edit, "taught", self.card.regiment), taught=new)
