"""The club's cupboard: its pieces, how many it has of each, and their true sizes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.files.user.club import keep_club, own_club
from conquest.geometry.shapes import Circle, Ellipse, Polygon, Rectangle, Shape, extent, resized
from conquest.model import Message, Name, Piece, limits
from conquest.model.terrain import Cupboard
from conquest.rendering.screen.thumbnails import thumbnail
from conquest.setup.cupboard import added
from conquest.setup.sheet.words import piece_extent
from conquest.terms import piece_values
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog, Prompt
from conquest.window.app import App
from conquest.window.dialogs.pick import Pick
from conquest.window.editing.piece_form import draw_values

_PICTURE, _COUNT = 36, 112
_SIDE = (0.25, 100.0)


def keep_cupboard(app: App, cupboard: Cupboard) -> None:
    keep_club(replace(own_club(), cupboard=cupboard))
    app.cupboard = cupboard


class CupboardForm(Dialog):
    """Each change is kept at once."""

    title = Message("cupboard.title")
    width = 900

    def __init__(self, app: App) -> None:
        self._app = app
        self._open_id = next((preset.id for preset in reversed(list(app.cupboard))), "")

    def head(self, column: Column) -> None:
        # Fixed once there is a list, so that its buttons keep still.
        self.height = 640 if self._app.cupboard else None
        column.text(Message("cupboard.about" if self._app.cupboard else "cupboard.empty"))

    def body(self, column: Column) -> None:
        with column.split(2, 26) as (listed, form):
            listed.width, form.x, form.width = listed.width + 80, form.x + 80, form.width - 80
            # The form stays in view while a long list scrolls.
            form.y += column.ui.offsets.get("dialog.CupboardForm", 0)
            for preset, owned in self._app.cupboard.items():
                self._draw_row(listed, preset, owned)
                if preset.id == self._open_id:
                    self._draw_form(form, preset)

    def buttons(self) -> Sequence[Button]:
        app = self._app
        tracing, saving = (
            Button(app.actions[name].label, partial(app.run, name))
            for name in ("trace_cupboard", "club_save")
        )
        return [Button(Message("cupboard.add"), self._ask_kind), tracing, saving, *super().buttons()]

    def _draw_row(self, column: Column, preset: Piece, owned: int) -> None:
        pen, rect = column.pen, FRect(column.x, column.y, column.width, _PICTURE)
        pen.image(thumbnail(preset, round(_PICTURE * pen.scale)), (rect.x + _PICTURE / 2, rect.centery - 2))
        name = Column(column.ui, rect.x + _PICTURE + 8, rect.y, rect.width - _PICTURE - _COUNT - 16)
        name.row(
            preset.label,
            piece_extent(preset),
            theme.MUTED,
            on_click=partial(setattr, self, "_open_id", preset.id),
            selected=preset.id == self._open_id,
            id=f"cupboard.piece.{preset.id}",
        )
        Column(column.ui, rect.right - _COUNT / 0.62, rect.y + 1, _COUNT / 0.62).count(
            "", owned, partial(self._put, preset), limits.OWNED, id=f"cupboard.count.{preset.id}"
        )
        column.y = max(name.y, rect.bottom + 2)

    def _draw_form(self, column: Column, preset: Piece) -> None:
        def change(changed: Piece) -> None:
            self._put(changed, self._app.cupboard[preset])

        def reshape(shape: Shape) -> None:
            is_circle = isinstance(shape, Ellipse) and shape.width == shape.depth
            change(replace(preset, shape=Circle(extent(shape)[0]) if is_circle else shape))

        def rename(text: str) -> None:
            if text.strip() not in ("", name):
                change(replace(preset, name=Name.plain(text.strip())))

        name, shape = preset.label.of(self._app.language), preset.shape
        width, depth = extent(shape)
        column.field(Message("inspector.name"), name, rename, id="cupboard.name")
        for key, side, stretched in (
            ("width", width, lambda new: resized(shape, new, depth)),
            ("depth", depth, lambda new: resized(shape, width, new)),
        ):
            column.number(
                Message(f"inspector.{key}"),
                round(side, 2),
                partial(lambda make, new: reshape(make(new)), stretched),
                _SIDE,
                step=0.25,
                id=f"cupboard.{key}",
            )
        # A traced outline would be lost.
        if not isinstance(shape, Polygon):
            shapes = {"box": Rectangle(width, depth), "round": resized(Circle(1), width, depth)}
            column.choice(
                "cupboard.shape",
                {key: Message(f"cupboard.shape.{key}") for key in shapes},
                "round" if isinstance(shape, Circle | Ellipse) else "box",
                lambda key: reshape(shapes[key]),
            )
        draw_values(self._app, column, (preset,), lambda changed: change(changed(preset)))
        column.gap()
        column.button(Message("cupboard.remove"), partial(self._ask_to_remove, preset))

    def _put(self, preset: Piece, owned: int) -> None:
        entries = {other.id: (other, count) for other, count in self._app.cupboard.items()}
        keep_cupboard(self._app, dict((entries | {preset.id: (preset, owned)}).values()))
        self._open_id = preset.id

    def _ask_kind(self) -> None:
        def add(kind: Piece) -> None:
            self._put(added(self._app.cupboard, kind), 1)

        options = [
            Button(kind.label, partial(add, kind), tip=piece_values(kind), id=f"cupboard.kind.{id_}")
            for id_, kind in self._app.presets.pieces.items()
        ]
        self._app.show(Pick(Message("cupboard.kind"), options))

    def _ask_to_remove(self, preset: Piece) -> None:
        rest = {other: count for other, count in self._app.cupboard.items() if other != preset}
        remove = Button(Message("action.delete"), partial(keep_cupboard, self._app, rest), primary=True)
        self._app.show(Prompt(self.title, Message("cupboard.remove.ask", name=preset.label), remove))
