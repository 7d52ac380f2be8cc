"""The selection's values, to read and change."""

from dataclasses import replace
from functools import partial
from itertools import islice

from conquest.drawing import theme
from conquest.geometry.shapes import Circle, extent
from conquest.model import (
    Battlefield,
    Inches,
    Message,
    Name,
    Piece,
    Regiment,
    Thing,
    Zone,
    edits,
    limits,
)
from conquest.model.objectives import Friend
from conquest.play import transform
from conquest.rulings.garrison.halo import Intrusion, each_intrusion
from conquest.rulings.measures.rules import Gap, edge_gaps
from conquest.rulings.objectives.report import zone_report
from conquest.rulings.objectives.rules import SeizeRuling
from conquest.setup.agreement.report import table_size
from conquest.terms import meaning, profile_figures, term
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.report import draw_reason
from conquest.window.app import App
from conquest.window.editing import resizing
from conquest.window.editing.many import edit_many
from conquest.window.editing.piece_form import draw_piece, shared
from conquest.window.tools.arrange.regiment_form import draw_regiment, draw_regiments
from conquest.window.tools.home import draw_actions

# The table check lists the rest.
_MOST_FLAGS = 10
_MOST_LISTED = 60

_INWARDS = {"left": (1, 0), "right": (-1, 0), "near": (0, 1), "far": (0, -1)}


def draw(app: App, column: Column) -> None:
    things = app.selection
    if not things:
        _overview(app, column)
        return
    column.title(things[0].label if len(things) == 1 else Message("inspector.several", count=len(things)))
    _flags(app, column, {thing.id for thing in things})
    if app.at_home:
        lock = Message("inspector.unlock" if all(thing.locked for thing in things) else "action.lock")
        column.buttons(
            Button(Message("action.duplicate"), partial(app.run, "duplicate"), id="inspector.duplicate"),
            Button(lock, partial(app.run, "lock"), id="inspector.lock"),
            Button(Message("action.delete"), partial(app.run, "delete"), id="inspector.delete"),
        )
    if len(things) == 1 and isinstance(things[0], Zone):
        report = zone_report(SeizeRuling(app.table, things[0]))
        column.text(report.verdict, bold=True)
        column.note(report.summary, theme.WARN)
        for reason in report.reasons:
            draw_reason(column, reason, app.hooks.open_rule)
    if len(things) > 1:
        if app.at_home and not any(thing.locked for thing in things):
            _several(app, column, things)
        column.heading(Message("inspector.selected"))
        for thing in things[:_MOST_LISTED]:
            column.row(
                thing.label,
                on_click=partial(app.select, thing.id),
                ids=(thing.id,),
                id=f"inspector.thing.{thing.id}",
            )
        if len(things) > _MOST_LISTED:
            column.note(Message("inspector.more", count=len(things) - _MOST_LISTED))
    elif things[0].locked:
        column.note(Message("editor.is_locked", name=things[0].label), theme.WARN)
        draw_locked(app, column, things[0])
    elif app.at_home:
        _form(app, column, things[0])
    elif app.workspace.can_move(things[0]):
        _place(app, column, things[0])


def _overview(app: App, column: Column) -> None:
    table = app.table
    if not app.at_home:
        column.text(Message("inspector.move_hint"))
        _flags(app, column, set(table.things))
        return
    column.text(Message("inspector.nothing"))
    _flags(app, column, set(table.things))
    column.heading(Message("inspector.table"))
    column.row(Message("settings.table_size"), table_size(table))
    column.row(Message("term.terrain"), len(table.terrain))
    column.row(Message("term.regiments"), len(table.regiments))
    column.gap(2)
    draw_actions(app, column, "settings", "cupboard", "club_open", "club_save")
    column.heading(Message("inspector.real"))
    draw_actions(app, column, "photo", "tape", "measure")


def _flags(app: App, column: Column, ids: set[str]) -> None:
    for intrusion in app.background.fresh("flags", _intrusions_of, app.table, ids) or ():
        draw_reason(column, intrusion.reason, app.hooks.open_rule)


def _intrusions_of(table: Battlefield, ids: set[str]) -> list[Intrusion]:
    concerned = (one for one in each_intrusion(table) if not ids.isdisjoint((one.regiment, one.piece)))
    return list(islice(concerned, _MOST_FLAGS))


def _form(app: App, column: Column, thing: Thing) -> None:
    def rename(text: str) -> None:
        _put(app, replace(thing, name=Name.plain(text.strip()) if text.strip() else None))

    column.field(Message("inspector.name"), thing.label.of(app.language), rename)
    if isinstance(thing, Piece | Zone):
        _extent(app, column, thing)
    if isinstance(thing, Piece):
        draw_piece(app, column, thing)
    elif isinstance(thing, Regiment):
        draw_regiment(app, column, thing)
    else:
        column.note(Message("objective.friendly_to"))
        friends = {friend: Message(f"friend.{friend}") for friend in Friend}
        chosen = Friend(app.table.friend_of(thing) or Friend.NOBODY)
        column.choice(
            "objective.friendly", friends, chosen, lambda one: _put(app, replace(thing, friendly=one))
        )
    _place(app, column, thing)
    if isinstance(thing, Piece):
        column.gap(2)
        column.buttons(
            *(
                Button(Message(f"action.{name}"), partial(app.run, name), id=f"inspector.{name}")
                for name in ("reshape", "save_preset")
            )
        )


