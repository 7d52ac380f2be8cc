"""The one way to work off the window's thread. Workers get frozen values, and return finished ones."""

import threading
import time
from collections.abc import Callable, Hashable
from concurrent import futures
from contextvars import Context
from typing import Any, Generic, TypeVar, TypeVarTuple

from conquest.cancelling import Cancelled, Token, current_token
from conquest.i18n.problems import listening, notify
from conquest.model import Message, Value

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")
_WORKING = Message("waiting.job")


class Task(Generic[_T]):
    """One piece of work. The status bar shows its `label`, if it has one, and a way to cancel it.

    The window stays open for a task that `writes` a file. `afterwards` is called once it has succeeded.
    """

    def __init__(self, executor: futures.Executor, label: Value, work: Callable[[], _T]) -> None:
        self.label, self.token = label, Token()
        self.writes = self.cancelled = False
        self.afterwards: Callable[[], object] = lambda: None
        self.on_cancel: Callable[[], object] = lambda: None
        self._notices: list[Message] = []
        self.future = executor.submit(Context().run, self._run, work)

    @property
    def is_running(self) -> bool:
        return not (self.cancelled or self.future.done())

    def cancel(self) -> None:
        self.cancelled, self.token.deadline = True, 0
        self.on_cancel()

    def pass_on_notices(self) -> None:
        for notice in self._notices:
            notify(notice)

    def _run(self, work: Callable[[], _T]) -> _T:
        current_token.set(self.token)
        with listening() as self._notices:
            return work()


class _Latest:
    """The outcome for the newest key: a function and its arguments. The last stays until that is ready."""

    def __init__(self, start: Callable[[Callable[[], Any]], Task[Any]]) -> None:
        self.task: Task[Any] | None = None
        self.outcome: futures.Future[Any] | None = None
        # The user has cancelled the work for the newest key.
        self.is_stopped = False
        self.requested_at = 0.0
        self._start = start
        self._wanted: tuple[Any, ...] = ()
        self._working_on: tuple[Any, ...] = ()
        self._finished: tuple[Any, ...] = ()

    @property
    def is_fresh(self) -> bool:
        return self._finished == self._wanted

    def request(self, key: tuple[Any, ...]) -> None:
        if key != self._wanted:
            self.withdraw()
            self._wanted, self.requested_at = key, time.monotonic()

    def withdraw(self) -> None:
        """Gives up the work in hand, and keeps the last outcome."""
        self._wanted, self.is_stopped = self._finished, False
        if self.task:
            self.task.token.deadline = 0

    def collect(self) -> None:
        if (task := self.task) and task.cancelled and self._working_on == self._wanted:
            self.is_stopped = True
        if task and task.future.done():
            self.task = None
            if not (task.cancelled or isinstance(task.future.exception(), Cancelled)):
                was_withdrawn = self.is_fresh
                self.outcome, self._finished = task.future, self._working_on
                self._wanted = self._finished if was_withdrawn else self._wanted

    def advance(self) -> None:
        """Only one task runs at a time, so a function may keep a cache of its own."""
        self.collect()
        if not (self.task or self.is_fresh or self.is_stopped):
            function, *arguments = self._working_on = self._wanted
            self.task = self._start(lambda: function(*arguments))

    def resume(self) -> None:
        self.is_stopped, self._working_on = False, ()


