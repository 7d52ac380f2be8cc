"""The one way from the phones to the table. It knows nothing of the network.

The server's thread reads `state` and calls `ask`. All else is for the thread that owns the table.
"""

import pickle
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from queue import SimpleQueue
from typing import assert_never

from conquest.game.open_table import OpenTable
from conquest.model import Battlefield, Message, Side, Value, edits
from conquest.phone.placing import Placing, dragged, traced
from conquest.phone.requests import Accept, Change, Drag, Located, Player, Refused, Traced, Undo
from conquest.setup.fingerprint import fingerprint

Remarks = tuple[Message, ...]


@dataclass(frozen=True)
class State:
    """What the phones are shown. `revision` goes up when the table changes, and `version` when anything does.

    `packed` is the table, pickled for the workers. `accepted` are those who wait for their opponent.
    """

    version: int
    revision: int
    table: Battlefield
    packed: bytes
    view_only: bool = False
    news: Value = ""
    can_undo: bool = False
    accepted: tuple[Player, ...] = ()


class Referee:
    """`wake` is called from the server's thread, to have `step` called soon.

    `on_change` hears what a phone has done to the table, before any phone does.
    """

    def __init__(
        self, work: OpenTable, wake: Callable[[], object], on_change: Callable[[Message], object]
    ) -> None:
        self.wake, self._on_change = wake, on_change
        self.on_state: Callable[[], object] = lambda: None
        self.state = State(0, 0, work.table, _packed(work.table))
        self._work, self._seen = work, work.revision
        self._asked: SimpleQueue[tuple[Player, Change, Future[Remarks]]] = SimpleQueue()
        # The table after each change from a phone, and what that was. Only these may a phone undo.
        self._made: list[tuple[Battlefield, Message]] = []
        self._accepted_code = ""

    def ask(self, player: Player, change: Change) -> Future[Remarks]:
        answer: Future[Remarks] = Future()
        self._asked.put((player, change, answer))
        self.wake()
        return answer

    def step(self, work: OpenTable, *, busy: bool = False) -> None:
        """Shows the phones what has become of the table, then makes or refuses their changes.

        The host is `busy` in the middle of a drag, whose end would wipe a phone's change out.
        """
        if work is not self._work or work.revision != self._seen:
            if work is not self._work:
                self._work, self._made = work, []
            self._table_changed(Message("phone.news.host"))
        while not self._asked.empty():
            player, change, answer = self._asked.get()
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(self._carry_out(player, change, busy))
                except Exception as error:
                    answer.set_exception(error)

    def set_view_only(self, view_only: bool) -> None:
        self._publish(replace(self.state, view_only=view_only))

    def check_may_change(self) -> None:
        if self.state.view_only:
            raise Refused(403, Message("phone.refused.view_only"))

    def _carry_out(self, player: Player, change: Change, busy: bool) -> Remarks:
        self.check_may_change()
        if busy:
            raise Refused(409, Message("phone.refused.host_busy"))
        if isinstance(change, Drag | Traced | Undo) and change.revision != self.state.revision:
            raise Refused(409, Message("phone.refused.stale"))
        match change:
            case Drag():
                return self._place(player, dragged(self._work.table, change))
            case Traced():
                return self._place(player, traced(self._work.table, change))
            case Undo():
                return self._undo(player)
            case Accept():
                return self._accept(player, change)
            case Located():
                return self._add_photo(player, change)
        assert_never(change)

    def _place(self, player: Player, placing: Placing) -> Remarks:
        self._do(placing.edit, Message("phone.news", who=player.label, deed=placing.deed))
        return placing.warnings

    def _add_photo(self, player: Player, photo: Located) -> Remarks:
        """It takes seconds to locate, and only a change to the reference meanwhile makes it stale."""
        now = self._work.table.photo
        if now is None or replace(now, opacity=photo.reference.opacity) != photo.reference:
            raise Refused(409, Message("phone.refused.stale"))
        return self._place(player, Placing(edits.AddCloseUp(photo.close_up), Message("phone.deed.photo")))

    def _undo(self, player: Player) -> Remarks:
        if (last := self._last_made()) is None:
            raise Refused(409, Message("phone.refused.not_a_phones"))
        self._work.undo()
        self._announce(Message("phone.news.undone", who=player.label, news=last))
        return ()

    def _accept(self, player: Player, accept: Accept) -> Remarks:
        code = fingerprint(self._work.table)
        if accept.fingerprint != code:
            raise Refused(409, Message("phone.refused.terrain_changed"))
        # One phone cannot accept for both sides.
        others = [e for e in self.state.accepted if e.side != player.side and e.phone != player.phone]
        if others:
            red, blue = (player, others[0]) if player.side is Side.RED else (others[0], player)
            self.state = replace(self.state, accepted=())
            news = Message("phone.news.agreed", red=red.label, blue=blue.label)
            self._do(edits.Agree(red.name, blue.name, on_phones=True), news)
        else:
            self._accepted_code = code
            self._publish(replace(self.state, accepted=(player,)))
        return ()

    def _do(self, edit: edits.Edit, news: Message) -> None:
        self._work.do(edit)
        if self._work.revision == self._seen:
            self._publish(self.state)
            return
        self._made.append((self._work.table, news))
        self._announce(news)

    def _announce(self, news: Message) -> None:
        try:
            self._on_change(news)
        finally:
            self._table_changed(news)

    def _last_made(self) -> Message | None:
        return next((news for table, news in reversed(self._made) if table is self._work.table), None)

    def _table_changed(self, news: Message) -> None:
        table, state = self._work.table, self.state
        self._seen = self._work.revision
        still_accepted = state.accepted and fingerprint(table) == self._accepted_code
        self._publish(
            replace(
                state,
                revision=state.revision + 1,
                table=table,
                packed=_packed(table),
                news=news,
                can_undo=self._last_made() is not None,
                accepted=state.accepted if still_accepted else (),
            )
        )

    def _publish(self, state: State) -> None:
        self.state = replace(state, version=state.version + 1)
        self.on_state()


def _packed(table: Battlefield) -> bytes:
    """Without the record, which no ruling needs."""
    return pickle.dumps(replace(table, record=None))
