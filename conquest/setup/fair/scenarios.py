"""Setting a scenario out on a table of any size."""

from dataclasses import replace
from itertools import count

from conquest.files.table.scenarios import load_scenarios, scenario_files
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Marker, Message, Name, Zone, edits
from conquest.model.objectives import SCENARIO_TABLE, Scenario, Scoring
from conquest.model.terrain import Cupboard
from conquest.setup.cupboard import fitted
from conquest.setup.fair.mirror import with_twins

_ZONE = Name("Zone", "ゾーン")
_MARKER = Name("Marker", "マーカー")


def set_out(table: Battlefield, scenario: Scenario) -> Battlefield:
    """A layout takes the place of the terrain, and a set of objectives that of the zones and markers.
    Locked things stay. Positions are scaled to the table, and sizes are not."""
    if not scenario.is_layout:
        return replace(_with_objectives(table, scenario), scenario=scenario.id, scoring=None)
    table = table.without(*(piece.id for piece in table.terrain if not piece.locked))
    for piece in scenario.terrain:
        piece = replace(piece, id=table.free_id(piece.id), at=_scaled(table, piece.at))
        if not any(kept.outline == piece.outline for kept in table.terrain):
            table = with_twins(table.put(piece), [piece.id])
    return named_after(table, scenario)


def laid_out(
    table: Battlefield, scenario: Scenario, cupboard: Cupboard
) -> tuple[edits.Edit, tuple[Message, ...]]:
    """The edit that sets it out with the nearest pieces owned, and what the players should know of that."""
    if not (scenario.is_layout and any(cupboard.values())):
        return edits.SetScenario(scenario), ()
    laid, missing = fitted(set_out(table, scenario), cupboard)
    notes = [Message("cupboard.fitted")]
    notes += [Message("cupboard.left_out", pieces=tuple(piece.label for piece in missing))] * bool(missing)
    return edits.LayTerrain(laid.terrain, scenario), tuple(notes)


def known_scoring(table: Battlefield) -> Scoring | None:
    """O3: the players' own points, or else the scenario's, if those are known."""
    if table.scoring or table.scenario not in scenario_files():
        return table.scoring
    return load_scenarios()[table.scenario].scoring


def scoring_of(table: Battlefield) -> Scoring:
    return known_scoring(table) or Scoring()


def named_after(table: Battlefield, layout: Scenario) -> Battlefield:
    """A table has one scenario, and that of its objectives comes before that of its layout."""
    return table if table.scenario and table.zones else replace(table, scenario=layout.id)


def without_loose_objectives(table: Battlefield) -> Battlefield:
    loose = (thing.id for thing in _objectives(table) if not thing.locked)
    return replace(table.without(*loose), scenario=None)


def _with_objectives(table: Battlefield, scenario: Scenario) -> Battlefield:
    table = without_loose_objectives(table)
    kept = {(type(thing), thing.at) for thing in _objectives(table)}
    for thing in _objectives(scenario):
        at = _scaled(table, thing.at)
        if (type(thing), at) not in kept:
            table = table.put(numbered(table, replace(thing, at=at)))
    return table


def numbered(table: Battlefield, thing: Zone | Marker) -> Zone | Marker:
    """The objective as the table's next "Zone 2" or "Marker 1"."""
    stem, words = ("zone", _ZONE) if isinstance(thing, Zone) else ("marker", _MARKER)
    number = next(n for n in count(1) if table.free_id(f"{stem}-{n}") == f"{stem}-{n}")
    return replace(thing, id=f"{stem}-{number}", name=Name(f"{words.en} {number}", f"{words.ja}{number}"))


def _objectives(holder: Battlefield | Scenario) -> tuple[Zone | Marker, ...]:
    return *holder.zones, *holder.markers


def _scaled(table: Battlefield, at: Point) -> Point:
    x, y = (
        round(part * side / usual, 4)
        for part, side, usual in zip(at, table.size, SCENARIO_TABLE, strict=True)
    )
    return x, y
