"""What is drawn, dragged or turned to match a photograph gets an error too."""

import math
from dataclasses import replace

import shapely

from conquest.model import Piece, Regiment, Thing, edits
from conquest.positions.photo.accuracy import traced_error
from conquest.window.app import App
from conquest.window.editing.snapping import ANGLE, GRID
from conquest.window.tools.photo.loader import TRACING_TOOLS, PhotoLoader


def with_errors(app: App, loader: PhotoLoader, edit: edits.Edit) -> edits.Edit:
    if not isinstance(edit, edits.Place) or edit.measured:
        return edit
    return replace(edit, things=tuple(_traced(app, loader, thing) for thing in edit.things))


def _traced(app: App, loader: PhotoLoader, thing: Thing) -> Thing:
    if not isinstance(thing, Piece | Regiment) or thing.at is None:
        return thing
    was, outline = app.table.things.get(thing.id), app.table.outline(thing)
    if isinstance(was, Piece | Regiment) and _place(was) == _place(thing):
        return thing
    # The eye is taken to be half as good as a click under the magnifier.
    slip = 2 * loader.slip()
    if app.preferences.snap_grid:
        slip += GRID / math.sqrt(2)
    if app.preferences.snap_angle and was and thing.facing != getattr(was, "facing", None):
        slip += shapely.minimum_bounding_radius(outline) * math.radians(ANGLE / 2)
    error = traced_error(loader.layers, app.table, thing, slip)
    # Elsewhere a drag may have nothing to do with the photograph, so it cannot make a thing surer.
    is_measured = error and app.workspace.tool in TRACING_TOOLS
    return replace(thing, error=error if is_measured else max(error, thing.error))


def _place(thing: Piece | Regiment) -> object:
    return thing.at, thing.facing, isinstance(thing, Piece) and thing.shape
