"""A locked thing's values, to read. Agreed terrain is locked, and is looked up all through the game."""

from conquest.drawing import theme
from conquest.model import Inches, Message, Piece, Regiment, Thing, Zone
from conquest.terms import meaning, profile_figures, term
from conquest.widgets.column import Column
from conquest.window.app import App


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
        column.row(str(rule), rule.entry.meaning, theme.MUTED)
