"""Writing a position, such as a step of a game, as the start of a lesson for a teacher to reword."""

from pathlib import Path

from conquest.files.disk import AnyPath
from conquest.files.overwriting import write_output
from conquest.files.table.saving import dumps
from conquest.files.yaml.writing import as_yaml
from conquest.game.record.keeping import record_of, table_at
from conquest.game.record.story import moment
from conquest.i18n.catalogue import say
from conquest.model import Battlefield, Message, Value


def save_as_lesson(path: AnyPath, table: Battlefield, text: Value | None = None, about: str = "") -> None:
    """It opens as it is. It asks whether the regiment `about`, or else the first, sees its nearest enemy.

    A table without two sides asks for the number of the table check's findings.
    """
    regiments = sorted(table.regiments, key=lambda regiment: regiment.id != about)
    enemies = [regiment for regiment in regiments if regiment.side is not regiments[0].side]
    question: dict[str, object] = {"ruling": "layout", "predict": "findings"}
    task = Message("record.lesson.findings")
    if enemies:
        viewer = regiments[0]
        target = min(enemies, key=lambda regiment: table.outline(regiment).distance(table.outline(viewer)))
        question = {"ruling": "sight", "regiment": viewer.id, "target": target.id, "predict": "visible"}
        task = Message("record.lesson.sees", viewer=viewer.label, target=target.label)
    words = {
        "title": table.name or Path(path).stem,
        "text": text or Message("record.lesson.text"),
        "task": task,
    }
    head = {key: {"en": say(value, "en"), "ja": say(value, "ja")} for key, value in words.items()}
    body = "".join(f"  {line}\n" for line in dumps(table).split("\n") if line)
    write_output(path, f"{as_yaml(head | question)}table:\n{body}".encode())


def save_step_as_lesson(path: AnyPath, table: Battlefield, line: int, number: int) -> None:
    """The step's note is the lesson's text, and the regiment that acted is the one asked about."""
    record = record_of(table)
    shown = moment(record, line, number)
    about = next((happening.regiment.id for happening in shown.happenings), "")
    save_as_lesson(path, table_at(table, record.lines[line].steps[number]), shown.step.note, about)
