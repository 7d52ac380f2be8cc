"""A table with all that the window knows about it. A lesson has its own."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from conquest.drawing.view import Bounds, View
from conquest.game.open_table import OpenTable
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Thing
from conquest.widgets.column import Column
from conquest.window.responder import Responder

_ZOOM = (0.4, 1500.0)


class Camera:
    """It keeps the whole table in view, whatever the window's size, until the user pans or zooms."""

    def __init__(self) -> None:
        self.view = View((800, 600), (0, 0), 10)
        self._shown: Bounds | None = None
        self._free = False

    def frame(self, size: tuple[int, int], scale: float, whole: Bounds) -> View:
        self.view = replace(self.view, size=size, scale=scale)
        if not self._free:
            self.view = self.view.fitted(self._shown) if self._shown else self.view.fitted(whole, margin=10)
        return self.view

    def show(self, bounds: Bounds | None = None) -> None:
        """Fill the view with that part of the table, or with all of it."""
        self._shown, self._free = bounds, False

    def flip(self) -> None:
        self.view = replace(self.view, flipped=not self.view.flipped)

    def hold(self, point: Point, pixel: Point) -> None:
        """Pan so that the table's point lies under the pixel."""
        there, centre = self.view.to_table(pixel), self.view.centre
        self.view = replace(
            self.view, centre=(centre[0] + point[0] - there[0], centre[1] + point[1] - there[1])
        )
        self._free = True

    def pan(self, across: float, down: float) -> None:
        self.hold(self.view.to_table((0, 0)), (across, down))

    def zoom(self, factor: float, pixel: Point | None = None) -> None:
        """Zoom about the pixel, or about the middle."""
        pixel = pixel or (self.view.size[0] / 2, self.view.size[1] / 2)
        point = self.view.to_table(pixel)
        self.view = replace(self.view, zoom=min(max(self.view.zoom * factor, _ZOOM[0]), _ZOOM[1]))
        self.hold(point, pixel)


@dataclass
class Workspace:
    open_table: OpenTable
    tool: str = "arrange"
    camera: Camera = field(default_factory=Camera)
    selection: tuple[str, ...] = ()
    tools: dict[str, Responder] = field(default_factory=dict)
    # One of `MODES`. The first screen has none.
    mode: str = "setup"
    # The ids of the regiment that acts, and of its target. They last from one tool to the next.
    actor: str | None = None
    target: str | None = None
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
        """In a game, things are moved by hand only in another mode, so that no drag is taken for a March."""
        if self.table.is_playing and self.mode == "play":
            return False
        return not thing.locked and (self.movable is None or thing.id in self.movable)
