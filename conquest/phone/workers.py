"""Processes for rulings, pictures and photos. In threads they would hold up the window's frames."""

import asyncio
import multiprocessing
import signal
from collections.abc import Callable
from concurrent.futures import Future
from multiprocessing.pool import Pool
from typing import TypeVar

from conquest.model import Message
from conquest.phone.requests import Refused

_T = TypeVar("_T")
# One goes on answering taps while the other locates a photo.
_PROCESSES = 2
_MOST_WAITING = 32
_SECONDS = 60


class Workers:
    def __init__(self) -> None:
        self._pool = _new_pool()
        self._waiting = 0

    async def run(self, work: Callable[..., _T], *arguments: object) -> _T:
        if self._waiting >= _MOST_WAITING:
            raise Refused(429, Message("phone.refused.too_fast"))
        done: Future[_T] = Future()
        done.set_running_or_notify_cancel()
        self._pool.apply_async(work, arguments, callback=done.set_result, error_callback=done.set_exception)
        self._waiting += 1
        # A worker that dies never answers. Work counts until it ends, even if the phone has hung up.
        outcome = asyncio.ensure_future(asyncio.wait_for(asyncio.wrap_future(done), _SECONDS))
        outcome.add_done_callback(self._ended)
        return await asyncio.shield(outcome)

    def close(self) -> None:
        self._pool.terminate()

    def _ended(self, outcome: asyncio.Future[_T]) -> None:
        self._waiting -= 1
        if not outcome.cancelled():
            outcome.exception()  # Or asyncio logs one that no phone waited for.


def _new_pool() -> Pool:
    # A fork would copy the window's threads in mid-step, and keep the port open.
    return multiprocessing.get_context("spawn").Pool(_PROCESSES, _begin)


def _begin() -> None:
    """Ctrl+C is for the parent. The slow imports are done before the first tap."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    import conquest.phone.looks  # noqa: F401
    from conquest.files.teaching.reference import reference

    reference()
