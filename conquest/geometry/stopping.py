"""Giving up a long search from outside, without handing a flag down through every rule."""

from collections.abc import Callable
from contextvars import ContextVar

# Set by whoever runs a search on behalf of someone who may stop waiting for it.
is_unwanted: ContextVar[Callable[[], bool]] = ContextVar("is_unwanted", default=lambda: False)


def stop_if_unwanted() -> None:
    """For each turn of a loop that can run long."""
    if is_unwanted.get()():
        raise InterruptedError
