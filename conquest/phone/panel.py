"""What a phone's panel can hold. The page draws these, and knows nothing of what they do."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field

from conquest.drawing.primitives import Picture
from conquest.i18n.catalogue import say
from conquest.model import Battlefield, Language, Message, Value
from conquest.play.asking import AskingRow, Blank, Choice, Saying
from conquest.play.card import Press, Stat
from conquest.play.deeds import Deed
from conquest.report import Report, Tone
from conquest.rulings.base.data import Data


@dataclass(frozen=True)
class Switch:
    """A button that only changes what the player has tapped, by these fields of `Taps`."""

    id: str
    label: Value
    taps: Mapping[str, object]
    is_on: bool = False
    why_not: Value = ""
    # With a finding, and perhaps a note, it is a whole line.
    finding: Value = ""
    note: Value = ""
    tone: Tone = Tone.PLAIN
    is_primary: bool = False


@dataclass(frozen=True)
class Typed:
    """A field. With `options` it is a list to choose from, and the key of the chosen one is its text."""

    id: str
    heading: Value
    text: str
    deed: Callable[[str], Deed]
    is_number: bool = True
    is_guess: bool = False
    options: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Note:
    text: Value
    is_heading: bool = False
    # Shown on a tap.
    more: Value = ""
    style: str = ""


Control = Press | Switch | Typed | Note | Blank
# The controls that share one line.
ControlRow = tuple[Control, ...]


@dataclass(frozen=True)
class Panel:
    """`head` keeps its place above the verdict, and `body` follows the verdict, before its reasons.

    `foot` comes last. If it `wants_spot`, a tap on the ground is part of the question. A `sketch` is shown in
    place of the table.
    """

    head: tuple[ControlRow, ...] = ()
    body: tuple[ControlRow, ...] = ()
    report: Report | None = None
    picture: Picture = field(default_factory=list)
    odds: Value = ""
    wants_spot: bool = False
    foot: tuple[ControlRow, ...] = ()
    sketch: Battlefield | None = None

    @property
    def controls(self) -> Iterator[Control]:
        return (control for row in (*self.head, *self.body) for control in row)


def stat_field(stat: Stat, prefix: str, typing: Callable[..., Deed]) -> Typed:
    """`typing` takes the field by name."""
    return Typed(
        f"{prefix}{stat.field}",
        stat.heading,
        stat.text,
        lambda text: typing(**stat.read(text)),
        is_guess=stat.is_guess,
    )


def asking_rows(rows: Iterable[AskingRow]) -> tuple[ControlRow, ...]:
    def control(one: Choice | Blank) -> Control:
        if isinstance(one, Blank):
            return one
        taps = {"dispute": asdict(one.then)}
        return Switch(one.id, one.label, taps, one.is_on, finding=one.finding, is_primary=one.is_primary)

    return tuple(
        (Note(row.text, row.style == "heading", style=row.style),)
        if isinstance(row, Saying)
        else tuple(map(control, row))
        for row in rows
    )


def hint(key: str, **values: Value) -> ControlRow:
    return (Note(Message(key, **values)),)


def rows_data(rows: tuple[ControlRow, ...], language: Language) -> list[list[Data]]:
    return [[_control_data(control, language) for control in row] for row in rows if row]


def _control_data(control: Control, language: Language) -> Data:
    def said(**values: Value) -> Data:
        return {key: say(value, language) for key, value in values.items()}

    match control:
        case Press():
            state = {"on": control.is_on, "primary": control.is_primary}
            why_not = "" if control.deed else control.tip or Message("phone.refused.stale")
            return {"kind": "press", "id": control.id, **state, **said(label=control.label, why_not=why_not)}
        case Switch():
            words = said(
                label=control.label, why_not=control.why_not, finding=control.finding, note=control.note
            )
            return {
                "kind": "switch",
                "id": control.id,
                "taps": dict(control.taps),
                "on": control.is_on,
                "tone": control.tone,
                "primary": control.is_primary,
                **words,
            }
        case Blank():
            state = {"number": True, "guess": False}
            words = said(label=control.heading)
            return {"kind": "blank", "id": control.id, "text": control.text, "options": {}, **state, **words}
        case Typed():
            state = {"number": control.is_number, "guess": control.is_guess}
            words = said(label=control.heading) | {"options": said(**control.options)}
            return {"kind": "field", "id": control.id, "text": control.text, **state, **words}
        case Note():
            return {
                "kind": "note",
                "heading": control.is_heading,
                "style": control.style,
                **said(text=control.text, more=control.more),
            }
