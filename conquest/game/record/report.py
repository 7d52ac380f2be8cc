"""A record in words, and as JSON."""

from math import dist

from conquest.game.record.story import Happening, Moment, casualties, rounds
from conquest.game.turns.report import event_words, result_words, told
from conquest.i18n.catalogue import say
from conquest.model import Battlefield, Inches, Language, Message, Reason, Value
from conquest.model.game import Phase
from conquest.model.record import PinnedRuling, Record
from conquest.report import Report, Row, Section, Tone

_MOST_SENTENCES = 8
# The parts of a table that a step may change besides its regiments, by the words for each.
_PARTS = {
    "terrain": ("terrain", "zones", "markers", "scenario"),
    "settings": ("table", "readings", "stand_mm"),
    "measures": ("measures",),
    "armies": ("regiments", "tray", "unjoined", "gains"),
    "game": ("game", "scoring"),
}


def sentences(moment: Moment) -> list[Value]:
    """What happened in a step. There is always at least one."""
    if news := told(moment.news):
        return [event_words(moment.after, event) for event in news]
    if moment.before.is_playing and moment.number:
        return [Message("record.by_hand", change=change) for change in _changes(moment)]
    return _changes(moment)


def _changes(moment: Moment) -> list[Value]:
    if moment.number == 0:
        return [Message("record.start")]
    before, after = moment.before, moment.after
    said: list[Value] = [_sentence(happening) for happening in moment.happenings[:_MOST_SENTENCES]]
    if (more := len(moment.happenings) - _MOST_SENTENCES) > 0:
        said.append(Message("record.more", count=more))
    if after.round != before.round:
        said.insert(0, Message("record.new_round", round=after.round))
    changed = (
        part
        for part, fields in _PARTS.items()
        if any(getattr(before, field) != getattr(after, field) for field in fields)
    )
    return said or [Message(f"record.changed.{next(changed, 'nothing')}")]


def _sentence(happening: Happening) -> Message:
    other = happening.other.label if happening.other else ""
    length = Inches(round(dist(*happening.path), 1) if happening.path else 0)
    name, count = happening.regiment.label, happening.count
    return Message(f"record.did.{happening.kind}", name=name, other=other, count=count, length=length)


def line_name(record: Record, line: int) -> Message:
    if line == 0:
        return Message("record.line.original")
    return Message("record.line.other", line=line + 1, step=record.lines[line].fork)


def loss(happening: Happening) -> Message:
    return Message(
        "record.loss.all" if happening.kind == "destroyed" else "record.loss", count=happening.count
    )


def pinned_report(ruling: PinnedRuling) -> Report:
    reasons = tuple(Reason(rule, Message("record.as_said", text=text)) for rule, text in ruling.reasons)
    return Report(ruling.subject, ruling.verdict, Tone(ruling.tone), ruling.summary or "", reasons)


def last_table(record: Record, line: int) -> Battlefield:
    return Battlefield(**record.steps[record.lines[line].steps[-1]].position)


def record_report(table: Battlefield, record: Record, line: int) -> Report:
    """A line in brief: its length, and each round's casualties."""
    played = rounds(record, line)
    sections = tuple(
        Section(
            Message("status.round", round=number),
            tuple(Row(happening.regiment.label, loss(happening)) for happening in casualties(moments)),
            (Message("record.steps", first=moments[0].number, last=moments[-1].number),),
        )
        for number, moments in played.items()
    )
    length = Message("record.length", steps=len(record.lines[line].steps) - 1, rounds=len(played))
    game = last_table(record, line).game
    return Report(
        table.name or Message("record.report.title"),
        result_words(game) if game and game.phase is Phase.OVER else line_name(record, line),
        Tone.PLAIN,
        length,
        (),
        sections,
    )


def record_data(record: Record, line: int, language: Language) -> dict[str, object]:
    return {
        "lines": [
            {"steps": len(line_of_play.steps) - 1, "from_step": line_of_play.fork}
            for line_of_play in record.lines
        ],
        "rounds": [
            {
                "round": number,
                "steps": [_step(moment, language) for moment in moments],
                "casualties": {happening.regiment.id: happening.count for happening in casualties(moments)},
            }
            for number, moments in rounds(record, line).items()
        ],
    }


def _step(moment: Moment, language: Language) -> dict[str, object]:
    step = moment.step
    return {
        "step": moment.number,
        "text": [say(sentence, language) for sentence in sentences(moment)],
        "note": step.note and step.note.of(language),
        "rulings": [
            {"subject": ruling.subject.of(language), "verdict": ruling.verdict.of(language)}
            for ruling in step.rulings
        ],
    }
