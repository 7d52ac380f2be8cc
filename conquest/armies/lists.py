"""Army lists from a file or from pasted text, in any of the forms that players have them."""

from pathlib import Path

from conquest.armies import builder_pdf, export_text
from conquest.armies.listed import ArmyList
from conquest.files.disk import AnyPath, check_size, plain_lines, read_text
from conquest.files.pdf_text import is_pdf, pdf_text
from conquest.model import BadInput, Message, Value, limits


def load_army(path: AnyPath) -> ArmyList:
    return only(load_armies(path), str(path))


def loads_army(text: str, source: str = "<text>") -> ArmyList:
    """Raises `BadInput` unless it has one list."""
    return only(loads_armies(text, source), source)


def load_armies(path: AnyPath) -> tuple[ArmyList, ...]:
    return loads_armies(pdf_text(Path(path)) if is_pdf(Path(path)) else read_text(path), str(path))


def loads_armies(text: str, source: str = "<text>") -> tuple[ArmyList, ...]:
    """Each list that has a regiment. Raises `BadInput` if none has."""
    check_size(len(text.encode(errors="replace")), source)
    lines = plain_lines(text).splitlines()
    if sum(map(bool, map(str.strip, lines))) > limits.ENTRIES:
        raise BadInput(Message("army.too_long", file=source, limit=f"{limits.ENTRIES:,}"))
    armies = builder_pdf.read(lines) or export_text.read(lines, source)
    if whole := tuple(army for army in armies if army.regiments):
        return whole
    causes = (
        Message("file.at", file=source, line=skipped.line, cause=skipped.why)
        for army in armies
        for skipped in army.skipped
        if skipped.cause == "stands"
    )
    raise BadInput(Message("army.no_regiments", file=source), *causes)


def only(armies: tuple[ArmyList, ...], source: str) -> ArmyList:
    if len(armies) > 1:
        lists = tuple(list_label(army, number) for number, army in enumerate(armies, 1))
        raise BadInput(Message("army.several", file=source, lists=lists))
    return armies[0]


def list_label(army: ArmyList, number: int) -> Value:
    return Message("army.numbered", number=number, name=army.name or army.faction or army.entries[0].name)
