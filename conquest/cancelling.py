"""Cancelling long work, and hearing how far it is, without handing a flag down through every rule."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


class Cancelled(BaseException):
    """Not an `Exception`, so that `except Exception` never swallows a cancellation."""


@dataclass
class Token:
    """Shared by a piece of work and whoever waits for it. The work ends once `deadline` has passed."""

    deadline: float = math.inf
    progress: float = 0.0


current_token: ContextVar[Token | None] = ContextVar("current_token", default=None)


@contextmanager
def cancelled_after(seconds: float) -> Iterator[None]:
    outer = current_token.set(Token(time.monotonic() + seconds))
    try:
        yield
    finally:
        current_token.reset(outer)


def raise_if_cancelled() -> None:
    """Call this in each turn of a loop that can run long."""
    if (token := current_token.get()) and time.monotonic() > token.deadline:
        raise Cancelled


def report_progress(share: float) -> None:
    """As `raise_if_cancelled`, for work that knows the share of it that is done."""
    raise_if_cancelled()
    if token := current_token.get():
        token.progress = share
