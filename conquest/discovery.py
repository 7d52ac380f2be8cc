"""Finding the commands, tools and actions, so that adding one is adding a file."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType


def modules_in(package: str) -> list[ModuleType]:
    """Every module of the package, imported, in order of name."""
    found = iter_modules(import_module(package).__path__)
    return [import_module(f"{package}.{module.name}") for module in found]
