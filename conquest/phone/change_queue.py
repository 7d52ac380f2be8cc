"""The one way from the phones to the table. It knows nothing of the network.

The server's thread reads `state` and calls `ask`. All else is for the thread that owns the table.
"""

import pickle
from collections.abc import Callable, Collection
from concurrent.futures import Future
from dataclasses import dataclass, replace
from queue import SimpleQueue
from typing import assert_never

from conquest.files.user.allowed_photos import without_photos
from conquest.files.yaml.spellings import fold
from conquest.game.open_table import OpenTable
from conquest.model import Battlefield, Message, Side, Value, edits
from conquest.model.game import Phase
from conquest.phone.requests import (
    Accept,
    Decided,
    Located,
    PhoneChange,
    Player,
    Refused,
    Undo,
)
from conquest.play.deeds import Deed
from conquest.setup.agreement.fingerprint import fingerprint
from conquest.setup.agreement.rules import standing

Remarks = tuple[Message, ...]
# A phone that is further behind than so many revisions must look again before it changes anything.
_MOST_REVISIONS = 200


@dataclass(frozen=True)
class Done:
    """A phone's change: who made it, in words, and the table that it left."""

    player: Player
    words: Message
    table: Battlefield

    @property
    def news(self) -> Message:
        return Message("phone.news", who=self.player.label, deed=self.words)


@dataclass(frozen=True)
class State:
    """What the phones are shown. `revision` goes up when the table changes, and `version` when anything does.

    `packed` is the table, pickled for the workers. `accepted` are those who wait for their opponent.
    `undo` and `redo` are what their player, and nobody else, may take back and make again.
    """

    version: int
    revision: int
    table: Battlefield
    packed: bytes
    view_only: bool = False
    news: Value = ""
    undo: Done | None = None
    redo: Done | None = None
    accepted: tuple[Player, ...] = ()


