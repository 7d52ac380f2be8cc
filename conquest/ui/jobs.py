"""Long work, kept off the window's thread."""

import threading
import time
from collections.abc import Callable
from contextvars import Context
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from conquest.geometry.stopping import is_unwanted
from conquest.messages.notices import listening, notify
from conquest.model import Message, Value

_T = TypeVar("_T")
# The inboxes of the threads that have nothing to do. A thread is used again as it keeps its own indexes of
# the obstacles.
_idle: list[SimpleQueue["Job"]] = []


class Job:
    """The work may set `progress` from 0 to 1, and should give up once `cancelled`, as a ruling does.

    The window stays open for a job that `writes` a file. `afterwards` is called once it has succeeded.
    """

    def __init__(self, label: Value, work: Callable[["Job"], Any], on_done: Callable[[Any], object]) -> None:
        self.label = label
        self.progress = 0.0
        self.cancelled = False
        self.running = True
        self.writes = False
        self.afterwards: Callable[[], object] = lambda: None
        self.on_cancel: Callable[[], object] = lambda: None
        self._notices: list[Message] = []
        self._outcome: Callable[[], object] = lambda: None
        self._work, self._on_done = work, on_done
        self._ended = threading.Event()
        _inbox().put(self)

    def cancel(self) -> None:
        self.cancelled = True
        self.running = False
        self.on_cancel()

    def watch(self, share: float) -> None:
        """For work that takes a progress function: notes the share done, and raises once cancelled."""
        if self.cancelled:
            raise InterruptedError
        self.progress = share

    @property
    def has_ended(self) -> bool:
        """A cancelled job is no longer `running`, but its thread may take a while to notice."""
        return self._ended.is_set()

    def wait(self, seconds: float | None) -> None:
        self._ended.wait(seconds)

    def deliver(self) -> None:
        self.running = False
        for notice in self._notices:
            notify(notice)
        if not self.cancelled:
            self._outcome()
            self.afterwards()

    def _run(self) -> None:
        is_unwanted.set(lambda: self.cancelled)
        try:
            with listening() as self._notices:
                self._outcome = partial(self._on_done, self._work(self))
        except Exception as error:
            self._outcome = partial(_raise, error)


class Jobs:
    def __init__(self) -> None:
        self._jobs: list[Job] = []

    @property
    def running(self) -> list[Job]:
        return [job for job in self._jobs if job.running]

    def start(
        self,
        label: Value,
        work: Callable[[Job], _T],
        on_done: Callable[[_T], object],
        *,
        writes: bool = False,
    ) -> Job:
        """Run `work` in the background. Unless it is cancelled, `on_done` gets its result, in the window's
        thread. The status bar shows the label, the progress and a way to cancel."""
        job = Job(label, work, on_done)
        job.writes = writes
        self._jobs.append(job)
        return job

    def hurry(self, job: Job, seconds: float | None) -> None:
        """Wait so long for the job, and hand it over at once if that is enough."""
        job.wait(seconds)
        if job.has_ended:
            self._jobs.remove(job)
            job.deliver()

    def stop(self, seconds: float) -> None:
        """Cancel all, and wait so long for them to end. Python can crash if it ends under a busy thread."""
        deadline = time.monotonic() + seconds
        for job in self._jobs:
            job.cancel()
        for job in self._jobs:
            job.wait(max(deadline - time.monotonic(), 0))

    def is_running(self, label: Value) -> bool:
        return any(job.label == label for job in self.running)

    def deliver(self) -> None:
        """Hand over what has finished. An error in the work is raised here."""
        for job in [job for job in self._jobs if job.has_ended]:
            self._jobs.remove(job)
            job.deliver()


def _inbox() -> SimpleQueue[Job]:
    if _idle:
        return _idle.pop()
    inbox = SimpleQueue[Job]()
    threading.Thread(target=_serve, args=(inbox,), daemon=True).start()
    return inbox


def _serve(inbox: SimpleQueue[Job]) -> None:
    while True:
        job = inbox.get()
        Context().run(job._run)
        _idle.append(inbox)
        job._ended.set()
        del job


def _raise(error: Exception) -> None:
    raise error
