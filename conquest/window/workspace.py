"""A table with all that the window knows about it. A lesson has its own, so the user's is never touched."""

from collections.abc import Callable
from dataclasses import dataclass, field

from conquest.game.open_table import OpenTable
from conquest.model import Battlefield, Thing
from conquest.widgets.column import Column
from conquest.window.camera import Camera
from conquest.window.responder import Responder


@dataclass
class Workspace:
    open_table: OpenTable
    tool: str = "arrange"
    camera: Camera = field(default_factory=Camera)
    selection: tuple[str, ...] = ()
    tools: dict[str, Responder] = field(default_factory=dict)
    # The only tools that may be used, and the only things that may be moved. None is no limit.
    allowed_tools: tuple[str, ...] | None = None
    movable: frozenset[str] | None = None
    # Drawn in place of the palette.
    sidebar: Callable[[Column], None] | None = None
    # Hides the tool's report and picture, while the user is to predict them.
    concealed: bool = False
    # What is shown in place of the open table, during a drag.
    preview: Battlefield | None = None

    @property
    def table(self) -> Battlefield:
        return self.preview or self.open_table.table

    def allows(self, tool: str) -> bool:
        return self.allowed_tools is None or tool in self.allowed_tools

    def can_move(self, thing: Thing) -> bool:
        return not thing.locked and (self.movable is None or thing.id in self.movable)
