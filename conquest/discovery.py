"""Finding the commands, tools and actions, so that adding one is adding a file."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType
from typing import Any


def modules_in(package: str, defining: str) -> list[ModuleType]:
    """The modules in and below the package that define this name, in order of their own names."""
    return list(_that_define(defining, _paths(package)))


def find(package: str, defining: str, name: str) -> Any:
    """The `TOOL` or `COMMAND` of this name, or None.

    The file or folder that is called after it is tried first, so as a rule no other is imported.
    """
    stem = name.replace("-", "_")
    likely_first = sorted(_paths(package), key=lambda path: stem not in path.split("."))
    found = (getattr(module, defining) for module in _that_define(defining, likely_first))
    return next((each for each in found if each.name == name), None)


@cache
def _paths(package: str) -> list[str]:
    return [each.name for each in walk_packages(import_module(package).__path__, f"{package}.")]


def _that_define(defining: str, paths: Iterable[str]) -> Iterator[ModuleType]:
    return (module for module in map(import_module, paths) if hasattr(module, defining))
