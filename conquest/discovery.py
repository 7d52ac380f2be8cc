"""Finding the commands, tools and actions, so that adding one is adding a file."""

from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType


def modules_in(package: str, defining: str) -> list[ModuleType]:
    """The modules in and below the package that define this name, in order of their own names."""
    found = walk_packages(import_module(package).__path__, f"{package}.")
    modules = (import_module(each.name) for each in found)
    return [module for module in modules if hasattr(module, defining)]
