"""Processes for rulings, pictures and photos. In threads they would hold up the window's frames."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from conquest.model import Message
from conquest.phone.requests import Refused

_T = TypeVar("_T")
# Two, so that one goes on answering taps while the other locates a photo.
_PROCESSES = 2
_MOST_WAITING = 32
_SECONDS = 60


class Workers:
    def __init__(self) -> None:
        self._pool = _new_pool()
        self._waiting: dict[Hashable, asyncio.Task[Any]] = {}

    async def run(self, work: Callable[..., _T], *arguments: Hashable) -> _T:
        """Work goes on if its phone hangs up, so a phone that asks again waits for the same answer."""
        key = work, arguments
        if key not in self._waiting:
            if len(self._waiting) >= _MOST_WAITING:
                raise Refused(429, Message("phone.refused.too_fast"))
            self._waiting[key] = asyncio.create_task(self._outcome(work, arguments))
            self._waiting[key].add_done_callback(lambda _: self._ended(key))
        outcome: _T = await asyncio.shield(self._waiting[key])
        return outcome

    def close(self) -> None:
        self._pool.shutdown()

    async def _outcome(self, work: Callable[..., _T], arguments: tuple[Hashable, ...]) -> _T:
        # A worker that dies breaks the whole pool, and other phones' work with it, so try once more.
        with suppress(BrokenExecutor):
            return await self._attempt(work, arguments)
        return await self._attempt(work, arguments)

    async def _attempt(self, work: Callable[..., _T], arguments: tuple[Hashable, ...]) -> _T:
        pool = self._pool
        try:
            return await asyncio.wait_for(asyncio.wrap_future(pool.submit(work, *arguments)), _SECONDS)
        except (BrokenExecutor, TimeoutError):
            if self._pool is pool:
                self._pool = _new_pool()
                pool.shutdown(wait=False)
            raise

    def _ended(self, key: Hashable) -> None:
        if not (task := self._waiting.pop(key)).cancelled():
            task.exception()  # Or asyncio logs one that no phone waited for.


class _Pool(ProcessPoolExecutor):
    """Its workers end even in the middle of a task, when it shuts down or this process dies."""

    def __init__(self) -> None:
        # A fork would copy the window's threads in mid-step, and keep the port open.
        context = multiprocessing.get_context("spawn")
        their_end, self._lifeline = context.Pipe(duplex=False)
        super().__init__(_PROCESSES, context, _begin, (their_end,))
        # The pool starts a worker only when there is work, so give each a trifle now.
        for _ in range(_PROCESSES):
            self.submit(int)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._lifeline.close()
        super().shutdown(wait, cancel_futures=cancel_futures)


def _new_pool() -> Executor:
    return _Pool()


def _begin(lifeline: Any) -> None:
    """Ctrl+C is for the parent. The slow imports are done before the first tap."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_when_cut, args=(lifeline,), daemon=True).start()
    import conquest.phone.frames  # noqa: F401
    from conquest.teaching.reference import reference

    reference()


def _end_when_cut(lifeline: Any) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
