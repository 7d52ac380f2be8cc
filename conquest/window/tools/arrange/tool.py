"""Arrange: select, move, turn, resize and inspect."""

import shapely

from conquest.drawing import theme
from conquest.drawing.primitives import Area, Picture, Stroke
from conquest.model import Zone
from conquest.play.picking import thing_at
from conquest.widgets.column import Column
from conquest.window.editing import grabs, resizing
from conquest.window.editing.carrying import Carry
from conquest.window.pointer import Drag, Pointer
from conquest.window.tool import Tool
from conquest.window.tools.arrange import inspector


class Arrange(Tool):
    name = "arrange"
    lays_out = True

    def panel(self, column: Column) -> None:
        inspector.draw(self.app, column)

    def on_press(self, pointer: Pointer) -> Drag | None:
        app = self.app
        return (
            resizing.grab_corner(app, pointer)
            or grabs.grab(app, pointer, lift_occupiers=True)
            or _Box(self, pointer)
        )

    def guides(self) -> Picture:
        app = self.app
        picture = super().guides() + ([] if isinstance(app.drag, Carry) else resizing.corner_guides(app))
        if (
            app.pointer
            and not app.drag
            and (thing := thing_at(app.table, app.pointer.at, app.pointer.reach / 2))
        ):
            picture.append(Area(app.table.outline(thing), stroke=Stroke(theme.faded(theme.WHITE, 130))))
        return picture


class _Box(Drag):
    """Selects all that it touches. A zone must be wholly inside, or it would come with whatever is on it."""

    def __init__(self, tool: Tool, start: Pointer) -> None:
        self._app, self._start = tool.app, start.at
        self._already_selected = tool.app.workspace.selection if start.shift else ()
        self._box = shapely.Polygon()

    def move(self, pointer: Pointer) -> None:
        table = self._app.table
        self._box = shapely.box(*shapely.MultiPoint([self._start, pointer.at]).bounds)
        self._app.select(
            *self._already_selected,
            *(
                thing.id
                for thing in table.things.values()
                if (self._box.contains if isinstance(thing, Zone) else self._box.intersects)(
                    table.outline(thing)
                )
            ),
        )

    def picture(self) -> Picture:
        return [Area(self._box, theme.faded(theme.WHITE, 28), Stroke(theme.WHITE, 1, dashed=True))]
