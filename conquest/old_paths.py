"""Import paths that an earlier release published, and where each is now. The source uses none of them."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

_MOVED = {
    "app.action": "app.app",
    "files.document": "files.yaml.reading",
    "files.lessons": "files.teaching.lessons",
    "files.scenarios": "files.table.scenarios",
    "picture.canvas": "picture.screen.canvas",
    "picture.export": "picture.paper.export",
    "picture.measures": "picture.overlays.measures",
    "picture.pdf": "picture.paper.pdf",
    "picture.sheet": "picture.paper.sheet",
    "picture.sight": "picture.overlays.sight",
    "rules.agreement": "setup.agreement",
    "rules.balance": "setup.balance",
    "rules.fight": "rules.garrison.fight",
    "rules.fingerprint": "setup.fingerprint",
    "rules.generator": "setup.generator",
    "rules.layout": "setup.check",
    "rules.lessons": "teaching.lessons",
    "rules.mirror": "setup.mirror",
    "rules.practice": "teaching.practice",
    "rules.scenarios": "setup.scenarios",
    "rules.setting_out": "setup.setting_out",
    "rules.visible_area": "rules.sight.visible_area",
    "text.catalogue": "messages.catalogue",
    "text.measures": "text.reports.measures",
    "text.sight": "text.reports.sight",
}
MOVED = {f"conquest.{old}": f"conquest.{new}" for old, new in _MOVED.items()}


class OldPaths(MetaPathFinder, Loader):
    """Makes an old path the very module that took its place. Nothing is imported until it is asked for."""

    def find_spec(
        self, fullname: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])
