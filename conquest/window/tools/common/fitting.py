"""What the photo and the tape share: a thing set down by two corners, and how well it fits them."""

from collections.abc import Callable

from conquest.drawing import theme
from conquest.drawing.primitives import Area, Label, Picture, Stroke
from conquest.drawing.things import regiment_picture
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Inches, Message, Piece, Regiment, edits
from conquest.play.transform import placed
from conquest.positions.taping import Taped
from conquest.widgets.column import Column
from conquest.window.app import App

LETTERS = "AB"


def subject(app: App) -> Regiment | Piece | None:
    """The one selected thing that has corners to measure to. An occupier stands for its piece."""
    thing = app.selection[0] if len(app.selection) == 1 else None
    if isinstance(thing, Regiment) and thing.garrison:
        thing = app.table.piece(thing.garrison)
    return thing if isinstance(thing, Regiment | Piece) else None


def set_down(app: App, fit: Taped) -> None:
    app.edit(edits.Place((placed(fit.thing, fit.thing.at or (0, 0), fit.thing.facing),), measured=True))
    app.select(fit.thing.id)


def ghost(table: Battlefield, fit: Taped) -> Picture:
    thing = fit.thing
    stands = (
        regiment_picture(table.formation(thing), thing.side, thing.profile.type, opacity=120)
        if isinstance(thing, Regiment)
        else []
    )
    tone = theme.WARN if fit.warnings else theme.GOOD
    return [*stands, Area(table.outline(thing), theme.faded(tone, 30), Stroke(tone, dashed=True))]


def lettered(points: tuple[Point, Point]) -> Picture:
    pairs = zip(LETTERS, points, strict=True)
    return [Label(point, letter, theme.BACKDROP, theme.WHITE, bold=True) for letter, point in pairs]


def draw_fit(column: Column, fit: Taped, use_files: Callable[[int], object]) -> None:
    for warning in fit.warnings:
        column.text(Message("tape.warning", text=warning), theme.WARN)
    if not fit.warnings:
        column.text(
            Message("tape.agrees", measured=Inches(fit.measured), known=Inches(fit.known)), theme.GOOD
        )
    if files := fit.files:
        column.button(Message("tape.use_files", files=files), lambda: use_files(files))
