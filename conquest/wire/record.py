"""A line of a record as JSON."""

from conquest.game.record.story import Moment, casualties, rounds
from conquest.model import Language
from conquest.model.record import Record
from conquest.text import say
from conquest.text.reports.record import sentences


def record_data(record: Record, line: int, language: Language) -> dict[str, object]:
    return {
        "lines": [{"steps": len(each.steps) - 1, "from_step": each.fork} for each in record.lines],
        "rounds": [
            {
                "round": number,
                "steps": [_step(each, language) for each in moments],
                "casualties": {each.regiment.id: each.count for each in casualties(moments)},
            }
            for number, moments in rounds(record, line).items()
        ],
    }


def _step(moment: Moment, language: Language) -> dict[str, object]:
    step = moment.step
    return {
        "step": moment.number,
        "text": [say(each, language) for each in sentences(moment)],
        "note": step.note and step.note.of(language),
        "rulings": [
            {"subject": each.subject.of(language), "verdict": each.verdict.of(language)}
            for each in step.rulings
        ],
    }
