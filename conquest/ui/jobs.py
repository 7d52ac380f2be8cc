"""Long work, kept off the window's thread."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from conquest.model import Value

_T = TypeVar("_T")


class Job:
    """The work may set `progress` from 0 to 1, and should give up once `cancelled`.

    The window stays open for a job that `writes` a file. `afterwards` is called once it has succeeded.
    """

    def __init__(self, label: Value, work: Callable[["Job"], Any], on_done: Callable[[Any], object]) -> None:
        self.label = label
        self.progress = 0.0
        self.cancelled = False
        self.running = True
        self.writes = False
        self.afterwards: Callable[[], object] = lambda: None
        self._outcome: Callable[[], object] = lambda: None
        self._thread = threading.Thread(target=self._run, args=(work, on_done), daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        self.cancelled = True
        self.running = False

    def watch(self, share: float) -> None:
        """For work that takes a progress function: notes the share done, and raises once cancelled."""
        if self.cancelled:
            raise InterruptedError
        self.progress = share

    @property
    def has_ended(self) -> bool:
        """A cancelled job is no longer `running`, but its thread may take a while to notice."""
        return not self._thread.is_alive()

    def deliver(self) -> None:
        self.running = False
        if not self.cancelled:
            self._outcome()
            self.afterwards()

    def _run(self, work: Callable[["Job"], Any], on_done: Callable[[Any], object]) -> None:
        try:
            self._outcome = partial(on_done, work(self))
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

    def deliver(self) -> None:
        """Hand over what has finished. An error in the work is raised here."""
        for job in [job for job in self._jobs if job.has_ended]:
            self._jobs.remove(job)
            job.deliver()


def _raise(error: Exception) -> None:
    raise error
