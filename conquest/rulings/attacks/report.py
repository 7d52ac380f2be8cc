"""The odds of an attack, and the ruling on a Clash, in words."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from conquest.i18n.message import joined
from conquest.model import Character, Language, Message, Name, Value
from conquest.model.effects import AttackKind
from conquest.report import Report, Row, Section, SectionKind, Tone
from conquest.rulings.attacks.attack import Missing
from conquest.rulings.attacks.distribution import Distribution
from conquest.rulings.attacks.odds import Forecast, Odds, Worth
from conquest.rulings.base.data import Data, reasons_data

_MOST_BARS = 20
_MOST_THRESHOLDS = 6
# The ends of a chart are cut off where they are less likely than this.
_UNLIKELY = 0.001


@dataclass(frozen=True)
class ChartBar:
    """The chance of `least` to `most` wounds, which all have the same `outcome`."""

    least: int
    most: int
    chance: float
    outcome: str
    or_more: float

    @property
    def words(self) -> Message:
        label = Message("odds.range", least=self.least, most=self.most)
        label = Message("move.row.wounds", count=self.least) if self.least == self.most else label
        return Message("odds.bar", label=label, chance=share(self.chance), more=share(self.or_more))


def share(chance: float) -> Message:
    """A chance in whole percent. Every die can miss, so it is never shown as 100%."""
    whole = round(100 * chance)
    if chance and whole in (0, 100):
        return Message("odds.percent.nearly" if whole else "odds.percent.tiny")
    return Message("move.percent", share=whole)


def lead(odds: Odds) -> Message:
    """The odds in one sentence."""
    chances = {"stand": odds.to_lose(1), "break": odds.break_chance, "destroy": odds.destroyed_chance}
    if odds.target.to_destroy == 1:
        shown = ["destroy"] if chances["destroy"] else []
    else:
        may_break = not odds.target.regiment.broken and odds.target.to_break < odds.target.to_destroy
        likely = (name for name in ["break"] * may_break + ["destroy"] if round(100 * chances[name]))
        shown = ["stand", *likely] if chances["stand"] else []
    about = Message("odds.about", mean=round(odds.wounds.mean, 1))
    if not shown:
        return Message("odds.lead", about=about)
    parts = tuple(Message(f"odds.to.{name}", chance=share(chances[name])) for name in shown)
    return Message("odds.lead.chances", about=about, chances=joined("clause.and", parts))


def whole_lead(forecast: Forecast) -> Message | None:
    if forecast.whole is None:
        return None
    kinds = [forecast.attack.kind] * bool(forecast.attack.dice) + list(forecast.then)
    steps = joined("odds.then", tuple(Message(f"odds.step.{kind}") for kind in kinds))
    return Message("odds.whole", steps=steps, lead=lead(forecast.whole))


def left_out_mark(forecast: Forecast) -> Message | None:
    return Message("odds.left_out", rules=forecast.left_out) if forecast.left_out else None


def headline(forecast: Forecast | None) -> Value:
    """All that it comes to, and what that leaves out. Nothing if no dice are rolled."""
    if not (forecast and forecast.odds and (forecast.attack.dice or forecast.whole)):
        return ""
    said, mark = whole_lead(forecast) or lead(forecast.odds), left_out_mark(forecast)
    return Message("odds.marked.below", lead=said, mark=mark) if mark else said


def at_least(odds: Odds) -> Message:
    """The chance of so many wounds or more, for a few counts that are neither sure nor out of reach."""
    chances = at_least_chances(odds)
    counts = [count for count, chance in chances.items() if 0.01 <= chance <= 0.99] or [1]
    parts = tuple(
        Message("odds.at_least.one", count=count, chance=share(chances.get(count, 0)))
        for count in counts[:: math.ceil(len(counts) / _MOST_THRESHOLDS)]
    )
    return Message("odds.at_least", chances=joined("odds.at_least.next", parts))


def at_least_chances(odds: Odds) -> dict[int, float]:
    most = max(count for count, _ in odds.wounds.items())
    return {count: odds.wounds.at_least(count) for count in range(1, most + 1)}


def bars(odds: Odds) -> list[ChartBar]:
    """Where there are many counts, neighbours with the same outcome share a bar."""
    target, chances = odds.target, odds.wounds.chances.tolist()
    likely = [count for count, chance in enumerate(chances) if chance >= _UNLIKELY * max(chances)]
    width = (likely[-1] - likely[0]) // _MOST_BARS + 1

    def outcome(wounds: int) -> str:
        if wounds >= target.wounds_for(target.to_destroy):
            return "destroyed"
        if wounds >= target.wounds_for(target.to_break) and not target.regiment.broken:
            return "broken"
        return "stand" if wounds >= target.wounds_for(1) else "unhurt"

    chart: list[ChartBar] = []
    for count in range(likely[0], likely[-1] + 1):
        if chart and chart[-1].outcome == outcome(count) and count - chart[-1].least < width:
            chart[-1] = replace(chart[-1], most=count, chance=chart[-1].chance + chances[count])
        else:
            chart.append(ChartBar(count, count, chances[count], outcome(count), odds.wounds.at_least(count)))
    return chart


def with_odds(report: Report, forecast: Forecast) -> Report:
    return replace(report, sections=(*report.sections, *odds_sections(forecast)))


def with_worth_in_summary(report: Report) -> Report:
    """For a lesson, which has room for one piece's worth and for none of the other odds."""
    row = next((section.rows[0] for section in report.sections if section.kind is SectionKind.WORTH), None)
    summary = (
        Message("odds.worth.summary", summary=report.summary, label=row.label, value=row.value)
        if row
        else report.summary
    )
    return replace(report.without(SectionKind.ODDS, SectionKind.WORTH), summary=summary)


