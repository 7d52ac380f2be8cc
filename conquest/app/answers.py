"""Rulings and other slow answers: asked for on every frame, and worked out once, off the window's thread."""

import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import Context, ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

from conquest.geometry.stopping import is_unwanted, stop_if_unwanted
from conquest.model import Message
from conquest.ui.jobs import Job, Jobs

_T = TypeVar("_T")
_WORKING = Message("waiting.job")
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
    job: Job | None
    answer: Future[Any]
    was_quick: bool

    @property
    def is_stopped(self) -> bool:
        return bool(self.job and self.job.cancelled and not self.answer.done())


class Answers:
    """An answer is kept, or its job left running, for as long as every frame asks for it."""

    def __init__(self, jobs: Jobs) -> None:
        # Seconds that one frame waits in all. Most answers come sooner, and so are never seen to be missing.
        self.patience = 0.06
        self._jobs = jobs
        self._waited = 0.0
        self._on_the_spot = False
        # What a drag has just outrun. To wait for it at the next position would only stutter.
        self._outrun: set[Hashable] = set()
        self._questions: dict[tuple[int, Hashable], _Question] = {}
        self._asked: set[tuple[int, Hashable]] = set()

    @property
    def are_complete(self) -> bool:
        return all(each.answer.done() or each.is_stopped for each in self._questions.values())

    @property
    def are_stopped(self) -> bool:
        return any(each.is_stopped for each in self._questions.values())

    def get(
        self,
        subject: object,
        key: Hashable,
        work: Callable[[], _T],
        *,
        wait: bool = False,
        label: Message = _WORKING,
    ) -> _T:
        """What the work returns or raises, for this very `subject` and this key. Raises `NotYet` if that is
        slow in coming, unless told to `wait`."""
        if _in_a_job.get():
            return work()
        asked = id(subject), key
        self._asked.add(asked)
        if asked not in self._questions:
            stop_if_unwanted()
            answer: Future[_T] = Future()
            job, began = None, time.monotonic()
            deadline = began + (0 if key in self._outrun else self.patience - self._waited)
            if self._on_the_spot and deadline > began:
                Context().run(_work_out_by, deadline, is_unwanted.get(), work, answer)
                stop_if_unwanted()
            if not answer.done():
                job = self._jobs.start(label, lambda _: _work_out(work, answer), lambda _: None)
                self._jobs.hurry(job, None if wait else max(deadline - time.monotonic(), 0))
            self._questions[asked] = _Question(subject, job, answer, time.monotonic() < deadline)
            self._waited += time.monotonic() - began
        question = self._questions[asked]
        if not question.answer.done():
            raise NotYet(question.is_stopped)
        result: _T = question.answer.result()
        return result

    def resume(self) -> None:
        """Start again on what the user stopped."""
        self._questions = {key: each for key, each in self._questions.items() if not each.is_stopped}

    def begin_frame(self, off_screen: bool) -> None:
        """A frame that is itself a job works quick answers out on the spot. Handing each to another thread
        would wake a cold core, and slow the frame."""
        self._on_the_spot = off_screen and all(each.was_quick for each in self._questions.values())

    def end_frame(self) -> None:
        self._outrun = set()
        for subject, key in self._questions.keys() - self._asked:
            question = self._questions.pop((subject, key))
            if question.job and not question.answer.done():
                question.job.cancel()
                self._outrun.add(key)
        self._asked, self._waited, self._on_the_spot = set(), 0.0, False


def _work_out(work: Callable[[], _T], answer: Future[_T]) -> None:
    _in_a_job.set(True)
    try:
        answer.set_result(work())
    except InterruptedError:
        raise
    except Exception as error:
        answer.set_exception(error)


def _work_out_by(
    deadline: float, given_up: Callable[[], bool], work: Callable[[], _T], answer: Future[_T]
) -> None:
    is_unwanted.set(lambda: given_up() or time.monotonic() > deadline)
    with suppress(InterruptedError):
        _work_out(work, answer)
