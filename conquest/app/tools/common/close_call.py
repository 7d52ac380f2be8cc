"""Ending a close call: the measurement to take, and a field for what the tape says."""

from dataclasses import dataclass
from functools import partial

from conquest.app.answers import if_ready
from conquest.app.tool import Tool
from conquest.files.yaml import scalars
from conquest.messages.figures import number
from conquest.model import BadInput, Battlefield, Inches, Message, limits
from conquest.picture import theme
from conquest.picture.overlays.errors import gauge_picture
from conquest.picture.primitives import Picture
from conquest.rules.certainty.deciding import Closeness, Measurement, closeness
from conquest.rules.certainty.suspects import Measurable
from conquest.rules.charge import ChargeRuling
from conquest.rules.volley.rulings import VolleyRuling
from conquest.text import Report, Section
from conquest.text.reports import close_calls
from conquest.ui.column import Column
from conquest.ui.numbers import typed_number

# A tape that differs from the table by more than this was laid between the wrong points.
_MOST_OFF = 1.5


@dataclass(frozen=True)
class _Taped:
    """What the tape said, for a question, and the table as that left it."""

    question: object
    found: Closeness
    inches: float
    table: Battlefield


class DisputeTool(Tool):
    """A tool whose ruling can be settled with a tape. Its `controls` start with `draw_close_call`."""

    _taped: _Taped | None = None

    def disputed(self) -> Measurable | None:
        """The ruling that is shown."""
        raise NotImplementedError

    def qualified(self, report: Report) -> Report:
        if (state := self._state()) is None:
            return report
        return close_calls.with_closeness(report, *state)

    def gauge_picture(self) -> Picture:
        state = self._state()
        return (
            gauge_picture(self.app.table, state[1].measurement.gauge)
            if state and state[1].measurement
            else []
        )

    def measurement_sections(self) -> tuple[Section, ...]:
        state = self._state()
        if not (state and (measurement := state[1].measurement)):
            return ()
        return (close_calls.measurement_section(state[0], measurement, state[2]),)

    def draw_close_call(self, column: Column) -> None:
        state = self._state()
        if not (state and (measurement := state[1].measurement)):
            return
        ruling, found, taped = state
        column.text(close_calls.instruction(measurement))
        text = "" if taped is None else number(taped, 3)
        take = partial(self._take, ruling, found, measurement)
        column.field(Message("close.tape_says"), text, take, placeholder=Message("close.type"), share=0.55)
        for row in close_calls.verdict_rows(ruling, measurement):
            column.row(row.label, row.value, theme.TONES[row.tone])
        column.note(close_calls.blur_words(measurement))

    def _state(self) -> tuple[Measurable, Closeness, float | None] | None:
        """None while that is being worked out, and in a lesson, whose table is not a real one."""
        app = self.app
        if not app.at_home or app.drag or (ruling := if_ready(self.disputed)) is None:
            return None
        taped, table = self._taped, app.table
        if taped and taped.question == _question(ruling) and _position(taped.table) == _position(table):
            return ruling, taped.found, taped.inches
        found = self.kept_if_ready(("closeness", _question(ruling)), partial(closeness, ruling))
        return (ruling, found, None) if found else None

    def _take(self, ruling: Measurable, found: Closeness, measurement: Measurement, text: str) -> None:
        if not text.strip():
            return
        inches = typed_number(text, Message("close.tape_says"), limits.REACH, scalars.length)
        if abs(inches - measurement.expected) > _MOST_OFF:
            raise BadInput(
                Message("close.far_off", taped=Inches(inches), expected=Inches(measurement.expected))
            )
        self.app.edit(measurement.edit(inches), merge=("tape", id(measurement)))
        self._taped = _Taped(_question(ruling), found, inches, self.app.table)


def _question(ruling: Measurable) -> object:
    wheel = ruling.wheel if isinstance(ruling, ChargeRuling) and ruling.wheel_is_set else None
    return *(each.id for each in ruling.concerned), isinstance(ruling, VolleyRuling) and ruling.aimed, wheel


def _position(table: Battlefield) -> object:
    return table.terrain, table.regiments, table.markers, table.readings, table.stand_mm
