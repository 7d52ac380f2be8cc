"""Edits of hundreds of things, which are worked out off the window's thread."""

from collections.abc import Callable
from typing import TypeVar

from conquest.game.apply import apply
from conquest.model import Battlefield, Message
from conquest.model.edits import Edit, Mirrored
from conquest.report import Tone
from conquest.window.app import App

_E = TypeVar("_E", bound=Edit)
# Edits of more things than this, which is about all that a real table has, go to the background.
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
    before, mirrored = app.open_table.table, app.open_table.mirrored

    def work() -> tuple[_E, Battlefield]:
        edit = make()
        return edit, apply(before, Mirrored(edit) if mirrored else edit)

    def finish(result: tuple[_E, Battlefield]) -> None:
        if app.open_table.table is not before or app.open_table.mirrored != mirrored or app.drag:
            app.tell(Message("waiting.overtaken"), Tone.WARN)
            return
        app.open_table.remember(*result)
        commit(result[0])

    def commit(edit: _E) -> None:
        app.edit(edit, merge)
        then(edit)

    if count <= _MANY:
        commit(make())
    elif app.background.is_running(_EDITING):
        app.tell(Message("waiting.still_editing"), Tone.WARN)
    else:
        app.run_in_background(_EDITING, work, finish)
