"""One step of the record, shown on a table of its own, so that looking back changes nothing."""

import time

from conquest.game.open_table import OpenTable
from conquest.game.record.keeping import record_of
from conquest.game.record.story import Moment, moment
from conquest.i18n.catalogue import say
from conquest.model import Battlefield, Name
from conquest.model.edits import Edit
from conquest.window.app import App
from conquest.window.saving import table_name
from conquest.window.workspace import Workspace

TIMELINE = "timeline"
QUESTION_TOOLS = ("sight", "volley", "measure")
_SECONDS_A_STEP = 1.2
# For how long playing waits on a note.
_LETTERS_A_SECOND = 25


class Review(Workspace):
    """It is at step `number` of `line`. The tools that move nothing may be used on that position."""

    def __init__(self, app: App) -> None:
        super().__init__(
            OpenTable(Battlefield()),
            TIMELINE,
            app.home.camera,
            allowed_tools=(TIMELINE, *QUESTION_TOOLS),
            movable=frozenset(),
            mode="play",
        )
        self.app = app
        self.record = record_of(self.game)
        self.line, self.number = self.record.place
        self._next_at: float | None = None
        self._show()

    @property
    def game(self) -> Battlefield:
        return self.app.home.open_table.table

    @property
    def steps(self) -> tuple[int, ...]:
        return self.record.lines[self.line].steps

    @property
    def index(self) -> int:
        return self.steps[self.number]

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def playing(self) -> bool:
        return self._next_at is not None

    def go(self, number: int, line: int | None = None) -> None:
        self.app.ui.commit()
        self.line = self.line if line is None else line
        self.number, self._next_at = number, None
        self._show()
        if self.tool != TIMELINE:
            self.app.tool.stop()
            self.tool, self.selection = TIMELINE, ()
        self.app.ui.offsets.pop("panel", None)

    def go_to_round(self, wanted: int) -> None:
        """To its first step, or to that of the nearest round in that direction."""
        firsts: dict[int, int] = {}
        for number, index in enumerate(self.steps):
            firsts.setdefault(self.record.steps[index].round, number)
        now = self.moment.step.round
        beyond = [first for first in firsts if (first - now) * (wanted - now) > 0] or [now]
        self.go(firsts[min(beyond, key=lambda first: abs(first - wanted))])

    def play(self) -> None:
        """Starts playing, or pauses. At the end it starts again from the first step."""
        was_playing = self.playing
        self.go(0 if self.number == self.last and not was_playing else self.number)
        if not was_playing:
            self._play_on()

    def edit(self, edit: Edit) -> None:
        """An edit to the user's own table."""
        self.app.home.open_table.do(edit)
        self._follow()

    def tick(self) -> None:
        """Before each frame."""
        self._follow()
        if self.app.dialog or self.app.ui.focus:
            self._next_at = None
        if self._next_at is not None and time.monotonic() >= self._next_at:
            self.go(self.number + 1)
            self._play_on()
        if self._next_at is not None:
            self.app.ui.wake_in(self._next_at - time.monotonic())

    def leave(self) -> None:
        self.app.visit(self.app.home)

    def _play_on(self) -> None:
        step = self.moment.step
        reading = len(say(step.note or "", self.app.language)) / _LETTERS_A_SECOND + 2 * len(step.rulings)
        self._next_at = time.monotonic() + _SECONDS_A_STEP + reading if self.number < self.last else None

    def _follow(self) -> None:
        if self.game.record and self.game.record is not self.record:
            self.record = self.game.record
            self._show()

    def _show(self) -> None:
        self.line = min(self.line, len(self.record.lines) - 1)
        self.number = min(max(self.number, 0), self.last)
        self.moment: Moment = moment(self.record, self.line, self.number)
        name = table_name(self.game, self.app.home.open_table.path)
        shown = Battlefield(name=Name(say(name, "en"), say(name, "ja")), **self.moment.step.position)
        self.open_table = OpenTable(shown)
