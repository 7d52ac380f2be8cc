"""`functools.cached_property` as it is from Python 3.12 on."""

import functools
from typing import TYPE_CHECKING, Any, TypeVar

_T = TypeVar("_T")


class cached_property(functools.cached_property[_T]):  # noqa: TID251
    """It takes no lock, so two threads may both work a value out. The first to finish sets it.

    Python 3.11 has one lock for all instances, and two properties that read each other then deadlock.
    """

    if not TYPE_CHECKING:  # The base class's signature says more.

        def __get__(self, instance: Any, owner: Any = None) -> Any:
            if instance is None:
                return self
            return instance.__dict__.setdefault(self.attrname, self.func(instance))
