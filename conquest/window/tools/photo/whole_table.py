"""The first step with a photograph: clicks along the table's edges, or on the corners of a rectangle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from conquest.drawing import theme
from conquest.drawing.primitives import Line, Picture, Stroke
from conquest.drawing.raster import Raster
from conquest.geometry.plane import Point
from conquest.model import BadInput, Inches, Message, Photo, Value, edits, limits
from conquest.model.notes import Edge, EdgeClick
from conquest.positions.photo.accuracy import by_edges, usual_error
from conquest.positions.photo.edges import CLICKING_ORDER, FEWEST_CLICKS, seen_from
from conquest.positions.photo.mapping import mapping_of
from conquest.report import Tone
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.tools.photo.loader import on_plane
from conquest.window.tools.photo.marking import Marking, grid_over, ringed

_CORNERS = tuple(
    Message(f"photo.corner.{name}") for name in ("near_left", "near_right", "far_right", "far_left")
)
_RECTANGLE_SIDE = (1.0, limits.TABLE_SIDE[1])
# Inches of error at which more clicks are worth asking for.
_LOOSE = 1.0
_WAYS = ("edges", "table", "other")


class WholeTableStep(Marking):
    """What is clicked goes by the `_way`: the table's edges, its corners, or those of another rectangle."""

    name = "photo"

    def __init__(
        self,
        app: App,
        path: str,
        raster: Raster,
        focal: float | None,
        earlier: Photo | None,
        leave: Callable[[], object],
    ) -> None:
        super().__init__(app, raster, leave)
        self._path, self._focal = path, focal or (earlier.focal if earlier else None)
        self._way, self._size, self._at = "edges", app.table.size, (0.0, 0.0)
        self._opacity = earlier.opacity if earlier else Photo.opacity
        # The edge that the camera stood at. From there, the edge of each click, and that of the next.
        self._stood, self._edges, self._edge = Edge.NEAR, list[Edge](), CLICKING_ORDER[0]
        if earlier and earlier.edges:
            self.pixels += [click.pixel for click in earlier.edges]
            self._edges += [click.edge for click in earlier.edges]
        elif earlier:
            self.pixels += earlier.corners
            self._way = "table" if (earlier.size, earlier.at) == (self._size, self._at) else "other"
            self._size, self._at = earlier.size, earlier.at
        self.slips |= dict.fromkeys(self.pixels, (earlier and earlier.slip) or 0.0)

    def hint(self) -> Value:
        count = len(self.pixels)
        if self._way == "edges" and not isinstance(self._placed(), Photo):
            return Message("edges.click", edge=Message(f"edges.{self._edge}"))
        if self._way != "edges" and count < 4:
            return Message("photo.click_corner", corner=_CORNERS[count], number=count + 1)
        return Message("photo.adjust")

    def panel(self, column: Column) -> None:
        placed = self._placed()
        column.title(Message("photo.corners_title"))
        is_faulty = isinstance(placed, Message)
        column.prompt(
            placed if isinstance(placed, Message) else self.hint(), theme.BAD if is_faulty else theme.GOOD
        )
        column.radio(
            "photo.way", {way: Message(f"photo.way.{way}") for way in _WAYS}, self._way, self._choose
        )
        if self._way == "edges":
            self._draw_edges(column)
        else:
            column.note(Message("photo.corners_note"))
        self._draw_size(column)
        if isinstance(placed, Photo) and placed.edges:
            error = self.app.background.latest("edges", usual_error, placed, self.photo_size, self._size) or 0
            key = "edges.within" if error < _LOOSE else "edges.within.loose"
            column.note(Message(key, error=Inches(error)), theme.MUTED if error < _LOOSE else theme.WARN)
        column.gap()
        column.button(
            Message("photo.straighten"), self.finish if isinstance(placed, Photo) else None, primary=True
        )
        if self._way != "edges":
            rename = self._rename if len(self.pixels) == 4 else None
            column.button(Message("photo.rename"), rename, tip=Message("photo.rename.tip"))
        column.buttons(
            Button(Message("points.back"), self.take_back if self.pixels else None),
            Button(Message("button.cancel"), self.cancel),
        )

    def add(self, pixel: Point) -> None:
        if len(self.pixels) >= (limits.EDGE_CLICKS if self._way == "edges" else 4):
            return
        self.pixels.append(pixel)
        self._edges.append(self._edge)
        if self._edges.count(self._edge) == 2:
            self._edge = next((edge for edge in CLICKING_ORDER if edge not in self._edges), self._edge)

    def take_back(self) -> None:
        super().take_back()
        if self._edges:
            self._edge = self._edges.pop()

    def finish(self) -> None:
        if isinstance(placed := self._placed(), Message):
            raise BadInput(placed)
        if placed:
            had = self.app.table.close_ups
            self.app.edit(edits.Several((edits.SetPhoto(placed), edits.Resize(self._table_size()))))
            if had and not self.app.table.close_ups:
                self.app.tell(Message("locate.dropped"), Tone.WARN)
            self.leave()

    def marks(self) -> Picture:
        placed, picture = self._placed(), Picture()
        tone = theme.BAD if isinstance(placed, Message) else theme.GOOD
        if isinstance(placed, Photo):
            mapping = mapping_of(placed, self.photo_size)
            picture += grid_over(mapping, mapping.seen(self._table_size()), self._size, self._at)
        names = [Message(f"edges.{edge}") for edge in self._edges] if self._way == "edges" else _CORNERS
        if self._way != "edges":
            ring = self.pixels + self.pixels[: len(self.pixels) // 4]
            picture.append(Line(tuple(map(on_plane, ring)), Stroke(tone, 1.5)))
        for pixel, name in zip(self.pixels, names, strict=False):
            picture += ringed(self.app, on_plane(pixel), name, tone)
        return picture

    def _draw_edges(self, column: Column) -> None:
        column.heading(Message("edges.which"))
        names = {edge: Message(f"edges.{edge}") for edge in CLICKING_ORDER}
        column.choice("edges.edge", names, self._edge, partial(setattr, self, "_edge"))
        column.note(Message("edges.note"))
        column.heading(Message("page.stood"))
        places = {edge: Message(f"tape.edge.{edge}") for edge in (Edge.NEAR, Edge.FAR, Edge.LEFT, Edge.RIGHT)}
        column.choice("edges.stood", places, self._stood, partial(setattr, self, "_stood"), per_row=2)

    def _draw_size(self, column: Column) -> None:
        sides = _RECTANGLE_SIDE if self._way == "other" else limits.TABLE_SIDE
        column.pair(
            Message("photo.size"), self._size, partial(setattr, self, "_size"), sides, id="photo.size"
        )
        if self._way == "other":
            column.note(Message("photo.where"))
            x, y = self._at
            column.number(
                Message("tape.from.left"), x, lambda new: setattr(self, "_at", (new, y)), limits.COORDINATE
            )
            column.number(
                Message("tape.from.near"), y, lambda new: setattr(self, "_at", (x, new)), limits.COORDINATE
            )

    def _choose(self, way: str) -> None:
        if (way == "edges") != (self._way == "edges"):
            self.pixels, self._edges, self._edge = [], [], CLICKING_ORDER[0]
        if way != "other" and self._way == "other":
            self._size, self._at = self.app.table.size, (0.0, 0.0)
        self._way = way

    def _rename(self) -> None:
        self.pixels.append(self.pixels.pop(0))

    def _table_size(self) -> Point:
        return self.app.table.size if self._way == "other" else self._size

    def _placed(self) -> Photo | Message | None:
        """Or else why the clicks place nothing. None until there are enough."""
        try:
            photo = self._by_edges() if self._way == "edges" else self._by_corners()
        except BadInput as error:
            return error.messages[0]
        return photo and replace(photo, opacity=self._opacity)

    def _by_edges(self) -> Photo | None:
        if len(self.pixels) < FEWEST_CLICKS:
            return None
        clicks = seen_from(self._stood, map(EdgeClick, self._edges, self.pixels))
        fitting = self._path, self.photo_size, self._focal, clicks, self._size, self.slip
        return self.app.background.fresh(self, by_edges, *fitting)

    def _by_corners(self) -> Photo | None:
        if len(self.pixels) < 4:
            return None
        a, b, c, d = self.pixels
        photo = Photo(
            self._path, (a, b, c, d), self._size, self._at, slip=self.slip or None, focal=self._focal
        )
        mapping_of(photo, self.photo_size).seen(self._table_size())
        return photo