class Background:
    """Plain tasks are `run`. What a frame shows is asked for on every frame, by `latest` or `fresh`."""

    def __init__(self) -> None:
        # Seconds that one frame waits for results in all. Most come sooner, and are never seen to be missing.
        self.frame_budget, self.drag_budget = 0.06, 0.0
        # How often, in this frame, `latest` has given a result for older arguments.
        self.stale_results = 0
        # Set whenever a task ends, to wake the window.
        self.has_news = threading.Event()
        self._executor = futures.ThreadPoolExecutor(16)
        self._tasks: dict[Task[Any], Callable[[Any], object]] = {}
        self._slots: dict[Hashable, _Latest] = {}
        self._asked: set[Hashable] = set()
        self._budget = self._budget_left = 0.0
        self._went_without = False

    def run(
        self, label: Value, work: Callable[[], _T], then: Callable[[_T], object], *, writes: bool = False
    ) -> Task[_T]:
        """Unless the task is cancelled, `then` gets its result in the window's thread."""
        task = self._start(label, work)
        task.writes, self._tasks[task] = writes, then
        return task

    def wait_for(self, task: Task[Any]) -> None:
        """Delivers the task at once if it ends within a frame's budget."""
        if futures.wait([task.future], self.frame_budget).done:
            self._deliver(task)

    def deliver(self) -> None:
        """Hands over what has finished. An error in the work is raised here."""
        self.has_news.clear()
        for task in [task for task in self._tasks if task.future.done()]:
            self._deliver(task)

    def latest(
        self,
        slot: Hashable,
        function: Callable[[*_Arguments], _T],
        *arguments: *_Arguments,
        label: Value = _WORKING,
    ) -> _T | None:
        """What the function returns or raises. Until that is ready, its last result in this slot, or None."""
        latest = self._request(slot, (function, *arguments), label)
        if latest.outcome is None or (not latest.is_fresh and latest.outcome.exception()):
            return None
        self.stale_results += not latest.is_fresh
        result: _T = latest.outcome.result()
        return result

    def fresh(
        self,
        slot: Hashable,
        function: Callable[[*_Arguments], _T],
        *arguments: *_Arguments,
        label: Value = _WORKING,
    ) -> _T | None:
        """As `latest`, but never a result for other arguments."""
        latest = self._request(slot, (function, *arguments), label)
        return latest.outcome.result() if latest.outcome and latest.is_fresh else None

    def last(self, slot: Hashable) -> Any:
        """The slot's last result, or None, without asking for a new one."""
        self._asked.add(slot)
        self._went_without = True
        if latest := self._slots.get(slot):
            latest.collect()
        return latest.outcome.result() if latest and latest.outcome else None

    def withdraw_requests(self) -> None:
        for slot in self._slots.values():
            slot.withdraw()

    def advance(self) -> bool:
        """Starts the work that has been asked for. True while any of it is unfinished."""
        for slot in self._slots.values():
            slot.advance()
        return not all(slot.is_fresh or slot.is_stopped for slot in self._slots.values())

    def begin_frame(self, in_drag: bool) -> None:
        self._budget = self._budget_left = self.drag_budget if in_drag else self.frame_budget
        self.stale_results, self._went_without = 0, False

    def end_frame(self) -> None:
        """Drops what the frame did not ask for, and starts what it did not wait for."""
        for slot in self._slots.keys() - self._asked:
            if task := self._slots.pop(slot).task:
                task.cancel()
        self._asked = set()
        self.advance()

    @property
    def running(self) -> list[Task[Any]]:
        """The tasks that have not been cancelled, and whose results the window has yet to take."""
        tasks = (*self._tasks, *(slot.task for slot in self._slots.values()))
        return [task for task in tasks if task and not task.cancelled]

    def is_running(self, label: Value) -> bool:
        return any(task.label == label for task in self.running)

    @property
    def is_complete(self) -> bool:
        """Whether the frame has had all that it asked for, up to date."""
        return not self._went_without

    @property
    def is_stopped(self) -> bool:
        return any(slot.is_stopped for slot in self._slots.values())

    def resume(self) -> None:
        """Starts again on what the user cancelled."""
        for slot in self._slots.values():
            if slot.is_stopped:
                slot.resume()

    def close(self) -> None:
        for task in self.running:
            task.cancel()
        self._executor.shutdown(cancel_futures=True)

    def _request(self, slot: Hashable, key: tuple[Any, ...], label: Value) -> _Latest:
        self._asked.add(slot)
        if slot not in self._slots:
            self._slots[slot] = _Latest(lambda work: self._start(label, work))
        latest = self._slots[slot]
        latest.collect()
        latest.request(key)
        while not (latest.is_fresh or latest.is_stopped):
            began = time.monotonic()
            # Work that has proved slow holds up no more frames.
            if (wait := min(self._budget_left, latest.requested_at + self._budget - began)) <= 0:
                break
            latest.advance()
            futures.wait([latest.task.future] if latest.task else [], wait)
            self._budget_left -= time.monotonic() - began
            latest.collect()
        self._went_without |= not (latest.is_fresh or latest.is_stopped)
        return latest

    def _start(self, label: Value, work: Callable[[], _T]) -> Task[_T]:
        task = Task(self._executor, label, work)
        task.future.add_done_callback(lambda _: self.has_news.set())
        return task

    def _deliver(self, task: Task[Any]) -> None:
        then = self._tasks.pop(task, None)
        task.pass_on_notices()
        if then and not task.cancelled:
            then(task.future.result())
            task.afterwards()
