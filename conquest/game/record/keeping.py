"""Adding each step to the record, and the edits that players make to the record itself."""

from dataclasses import replace

from conquest.model import BadInput, Battlefield, Message, Name, edits, limits
from conquest.model.edits import Edit, SetRecord
from conquest.model.record import Did, PinnedRuling, Record


def recorded(table: Battlefield, edit: Edit) -> Battlefield:
    """The table that an edit has left, with that step in its record, if it keeps one."""
    if table.record is None:
        return table
    record = _amended(table.record, table) or table.record.reaching(table.position, *_what(edit))
    if len(record.steps) > limits.STEPS + 1:
        raise BadInput(Message("record.full", most=limits.STEPS))
    return table if record is table.record else replace(table, record=record)


def record_of(table: Battlefield) -> Record:
    if table.record is None:
        raise BadInput(Message("record.none"))
    return table.record


def table_at(table: Battlefield, index: int) -> Battlefield:
    """A step as a table of its own: without the record, or photos of some other moment."""
    return replace(table, record=None, photo=None, close_ups=(), **record_of(table).steps[index].position)


def starting(table: Battlefield) -> Edit:
    """Starts a record from the table as it is."""
    return SetRecord(Record.starting_at(table.position))


def resuming(table: Battlefield, index: int) -> Edit:
    """Takes the table to that step. If the step has a sequel, what is played next is another line."""
    return SetRecord(replace(record_of(table), current=index))


def noting(table: Battlefield, index: int, note: Name | None) -> Edit:
    if note and max(len(note.en), len(note.ja)) > limits.NOTE_LETTERS:
        raise BadInput(Message("record.long_note", most=limits.NOTE_LETTERS))
    record = record_of(table)
    return SetRecord(record.with_step(index, replace(record.steps[index], note=note)))


def pinning(table: Battlefield, index: int, ruling: PinnedRuling, pinned: bool = True) -> Edit:
    record = record_of(table)
    others = tuple(other for other in record.steps[index].rulings if other != ruling)
    if pinned and sum(len(step.rulings) for step in record.steps) >= limits.PINNED_RULINGS:
        raise BadInput(Message("record.many_pins", most=limits.PINNED_RULINGS))
    rulings = (*others, ruling) if pinned else others
    return SetRecord(record.with_step(index, replace(record.steps[index], rulings=rulings)))


def dropping_line(table: Battlefield, line: int) -> Edit:
    """Takes out a line's own steps, and the lines that branch from those."""
    record = record_of(table)
    dropped = record.lines[line]
    parting, first = dropped.steps[dropped.fork : dropped.fork + 2]
    new_index = {0: 0}
    for index, step in enumerate(record.steps[1:], 1):
        if index != first and step.after in new_index:
            new_index[index] = len(new_index)
    steps = tuple(
        replace(record.steps[index], after=new_index[record.steps[index].after]) for index in new_index
    )
    return SetRecord(Record(steps, new_index.get(record.current, new_index[parting])))


def _amended(record: Record, table: Battlefield) -> Record | None:
    """A change to the game that brings no news, such as one card of a stack, is part of the last step."""
    last = record.steps[-1]
    was, is_at_end = last.position["game"], record.current == len(record.steps) - 1
    if not (is_at_end and was and table.game and was != table.game and was.steps == table.game.steps):
        return None
    if {**last.position, "game": table.game} != table.position:
        return None
    return record.with_step(record.current, replace(last, position=table.position))


def _what(edit: Edit) -> tuple[Did, str]:
    """An edit that is not named here is recorded all the same, by what it changed."""
    match edit:
        case edits.Move(charges=str(target)):
            return Did.CHARGE, target
        case edits.Move(reforms=True):
            return Did.REFORM, ""
        case edits.Move() | edits.Occupy() | edits.MarchOut():
            return Did.MOVE, ""
        case edits.Suffer() | edits.Destroy():
            return Did.WOUND, ""
        case edits.Several(steps):
            return next((what for what in map(_what, steps) if what[0] is not Did.ARRANGE), (Did.ARRANGE, ""))
    return Did.ARRANGE, ""