class ChangeQueue:
    """`wake` is called from the server's thread, to have `step` called soon.

    `on_change` hears what a phone has done to the table, before any phone does. A `Message` that it returns
    is added to the news. The photos that are `withheld` never reach a phone.
    """

    def __init__(
        self,
        work: OpenTable,
        wake: Callable[[], object],
        on_change: Callable[[Message], object],
        withheld: Collection[str] = (),
    ) -> None:
        self.wake, self._on_change, self.withheld = wake, on_change, withheld
        self.on_state: Callable[[], object] = lambda: None
        table = without_photos(work.table, withheld)
        self.state = State(0, 0, table, _packed(table))
        self._work, self._seen = work, work.revision
        self._asked: SimpleQueue[tuple[Player, PhoneChange, Future[Remarks]]] = SimpleQueue()
        self._done: list[Done] = []
        self._undone: list[Done] = []
        self._accepted_code = ""
        # For each recent revision, who made it, or None for the host, and the ids of what it changed.
        self._changed: dict[int, tuple[Player | None, set[str]]] = {}
        self._acting: Player | None = None
        # The revision at which a game came to its present decision. An older tap was meant for another.
        self._asking_since = 0

    def ask(self, player: Player, change: PhoneChange) -> Future[Remarks]:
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
                self._work, self._done = work, []
            self._undone = []
            self._table_changed(Message("phone.news.host"))
        while not self._asked.empty():
            player, change, answer = self._asked.get()
            if answer.set_running_or_notify_cancel():
                self._acting = player
                try:
                    answer.set_result(self._carry_out(player, change, busy))
                except Exception as error:
                    answer.set_exception(error)
                self._acting = None

    def set_view_only(self, view_only: bool) -> None:
        self._publish(replace(self.state, view_only=view_only))

    def tell(self, news: Message) -> None:
        self._publish(replace(self.state, news=news))

    def check_may_change(self) -> None:
        if self.state.view_only:
            raise Refused(403, Message("phone.refused.view_only"))

    def _carry_out(self, player: Player, change: PhoneChange, busy: bool) -> Remarks:
        self.check_may_change()
        if busy:
            raise Refused(409, Message("phone.refused.host_busy"))
        if isinstance(change, Undo) and change.revision != self.state.revision:
            raise Refused(409, Message("phone.refused.stale"))
        match change:
            case Decided():
                self._check_untouched(player, change)
                return self._do(player, change.deed)
            case Undo():
                return self._undo(player) if change.kind == "undo" else self._redo(player)
            case Accept(kind="withdraw"):
                waiting = tuple(other for other in self.state.accepted if not other.is_same(player))
                if waiting != self.state.accepted:
                    news = Message("phone.news.withdrew", who=player.label)
                    self._publish(replace(self.state, accepted=waiting, news=news))
                return ()
            case Accept():
                return self._accept(player, change)
            case Located():
                return self._add_photo(player, change)
        assert_never(change)

    def _check_untouched(self, player: Player, change: Decided) -> None:
        """Two changes conflict only if they are by different people, and touch the same thing."""
        is_recent = max(self.state.revision - _MOST_REVISIONS, 0) <= change.revision <= self.state.revision
        if not is_recent or change.game != self._work.table.game:
            raise Refused(409, Message("phone.refused.stale"))
        if change.deed.decides and change.revision < self._asking_since:
            raise Refused(409, Message("phone.refused.stale"))
        for revision in range(change.revision + 1, self.state.revision + 1):
            author, ids = self._changed[revision]
            if not (author and author.is_same(player)) and ids.intersection(change.deed.touches):
                raise Refused(409, Message("phone.refused.stale"))

    def _do(self, player: Player, deed: Deed) -> Remarks:
        if self._changes(deed.edit):
            self._done.append(done := Done(player, deed.words, self._work.table))
            self._announce(done.news)
        return deed.remarks

    def _add_photo(self, player: Player, located: Located) -> Remarks:
        """Locating a photo takes seconds, so it is refused only if the table's own photo changed
        meanwhile."""
        now, was = (
            photo and replace(photo, opacity=1) for photo in (self._work.table.photo, located.reference)
        )
        if now != was:
            raise Refused(409, Message("phone.refused.stale"))
        edit = edits.AddCloseUp(located.photo) if was else edits.SetPhoto(located.photo)
        return self._do(player, Deed(edit, Message("phone.deed.photo")))

    def _undo(self, player: Player) -> Remarks:
        deed = _own(self.state.undo, player)
        self._work.undo()
        self._undone.append(deed)
        self._announce(Message("phone.news.undone", who=player.label, deed=deed.words))
        return ()

    def _redo(self, player: Player) -> Remarks:
        deed = _own(self.state.redo, player)
        self._work.redo()
        self._undone.pop()
        self._announce(deed.news)
        return ()

    def _accept(self, player: Player, accept: Accept) -> Remarks:
        code = fingerprint(self._work.table)
        if accept.fingerprint != code:
            raise Refused(409, Message("phone.refused.terrain_changed"))
        _check_may_accept(self._work.table, player)
        # One phone cannot accept for both sides.
        others = [e for e in self.state.accepted if e.side != player.side and e.phone != player.phone]
        if others:
            red, blue = (player, others[0]) if player.side is Side.RED else (others[0], player)
            self.state = replace(self.state, accepted=())
            # Agreeing is not noted as a `Done`, as neither player may undo it alone.
            if self._changes(edits.Agree(red.name, blue.name, on_phones=True)):
                self._announce(Message("phone.news.agreed", red=red.label, blue=blue.label))
        else:
            self._accepted_code = code
            news = Message("phone.news.accepted", who=player.label)
            self._publish(replace(self.state, accepted=(player,), news=news))
        return ()

    def _changes(self, edit: edits.Edit) -> bool:
        """Makes the edit, and says whether it made any difference."""
        self._work.do(edit)
        if self._work.revision == self._seen:
            self._publish(self.state)
            return False
        self._undone = []
        return True

    def _announce(self, news: Message) -> None:
        try:
            if isinstance(more := self._on_change(news), Message):
                news = Message("phone.news.and", news=news, more=more)
        finally:
            self._table_changed(news)

    def _table_changed(self, news: Message) -> None:
        table, state = without_photos(self._work.table, self.withheld), self.state
        self._seen = self._work.revision
        self._changed[state.revision + 1] = self._acting, _differing(state.table, table)
        self._changed.pop(state.revision + 1 - _MOST_REVISIONS, None)
        if table.game != state.table.game and not (_is_for_both(table) and _is_for_both(state.table)):
            self._asking_since = state.revision + 1
        still_accepted = state.accepted and fingerprint(table) == self._accepted_code
        self._publish(
            replace(
                state,
                revision=state.revision + 1,
                table=table,
                packed=_packed(table),
                news=news,
                undo=next((deed for deed in reversed(self._done) if deed.table is self._work.table), None),
                redo=self._undone[-1] if self._undone else None,
                accepted=state.accepted if still_accepted else (),
            )
        )

    def _publish(self, state: State) -> None:
        self.state = replace(state, version=state.version + 1)
        self.on_state()


def _differing(before: Battlefield, after: Battlefield) -> set[str]:
    """The ids of the things, on the table or in the tray, that are not as they were."""
    old, new = ({**table.things, **table.waiting} for table in (before, after))
    return {id_ for id_ in old if old[id_] != new.get(id_)}


def _is_for_both(table: Battlefield) -> bool:
    """Both sides choose their arrivals, and stack their cards, at the same time."""
    game = table.game
    return game is not None and not game.due and game.phase in (Phase.REINFORCEMENTS, Phase.COMMAND)


def _own(deed: Done | None, player: Player) -> Done:
    if deed is None or not deed.player.is_same(player):
        raise Refused(409, Message("phone.refused.not_yours"))
    return deed


def _check_may_accept(table: Battlefield, player: Player) -> None:
    """An agreement that holds needs no more. If the terrain has changed, only its players can renew it."""
    if (agreement := table.agreement) is None:
        return
    name = agreement.red if player.side is Side.RED else agreement.blue
    if standing(table).holds:
        raise Refused(409, Message("phone.refused.agreed"))
    if name and fold(name) != fold(player.name):
        raise Refused(409, Message("phone.refused.not_party", name=name, side=Message(f"side.{player.side}")))


def _packed(table: Battlefield) -> bytes:
    """The table pickled for the workers, without its record, which no ruling needs."""
    return pickle.dumps(replace(table, record=None))
