"""The Edit menu."""

from collections.abc import Callable
from dataclasses import replace

from conquest import files
from conquest.model import Message, Piece, edits
from conquest.report import Tone
from conquest.window.app import Action, App
from conquest.window.dialogs.cupboard import keep_cupboard
from conquest.window.editing import selection
from conquest.window.tools.outline import Outline


def _selected(app: App) -> bool:
    return bool(app.selection)


def _one_piece(app: App) -> Piece | None:
    match app.selection:
        case [Piece() as piece]:
            return piece
    return None


def _step(app: App, through_history: Callable[[], None]) -> None:
    """What was said of the last edit may no longer be true. An offer still stands."""
    app.workspace.preview = None
    through_history()
    if app.toast and not app.toast.button:
        app.toast = None


def _cut(app: App) -> None:
    selection.copy(app)
    selection.delete(app)


def _select_all(app: App) -> None:
    app.use("arrange")
    app.select(*app.table.things)


def _reshape(app: App) -> None:
    for piece in selection.changeable(app):
        app.use("outline")
        if isinstance(app.tool, Outline):
            app.tool.reshape(piece.id)


def _save_preset(app: App) -> None:
    if piece := _one_piece(app):
        path = files.save_preset(piece, app.cupboard)
        app.read_terrain()
        # With a cupboard, the palette has only what is in it.
        if any(app.cupboard.values()):
            keep_cupboard(app, {**app.cupboard, app.presets.pieces[path.stem]: 1})
            app.edit(edits.Place((replace(piece, preset=path.stem),)))
        app.tell(Message("editor.preset_saved", name=piece.label, path=str(path)), Tone.GOOD)


ACTIONS = (
    Action(
        "undo",
        lambda app: _step(app, app.open_table.undo),
        "edit",
        0,
        ("mod+z",),
        lambda app: app.open_table.can_undo,
        anywhere=True,
    ),
    Action(
        "redo",
        lambda app: _step(app, app.open_table.redo),
        "edit",
        1,
        ("mod+shift+z", "mod+y"),
        lambda app: app.open_table.can_redo,
        anywhere=True,
    ),
    Action("cut", _cut, "edit", 100, ("mod+x",), _selected),
    Action("copy", selection.copy, "edit", 101, ("mod+c",), _selected),
    Action("paste", selection.paste, "edit", 102, ("mod+v",), lambda app: app.clipboard.things),
    Action("duplicate", selection.duplicate, "edit", 103, ("mod+d",), _selected),
    Action("delete", selection.delete, "edit", 104, ("delete", "backspace"), _selected),
    Action("select_all", _select_all, "edit", 200, ("mod+a",)),
    Action(
        "lock",
        selection.toggle_lock,
        "edit",
        201,
        ("l",),
        _selected,
        lambda app: _selected(app) and all(thing.locked for thing in app.selection),
    ),
    Action("reshape", _reshape, "edit", 202, enabled=_one_piece),
    Action("save_preset", _save_preset, "edit", 203, enabled=_one_piece),
)
