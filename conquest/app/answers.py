"""Rulings and other slow answers: asked for on every frame, and worked out once, off the window's thread."""

import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

from conquest.model import Value
from conquest.ui.jobs import Job, Jobs

_T = TypeVar("_T")
_in_a_job = ContextVar("in_a_job", default=False)


class NotYet(Exception):
    """The answer is still being worked out, unless the user `stopped` that. The window leaves out whatever
    asked for it, so it never shows a verdict on an older position."""

    def __init__(self, stopped: bool) -> None:
        self.stopped = stopped


def if_ready(ask: Callable[[], _T]) -> _T | None:
    try:
        return ask()
    except NotYet:
        return None


@dataclass(frozen=True)
class _Question:
    # Held so that nothing else can get its `id`.
    subject: object
    job: Job
    answer: Future[Any]


class Answers:
    """An answer is kept, or its job left running, for as long as every frame asks for it."""

    def __init__(self, jobs: Jobs) -> None:
        # Seconds that one frame waits in all. Most answers come sooner, and so are never seen to be missing.
        self.patience = 0.06
        self._jobs = jobs
        self._waited = 0.0
        # What a drag has just outrun. To wait for it at the next position would only stutter.
        self._outrun: set[Hashable] = set()
        self._questions: dict[tuple[int, Hashable], _Question] = {}
        self._asked: set[tuple[int, Hashable]] = set()

    @property
    def are_complete(self) -> bool:
        return all(each.answer.done() or each.job.cancelled for each in self._questions.values())

    @property
    def are_stopped(self) -> bool:
        return any(each.job.cancelled and not each.answer.done() for each in self._questions.values())

    def get(
        self, label: Value, subject: object, key: Hashable, work: Callable[[], _T], *, wait: bool = False
    ) -> _T:
        """What the work returns or raises, for this very `subject` and this key. Raises `NotYet` if that is
        slow in coming, unless told to `wait`."""
        if _in_a_job.get():
            return work()
        asked = id(subject), key
        self._asked.add(asked)
        if asked not in self._questions:
            answer: Future[_T] = Future()
            job = self._jobs.start(label, lambda _: _work_out(work, answer), lambda _: None)
            self._questions[asked] = _Question(subject, job, answer)
            began = time.monotonic()
            left = 0 if key in self._outrun else max(self.patience - self._waited, 0)
            self._jobs.hurry(job, None if wait else left)
            self._waited += time.monotonic() - began
        question = self._questions[asked]
        if not question.answer.done():
            raise NotYet(question.job.cancelled)
        result: _T = question.answer.result()
        return result

    def resume(self) -> None:
        """Start again on what the user stopped."""
        self._questions = {key: each for key, each in self._questions.items() if not each.job.cancelled}

    def end_frame(self) -> None:
        self._outrun = set()
        for subject, key in self._questions.keys() - self._asked:
            question = self._questions.pop((subject, key))
            if not question.answer.done():
                question.job.cancel()
                self._outrun.add(key)
        self._asked, self._waited = set(), 0.0


def _work_out(work: Callable[[], _T], answer: Future[_T]) -> None:
    _in_a_job.set(True)
    try:
        answer.set_result(work())
    except InterruptedError:
        raise
    except Exception as error:
        answer.set_exception(error)
