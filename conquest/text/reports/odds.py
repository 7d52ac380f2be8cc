"""The odds of an attack, and the ruling on a Clash, in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from conquest.model import Message, Name, Value
from conquest.rules.attacks import ClashRuling, Forecast, Kind, Missing, Odds, Worth
from conquest.setup.worth import ArmyWorth
from conquest.text.certainty import left_out_sections
from conquest.text.report import IMPACT, ODDS, WORKING, WORTH, Report, Row, Section, Tone, without_odds
from conquest.text.terms import term

_MOST_BARS = 20
# The ends of a chart are cut off where they are less likely than this.
_UNLIKELY = 0.001


@dataclass(frozen=True)
class Bar:
    """The chance of `least` to `most` wounds, which all have the same `outcome`."""

    least: int
    most: int
    chance: float
    outcome: str

    @property
    def words(self) -> Message:
        label = Message("odds.range", least=self.least, most=self.most)
        label = Message("move.row.wounds", count=self.least) if self.least == self.most else label
        return Message("report.row", label=label, value=share(self.chance))


def share(chance: float) -> Message:
    """In whole percent. Every die can miss, so no chance of an attack is 100%."""
    whole = round(100 * chance)
    if chance and whole in (0, 100):
        return Message("odds.percent.nearly" if whole else "odds.percent.tiny")
    return Message("move.percent", share=whole)


def lead(odds: Odds) -> Message:
    """The odds in one sentence."""
    struck, stand = odds.target.regiment, odds.to_lose(1)
    breaks = not struck.broken and round(100 * odds.break_chance)
    key = "" if not stand else ".destroy" if odds.target.to_destroy == 1 else ".break" if breaks else ".stand"
    about = Message("odds.about", mean=round(odds.wounds.mean, 1))
    return Message(f"odds.lead{key}", about=about, stand=share(stand), breaks=share(odds.break_chance))


def bars(odds: Odds) -> list[Bar]:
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

    found: list[Bar] = []
    for count in range(likely[0], likely[-1] + 1):
        if found and found[-1].outcome == outcome(count) and count - found[-1].least < width:
            found[-1] = replace(found[-1], most=count, chance=found[-1].chance + chances[count])
        else:
            found.append(Bar(count, count, chances[count], outcome(count)))
    return found


def with_odds(report: Report, forecast: Forecast) -> Report:
    return replace(report, sections=(*report.sections, *odds_sections(forecast)))


def with_worth_in_summary(report: Report) -> Report:
    """For a lesson, which has room for one piece's worth and for none of the other odds."""
    row = next((each.rows[0] for each in report.sections if each.heading == WORTH), None)
    summary = (
        Message("odds.worth.summary", summary=report.summary, label=row.label, value=row.value)
        if row
        else report.summary
    )
    return replace(without_odds(report), summary=summary)


def odds_sections(forecast: Forecast) -> list[Section]:
    heading, sections = IMPACT if forecast.attack.kind is Kind.IMPACT else ODDS, []
    if forecast.attack.dice and forecast.odds:
        sections.append(Section(heading, notes=(lead(forecast.odds),)))
    elif forecast.wants_values:
        sections.append(Section(heading, notes=(Message("odds.missing.note"), *_lacks(forecast.missing))))
    sections += worth_sections(forecast)
    if steps := tuple(Message("odds.cited", rule=each.rule, text=each.message) for each in forecast.working):
        sections.append(Section(WORKING, notes=steps))
    return sections


def worth_sections(forecast: Forecast) -> list[Section]:
    key = "odds.worth.impact" if forecast.attack.kind is Kind.IMPACT else "odds.worth.piece"
    rows = (*_worth_rows(key, forecast.worth), *_worth_rows("odds.worth.clash", forecast.clash_worth))
    return [Section(WORTH, rows)] if rows else []


def with_and_without(mean_with: float, mean_without: float) -> Message:
    return Message("odds.worth", mean=round(mean_with, 1), without=round(mean_without, 1))


def _worth_rows(key: str, found: Iterable[Worth]) -> Iterable[Row]:
    for each in found:
        label = Message(key, piece=each.piece.label, rule=each.rule)
        yield Row(label, with_and_without(each.mean_with, each.mean_without), Tone.WARN, (each.piece.id,))


def _lacks(missing: Sequence[Missing]) -> list[Message]:
    fields: dict[Name, list[Value]] = {}
    for each in missing:
        fields.setdefault(each.name, []).append(Message(f"term.{each.field}"))
    return [Message("odds.missing.of", name=name, values=tuple(terms)) for name, terms in fields.items()]


def clash_report(ruling: ClashRuling) -> Report:
    subject = Message("report.versus", first=ruling.attacker.label, second=ruling.target.label)
    if not ruling.allowed:
        return Report(subject, Message("clash.refused"), Tone.BAD, reasons=ruling.reasons)
    report = Report(
        subject,
        clash_verdict(ruling),
        Tone.GOOD,
        Message("clash.summary", face=Message(f"arc.{ruling.face}"))
        if ruling.face
        else Message("clash.summary.garrison"),
        ruling.reasons,
        left_out_sections(ruling),
    )
    return with_odds(report, ruling.forecast)


def clash_verdict(ruling: ClashRuling) -> Message:
    count = ruling.attacks
    return Message("clash.verdict.unknown") if count is None else Message("clash.verdict", count=count)


def worth_to_armies(found: ArmyWorth) -> list[Section]:
    """For the balance report. Nothing if the armies or the terrain are not there."""
    rows = tuple(
        Row(
            Message(
                f"worth.garrison.{each.kind}" if each.is_garrison else "worth.cover", side=term(each.side)
            ),
            with_and_without(each.mean_with, each.mean_without),
            ids=each.ids,
        )
        for each in found.shelters
    )
    notes = [Message("worth.note")] * bool(rows)
    notes += [Message("worth.left_out", count=len(found.lacking))] * bool(found.lacking)
    return [Section(Message("worth.heading"), rows, tuple(notes))] if notes else []


def fighting_stands(ruling: ClashRuling) -> Message:
    key = "fight.row.supported" if ruling.supporting else "fight.row.contact"
    return Message(key, front=len(ruling.in_contact), rest=len(ruling.supporting))
