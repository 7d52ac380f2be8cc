"""Rulings on a March or a reform, in words. Charges share the parts about faults and wounds."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from conquest.model import Inches, Message
from conquest.report import Report, Row, Section, SectionKind, Tone
from conquest.rulings.base.data import Data
from conquest.rulings.base.report import doubts_sections, left_out_sections, readings_section, with_close_call
from conquest.rulings.base.ruling import Dependence, Fault
from conquest.rulings.measures.report import place_words
from conquest.rulings.move.hazards import Chances, Hazard, mean_wounds, total_wounds
from conquest.rulings.move.rules import MoveRuling
from conquest.rulings.move.steps import Step, StepKind

_MOST_BARS = 9


def move_report(ruling: MoveRuling) -> Report:
    verdict = f"{_kind(ruling)}.{'legal' if ruling.legal else 'illegal'}"
    costly = ruling.hazards or ruling.clash_modifier or ruling.touching or ruling.must_march_again
    return Report(
        subject=Message(f"move.subject{_kind(ruling)}", regiment=ruling.regiment.label),
        verdict=Message("move.verdict.occupies" if ruling.occupies else f"move.verdict{verdict}"),
        about=ruling.concerned,
        tone=Tone.BAD if ruling.faults else Tone.WARN if costly else Tone.GOOD,
        summary=with_caveats(_summary(ruling), ruling.hazards if ruling.legal else (), ruling.close_call),
        reasons=ruling.reasons,
        sections=(
            *left_out_sections(ruling),
            _steps_section(ruling),
            *wounds_sections(ruling.hazards),
            *doubts_sections(near_misses=ruling.near_misses),
            legality_readings(ruling.readings),
        ),
    )


def moved_report(ruling: MoveRuling) -> Report:
    """A legal move that has been made."""
    key = "garrison.occupies" if ruling.occupies else f"move.done{_kind(ruling)}"
    summary = with_caveats(_with_debts(ruling, Message("move.done.summary")), ruling.hazards, close=False)
    return replace(move_report(ruling), verdict=Message(key), summary=summary)


def faults_summary(faults: Sequence[Fault]) -> Message:
    *others, words = (Message(f"move.fault.{code}") for code in dict.fromkeys(one.code for one in faults))
    for name in reversed(others):
        words = Message("move.faults", first=name, rest=words)
    return Message("move.summary.illegal", faults=words)


def with_caveats(summary: Message, hazards: Sequence[Hazard], close: bool) -> Message:
    if hazards:
        summary = Message("move.summary.dice", summary=summary, dice=sum(one.dice for one in hazards))
    return with_close_call(summary, close)


def percent(chance: Fraction) -> Message:
    """Never 0% for what can happen, nor 100% for what can fail."""
    share = round(float(chance) * 100, 1)
    if share in (0, 100) and 0 < chance < 1:
        return Message("move.percent.nearly" if share else "move.percent.tiny")
    return Message("move.percent", share=share)


def wound_bars(hazards: Sequence[Hazard]) -> list[tuple[Message, Fraction]]:
    """Each total of wounds with its chance. In a long list the unlikely ends are each gathered into one."""
    chances = total_wounds(hazards)
    counts = list(chances)
    peak = counts.index(max(counts, key=chances.__getitem__))
    first = max(0, min(peak - _MOST_BARS // 2, len(counts) - _MOST_BARS))
    shown = counts[first : first + _MOST_BARS]
    bars = [(Message("move.row.wounds", count=count), chances[count]) for count in shown]
    if first:
        fewer = sum((chances[count] for count in counts if count <= shown[0]), Fraction())
        bars[0] = Message("move.row.wounds.fewer", count=shown[0]), fewer
    if shown[-1] != counts[-1]:
        more = sum((chances[count] for count in counts if count >= shown[-1]), Fraction())
        bars[-1] = Message("move.row.wounds.more", count=shown[-1]), more
    return bars


def wounds_sections(hazards: Sequence[Hazard]) -> tuple[Section, ...]:
    """One section, or none if no dice are rolled."""
    if not hazards:
        return ()
    rows = tuple(Row(label, percent(chance), share=float(chance)) for label, chance in wound_bars(hazards))
    return (
        Section(
            Message("move.section.wounds"),
            rows,
            (Message("move.mean_wounds", mean=float(mean_wounds(hazards))),),
            SectionKind.WOUNDS,
        ),
    )


def legality_readings(dependences: Sequence[Dependence[bool]]) -> Section:
    return readings_section(
        dependences, lambda legal: Message("move.would.legal" if legal else "move.would.illegal")
    )


def used(ruling: MoveRuling) -> Message:
    """The running total against March."""
    return Message("move.used", cost=_cost(ruling), limit=Inches.limit(ruling.allowance))


def _kind(ruling: MoveRuling) -> str:
    """What the keys of its texts add to those of a March."""
    return ".reform" if ruling.is_reform else ".withdraw" if ruling.touching else ""


def _cost(ruling: MoveRuling) -> Inches:
    return Inches(ruling.cost, ruling.allowance)


def _summary(ruling: MoveRuling) -> Message:
    if ruling.faults:
        return faults_summary(ruling.faults)
    if ruling.occupies:
        return Message("move.summary.occupies", piece=ruling.occupies.label)
    summary = Message("move.summary.legal", cost=_cost(ruling), limit=Inches.limit(ruling.allowance))
    summary = Message("move.summary.reform") if ruling.is_reform else summary
    return _with_debts(
        ruling, Message("move.summary.water", summary=summary) if ruling.clash_modifier else summary
    )


def _with_debts(ruling: MoveRuling, summary: Message) -> Message:
    """What the player still has to do."""
    if ruling.touching and not ruling.is_reform:
        return Message("move.summary.withdraws", summary=summary, dice=len(ruling.touching))
    return Message("move.summary.again", summary=summary) if ruling.must_march_again else summary


def _steps_section(ruling: MoveRuling) -> Section:
    rows = [Row(_step_name(step), Inches(step.cost(ruling.start))) for step in ruling.steps]
    if len(rows) > 1:
        tone = Tone.BAD if ruling.too_far else Tone.GOOD
        rows.append(Row(Message("move.row.total"), used(ruling), tone))
    rows.append(
        Row(Message("move.row.end"), place_words(ruling.before, ruling.regiment, ruling.end), is_aside=True)
    )
    return Section(Message("move.section.steps"), tuple(rows))


def _step_name(step: Step) -> Message:
    if step.kind in (StepKind.FORWARD, StepKind.BACK):
        return Message(f"move.step.{step.kind}")
    side = "left" if step.amount < 0 else "right"
    return Message(f"move.step.{step.kind}.{side}", degrees=round(abs(step.amount), 1))


def path_data(faults: Sequence[Fault], hazards: Sequence[Hazard]) -> Data:
    """The keys that a March and a charge share."""
    return {
        "legal": not faults,
        "faults": list(dict.fromkeys(fault.code for fault in faults)),
        "fault_details": [{"code": fault.code, "ids": list(fault.reason.ids)} for fault in faults],
        "hazards": [
            {
                "piece": hazard.piece.id,
                "dice": hazard.dice,
                "wounds": _chances_data(hazard.wounds),
                "keyword": hazard.keyword.value,
                "stands": [stand + 1 for stand in hazard.stands],
            }
            for hazard in hazards
        ],
        "wounds": _chances_data(total_wounds(hazards)),
    }


def _chances_data(chances: Chances) -> dict[str, float]:
    return {str(count): float(chance) for count, chance in chances.items()}
