"""What can be done to the selected things."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from conquest.cancelling import raise_if_cancelled
from conquest.game.apply import check_room
from conquest.game.turns.allowed import refusal
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Message, Piece, Regiment, Thing, edits
from conquest.model.game import ActionKind
from conquest.play import transform
from conquest.play.picking import thing_at
from conquest.report import Tone
from conquest.setup.fair.mirror import stem_of
from conquest.setup.new_things import renamed
from conquest.window.app import App
from conquest.window.editing.many import edit_many
from conquest.window.pointer import Pointer

_BESIDE = (2.0, -2.0)


def click(app: App, pointer: Pointer) -> None:
    """Select what is there. With Shift, add it or take it out."""
    thing = thing_at(app.table, pointer.at, pointer.reach / 2)
    chosen = [] if thing is None else [thing.id]
    if pointer.shift:
        before = app.workspace.selection
        chosen = [id_ for id_ in (*before, *chosen) if (id_ in before) != (id_ in chosen)]
    app.select(*chosen)


def changeable(app: App) -> list[Thing]:
    """The selected things that are not locked. The user is told of any that are."""
    if held := [thing for thing in app.selection if not app.workspace.can_move(thing)]:
        app.tell(_why_held(app, held[0]), Tone.WARN)
    return [thing for thing in app.selection if app.workspace.can_move(thing)]


def _why_held(app: App, thing: Thing) -> Message:
    if thing.locked or not app.in_game:
        return Message("editor.is_locked" if thing.locked else "editor.is_fixed", name=thing.label)
    reason = refusal(app.table, thing, ActionKind.MARCH) if isinstance(thing, Regiment) else None
    return reason.message if reason else Message("game.in_setup", name=thing.label)


def turn(app: App, degrees: float) -> None:
    def turning() -> edits.Place:
        return edits.Place(tuple(transform.turned(things, transform.pivot(table, things), degrees)))

    table = app.table
    if not app.drag and (things := changeable(app)):
        edit_many(app, len(things), turning, ("turn", app.workspace.selection))


def nudge(app: App, by: Point) -> None:
    things, merge = changeable(app), ("nudge", app.workspace.selection)
    edit_many(app, len(things), lambda: edits.Place(tuple(transform.shifted(things, by))), merge)


def delete(app: App) -> None:
    ids = tuple(thing.id for thing in changeable(app))
    edit_many(app, len(ids), partial(edits.Delete, ids))


def toggle_lock(app: App) -> None:
    ids, locked = tuple(thing.id for thing in app.selection), all(thing.locked for thing in app.selection)
    edit_many(app, len(ids), partial(edits.Lock, ids, not locked))


def copy(app: App) -> None:
    app.clipboard = _lifted(app.table, app.selection)


def paste(app: App) -> None:
    """At the pointer if it is over the table."""
    _add_copies(app, app.clipboard, app.pointer.at if app.pointer else None)


def duplicate(app: App) -> None:
    _add_copies(app, _lifted(app.table, app.selection), None)


def _lifted(table: Battlefield, things: Sequence[Thing]) -> Battlefield:
    """A table of just these things. An occupier taken without its garrison stands on its own."""
    ids = {None, *(thing.id for thing in things)}
    return Battlefield(stand_mm=table.stand_mm).put(
        *(
            table.turned_out(thing) if isinstance(thing, Regiment) and thing.garrison not in ids else thing
            for thing in things
        )
    )


def _add_copies(app: App, source: Battlefield, at: Point | None) -> None:
    def select(edit: edits.Place) -> None:
        app.select(*(thing.id for thing in edit.things))

    check_room(app.table, source)
    edit_many(app, len(source.things), partial(_copies, app.table, source, at), then=select)


def _copies(table: Battlefield, source: Battlefield, at: Point | None) -> edits.Place:
    things = list(source.things.values())
    things = transform.centred(source, things, at) if at else transform.shifted(things, _BESIDE)
    new_ids: dict[str, str] = {}
    # Terrain comes before regiments, so an occupier's garrison already has its new id.
    for thing in things:
        raise_if_cancelled()
        new_ids[thing.id] = table.free_id(stem_of(thing.id))
        thing = replace(thing, id=new_ids[thing.id], locked=False)
        if isinstance(thing, Piece):
            thing = replace(thing, twin=None)
        elif isinstance(thing, Regiment):
            thing = renamed(table, thing, replace(thing, garrison=new_ids.get(thing.garrison or "")))
        table = table.put(thing)
    return edits.Place(tuple(map(table.thing, new_ids.values())))