def odds_heading(forecast: Forecast) -> Message:
    return Message("odds.heading.impact" if forecast.attack.kind is AttackKind.IMPACT else "odds.heading")


def odds_sections(forecast: Forecast) -> list[Section]:
    heading, sections = odds_heading(forecast), []
    if forecast.attack.dice and forecast.odds:
        mark, first = left_out_mark(forecast), lead(forecast.odds)
        first = Message("odds.marked", lead=first, mark=mark) if mark else first
        notes = first, at_least(forecast.odds), whole_lead(forecast)
        sections.append(Section(heading, notes=tuple(filter(None, notes)), kind=SectionKind.ODDS))
    elif forecast.whole:
        sections.append(Section(Message("odds.heading"), notes=(headline(forecast),), kind=SectionKind.ODDS))
    if forecast.wants_values:
        sections.append(
            Section(
                heading,
                notes=(Message("odds.missing.note"), *_lacks(forecast.missing)),
                kind=SectionKind.ODDS,
            )
        )
    sections += worth_sections(forecast)
    if steps := tuple(
        Message("odds.cited", rule=reason.rule, text=reason.message) for reason in forecast.working
    ):
        sections.append(
            Section(
                Message("odds.heading.working"), notes=steps, kind=SectionKind.ODDS, reasons=forecast.working
            )
        )
    return sections


def worth_sections(forecast: Forecast) -> list[Section]:
    key = "odds.worth.impact" if forecast.attack.kind is AttackKind.IMPACT else "odds.worth.piece"
    rows = (*_worth_rows(key, forecast.worth), *_worth_rows("odds.worth.clash", forecast.clash_worth))
    return [Section(Message("odds.heading.worth"), rows, kind=SectionKind.WORTH)] if rows else []


def with_and_without(mean_with: float, mean_without: float) -> Message:
    return Message("odds.worth", mean=round(mean_with, 1), without=round(mean_without, 1))


def _worth_rows(key: str, worth_of_pieces: Iterable[Worth]) -> Iterable[Row]:
    for worth in worth_of_pieces:
        label = Message(key, piece=worth.piece.label, rule=worth.rule)
        yield Row(label, with_and_without(worth.mean_with, worth.mean_without), Tone.WARN, (worth.piece.id,))


def _lacks(missing: Sequence[Missing]) -> list[Message]:
    fields: dict[Name, list[Value]] = {}
    for lack in missing:
        fields.setdefault(lack.name, []).append(Message(f"term.{lack.field}"))
    return [Message("odds.missing.of", name=name, values=tuple(terms)) for name, terms in fields.items()]


def forecast_data(forecast: Forecast, language: Language) -> Data:
    odds = forecast.odds
    steps = ("hits", "failed_saves", "morale_wounds")
    return {
        **_outcome_data(odds),
        **{step: _distribution_data(getattr(odds, step)) if odds else None for step in steps},
        "whole": forecast.whole and _outcome_data(forecast.whole),
        "worth": worth_data(forecast.worth) if odds else None,
        "missing": [
            {
                "regiment": lack.regiment.id,
                "character": lack.name.en if isinstance(lack.owner, Character) else None,
                "value": lack.field,
            }
            for lack in forecast.missing
        ],
        "working": reasons_data(forecast.working, language),
    }


def _outcome_data(odds: Odds | None) -> Data:
    return {
        "wounds": odds and _distribution_data(odds.wounds),
        "at_least": odds and {str(count): chance for count, chance in at_least_chances(odds).items()},
        "stands_lost": odds and _distribution_data(odds.stands_lost),
        "break_chance": odds and odds.break_chance,
        "destroyed_chance": odds and odds.destroyed_chance,
    }


def _distribution_data(distribution: Distribution) -> dict[str, float]:
    return {str(count): chance for count, chance in distribution.items()}


def worth_data(worth_of_pieces: Iterable[Worth]) -> list[Data]:
    return [
        {
            "piece": worth.piece.id,
            "rule": worth.rule,
            "mean_with": worth.mean_with,
            "mean_without": worth.mean_without,
        }
        for worth in worth_of_pieces
    ]