def _several(app: App, column: Column, things: tuple[Thing, ...]) -> None:
    """What they have in common. Each keeps its own place."""
    pieces = [thing for thing in things if isinstance(thing, Piece)]
    regiments = [thing for thing in things if isinstance(thing, Regiment)]
    if len(sized := [thing for thing in things if isinstance(thing, Piece | Zone)]) == len(things):
        _extent(app, column, *sized)
    if len(pieces) == len(things):
        draw_piece(app, column, *pieces)
    if len(regiments) == len(things):
        draw_regiments(app, column, regiments)
    if not any(isinstance(thing, Zone) or thing.at is None for thing in things):
        _facing(app, column, *things)


def _facing(app: App, column: Column, *things: Thing) -> None:
    def face(degrees: float) -> None:
        _put(app, *(transform.faced(app.table, thing, degrees) for thing in things))

    facing = shared(map(transform.facing_of, things))
    column.number(Message("inspector.facing"), facing, face, (-720, 720), step=15, length=False)


def _place(app: App, column: Column, thing: Thing) -> None:
    """By the gaps to the two nearest edges, which a tape can check."""
    if (at := thing.at) is None:
        return
    column.heading(Message("inspector.place"))

    def set_gap(gap: Gap, length: float) -> None:
        (x, y), more = _INWARDS[str(gap.to)], length - gap.span.length
        _put(app, transform.placed(thing, (at[0] + x * more, at[1] + y * more)))

    def set_at(axis: str, value: float) -> None:
        _put(app, transform.placed(thing, (value, at[1]) if axis == "x" else (at[0], value)))

    for gap in edge_gaps(app.table, app.table.outline(thing)):
        label = Message("inspector.gap", edge=Message(f"place.edge.{gap.to}"))
        axis = "x" if gap.to in ("left", "right") else "y"
        column.number(
            label,
            round(gap.span.length, 2),
            partial(set_gap, gap),
            limits.COORDINATE,
            step=0.5,
            id=f"inspector.gap.{axis}",
        )
    if not isinstance(thing, Zone):
        _facing(app, column, thing)
    if isinstance(thing, Piece | Regiment) and thing.error:
        set_error = partial(_set_error, app, thing)
        column.number(
            Message("inspector.error"),
            thing.error,
            set_error,
            limits.ERROR,
            step=0.05,
            on_clear=partial(set_error, 0.0),
        )
    if column.details(Message("inspector.coordinates")):
        for axis, value in zip("xy", at, strict=True):
            column.number(
                Message(f"inspector.{axis}"), value, partial(set_at, axis), limits.COORDINATE, step=0.5
            )
        column.note(Message("inspector.id", id=thing.id))


def _set_error(app: App, thing: Piece | Regiment, error: float) -> None:
    _put(app, replace(thing, error=error))


def _extent(app: App, column: Column, *things: Piece | Zone) -> None:
    shapes = [resizing.shape_of(thing) for thing in things]
    are_round = all(isinstance(shape, Circle) for shape in shapes)

    def resize(side: int, new: float) -> None:
        resized = []
        for thing, shape in zip(things, shapes, strict=True):
            sides = [
                new if isinstance(shape, Circle) or n == side else old for n, old in enumerate(extent(shape))
            ]
            resized.append(resizing.with_extent(thing, *sides))
        _put(app, *resized)

    for side, name in enumerate(["diameter"] if are_round else ["width", "depth"]):
        length = shared(round(extent(shape)[side], 6) for shape in shapes)
        column.number(Message(f"inspector.{name}"), length, partial(resize, side), resizing.SIDE, step=0.5)


def _put(app: App, *things: Thing) -> None:
    edit_many(app, len(things), partial(edits.Place, things))


def draw_locked(app: App, column: Column, thing: Thing) -> None:
    if isinstance(thing, Piece):
        _piece(app, column, thing)
    elif isinstance(thing, Regiment):
        _regiment(app, column, thing)
    elif isinstance(thing, Zone):
        column.row(Message("term.zone"), Message("sheet.across", diameter=Inches(thing.diameter)))


def _piece(app: App, column: Column, piece: Piece) -> None:
    column.row(Message("term.size"), piece.size)
    if piece.keywords:
        column.heading(Message("term.keywords"))
    for keyword in piece.keywords_in_order:
        column.row(term(keyword), meaning(keyword))
    if piece.garrison:
        column.heading(Message("term.garrison"))
        column.row(Message("term.garrison_defense"), piece.garrison.defense)
        column.row(Message("term.capacity"), piece.garrison.capacity)
    if occupier := app.table.occupier(piece.id):
        column.row(Message("inspector.held_by"), occupier.label)


def _regiment(app: App, column: Column, regiment: Regiment) -> None:
    column.row(term(regiment.profile.type), term(regiment.profile.class_))
    values = {"stands": regiment.stands, "files": regiment.files, **profile_figures(app.table, regiment)}
    for name, value in values.items():
        column.row(Message(f"term.{name}"), value)

    for character in regiment.characters:
        column.row(Message("character.title"), character.name)
    for rule in regiment.profile.special_rules:
        column.row(str(rule), rule.meaning, theme.MUTED)
