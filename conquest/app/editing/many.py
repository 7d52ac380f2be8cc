"""Edits of hundreds of things, which are worked out off the window's thread."""

from collections.abc import Callable
from typing import TypeVar

from conquest.app.app import App
from conquest.model import Message
from conquest.model.edits import Edit
from conquest.text import Tone

_E = TypeVar("_E", bound=Edit)
# About all that a real table has.
_MANY = 50
_EDITING = Message("waiting.editing")


def edit_many(
    app: App,
    count: int,
    make: Callable[[], _E],
    merge: object = None,
    then: Callable[[_E], object] = lambda _: None,
) -> None:
    """`app.edit(make())` for `count` things, and `then`. `make` must not touch the window."""
    open_table, before = app.open_table, app.open_table.table

    def prepare() -> _E:
        open_table.preview(edit := make())
        return edit

    def finish(edit: _E) -> None:
        if app.open_table.table is before and not (count > _MANY and app.drag):
            app.edit(edit, merge)
            then(edit)
        else:
            app.tell(Message("waiting.overtaken"), Tone.WARN)

    if count <= _MANY:
        finish(make())
    elif app.jobs.is_running(_EDITING):
        app.tell(Message("waiting.still_editing"), Tone.WARN)
    else:
        app.soon(_EDITING, prepare, finish)
