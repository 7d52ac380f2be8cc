"""A step as the start of a lesson."""

from conquest.files.disk import AnyPath
from conquest.files.teaching.starting import save_as_lesson
from conquest.game.record.keeping import record_of, table_at
from conquest.game.record.story import moment
from conquest.model import Battlefield


def save_step_as_lesson(path: AnyPath, table: Battlefield, line: int, number: int) -> None:
    """The step's note is the lesson's text, and the regiment that acted is the one asked about."""
    record = record_of(table)
    shown = moment(record, line, number)
    about = next((each.regiment.id for each in shown.happenings), "")
    save_as_lesson(path, table_at(table, record.lines[line].steps[number]), shown.step.note, about)
