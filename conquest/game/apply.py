"""What each edit does to a table, with all that follows from it."""

from dataclasses import replace
from typing import assert_never

from conquest.model import BadInput, Battlefield, Message, Piece, Recruit, Regiment, Thing, edits, limits
from conquest.model.edits import Edit
from conquest.model.game import Fallen
from conquest.rulings.base.bounds import with_grown_error
from conquest.rulings.base.contact import with_fights_ended
from conquest.rulings.garrison.halo import besiegers
from conquest.rulings.garrison.occupying import moved_in
from conquest.rulings.march_out.rules import marched_out
from conquest.rulings.move.rules import moved
from conquest.setup.agreement.rules import agree, restored, withdrawn
from conquest.setup.fair.generator import cleared
from conquest.setup.fair.mirror import follow_edit, with_twins
from conquest.setup.fair.scenarios import named_after, scoring_of, set_out, without_loose_objectives

# What a lock holds still.
_WHERE = ("at", "facing", "shape", "diameter")
_ROOM = (
    (["terrain"], limits.PIECES),
    (["regiments", "tray"], limits.REGIMENTS),
    *(([part], limits.ENTRIES) for part in ("zones", "markers", "measures", "close_ups", "glossary")),
)


def apply(table: Battlefield, edit: Edit) -> Battlefield:
    """The table after the edit. It may break the game's rules, but not a lock or a limit of the format."""
    after = _done(table, edit)
    # A recorded position comes back exactly as it was.
    if not isinstance(edit.edit if isinstance(edit, edits.Mirrored) else edit, edits.SetRecord):
        after = with_fights_ended(table, _sieges_lifted(table, after))
    check_room(after)
    return after


def check_room(*tables: Battlefield) -> None:
    """Refuses them if together they hold more than one file may."""
    for parts, most in _ROOM:
        if sum(len(getattr(table, part)) for table in tables for part in parts) > most:
            raise BadInput(Message("editor.too_many", most=most))


def _done(table: Battlefield, edit: Edit) -> Battlefield:
    # A lock guards against slips of the hand, and must not stop what a game has ruled.
    if isinstance(edit, edits.Move | edits.Occupy | edits.MarchOut) and not table.is_playing:
        _unlocked(table, (edit.regiment,))
    match edit:
        case edits.Place(things):
            return _placed(table, tuple(_with_error(table, thing, edit.measured) for thing in things))
        case edits.Delete(ids):
            return _out_of_tray(_with_names_kept(table, ids), ids).without(*_unlocked(table, ids))
        case edits.Lock(ids, locked):
            return table.put(*(replace(table.thing(id_), locked=locked) for id_ in ids))
        case edits.Move():
            return moved(table, edit)
        case edits.Occupy():
            return moved_in(table, edit)
        case edits.MarchOut():
            return marched_out(table, edit)
        case edits.Suffer(survivors, displaced):
            return table.put(survivors, *displaced)
        case edits.Rally(regiment):
            return table.put(replace(table.regiment(regiment), broken=False, lost=0, lost_round=0))
        case edits.SetGain(regiment, gain, has):
            one = {(regiment, gain)}
            return replace(table, gains=table.gains | one if has else table.gains - one)
        case edits.Spend(ids):
            left = (regiment for regiment in table.regiments if regiment.id in ids)
            return table.put(
                *(regiment.with_each_profile(lambda profile: profile.spent) for regiment in left)
            )
        case edits.SetUnjoined(characters):
            return replace(table, unjoined=characters)
        case edits.Destroy():
            return _destroyed(table, edit)
        case edits.SetGame(game):
            return replace(table, game=game)
        case edits.SetScoring(scoring):
            return replace(table, scoring=scoring)
        case edits.Enlist(recruits):
            tray = table.waiting | {recruit.regiment.id: recruit for recruit in recruits}
            return replace(table, tray=tuple(tray.values()))
        case edits.PutBack(ids):
            waiting = (Recruit(_off_the_table(table.regiment(id_))) for id_ in ids)
            return replace(table.without(*_unlocked(table, ids)), tray=(*table.tray, *waiting))
        case edits.Rename(name):
            return replace(table, name=name)
        case edits.Resize(size):
            return replace(table, table=size)
        case edits.SetRound(number):
            if number == table.round:
                return table
            fresh = table.with_each_profile(lambda profile: profile.in_a_new_round)
            return replace(fresh, round=number, gains=frozenset())
        case edits.AddTexts(texts):
            return replace(table, glossary=tuple(dict((*table.glossary, *texts)).items()))
        case edits.SetReadings(readings):
            return replace(table, readings=readings)
        case edits.SetStandSizes(stand_mm):
            after = replace(table, stand_mm=stand_mm)
            return after.put(
                *(with_grown_error(table, regiment, regiment, after) for regiment in table.standing)
            )
        case edits.SetHouseRules(house_rules):
            return replace(table, house_rules=house_rules)
        case edits.SetPhoto(photo):
            was = table.photo
            stays = photo and was and replace(was, path=photo.path, opacity=photo.opacity) == photo
            return replace(table, photo=photo, close_ups=table.close_ups if stays else ())
        case edits.AddCloseUp(photo):
            earlier = _done(table, edits.RemoveCloseUp(photo.path)).close_ups
            return replace(table, close_ups=(*earlier, photo))
        case edits.RemoveCloseUp(path):
            return replace(
                table, close_ups=tuple(close_up for close_up in table.close_ups if close_up.path != path)
            )
        case edits.Pin(measure, pinned):
            others = tuple(other for other in table.measures if other != measure)
            return replace(table, measures=(*others, measure) if pinned else others)
        case edits.SetScenario(scenario):
            return set_out(table, scenario) if scenario else without_loose_objectives(table)
        case edits.LayTerrain(pieces, layout):
            table = replace(cleared(table), terrain=pieces)
            return named_after(table, layout) if layout else table
        case edits.MatchTwins(ids):
            return with_twins(table, ids)
        case edits.Agree(red, blue, on_phones):
            return agree(table, red, blue, on_phones=on_phones)
        case edits.CancelAgreement():
            return withdrawn(table)
        case edits.RestoreAgreed():
            return restored(table)
        case edits.SetRecord(record):
            return replace(table, record=record, **(record.steps[record.current].position if record else {}))
        case edits.Mirrored(inner):
            after = apply(table, inner)
            # The twins must not alter a table whose fingerprint was just taken, or is being brought back.
            is_final = isinstance(inner, edits.Agree | edits.RestoreAgreed | edits.SetRecord)
            return after if is_final else follow_edit(table, after, _in_hand(inner))
        case edits.Several(steps):
            for step in steps:
                table = apply(table, step)
            return table
    assert_never(edit)


def _destroyed(table: Battlefield, edit: edits.Destroy) -> Battlefield:
    """O3: in a game it scores, even if the players took it off by hand."""
    thing = table.thing(edit.regiment) if edit.by else table.regiment(edit.regiment)
    after = table.without(thing.id)
    if not (table.game and table.is_playing):
        return after
    scoring, game = scoring_of(table), table.game
    if isinstance(thing, Regiment):
        amount = scoring.regiment + scoring.character * len(thing.characters)
        game = game.with_points(table.round, thing.side.enemy, amount)
    elif edit.by:
        game = game.with_points(table.round, edit.by, scoring.marker)
    return replace(after, game=replace(game, fallen=(*game.fallen, Fallen(thing.id, thing.label))))


def _with_names_kept(table: Battlefield, ids: tuple[str, ...]) -> Battlefield:
    """A game's news may still speak of a regiment that the players delete."""
    if not (table.game and table.is_playing):
        return table
    gone = (Fallen(id_, table.any_regiment(id_).label) for id_ in ids if table.has_regiment(id_))
    return replace(table, game=replace(table.game, fallen=(*table.game.fallen, *gone)))


def _placed(table: Battlefield, things: tuple[Thing, ...]) -> Battlefield:
    _unlocked(table, tuple(thing.id for thing in things if _is_shifted(table, thing)))
    regiments = tuple(thing.id for thing in things if isinstance(thing, Regiment))
    after = _out_of_tray(table, regiments).put(
        *(_arranged(table, thing) if isinstance(thing, Regiment) else thing for thing in things)
    )
    fallen = {thing.id for thing in things if isinstance(thing, Piece) and thing.garrison is None}
    return after.put(
        *(after.turned_out(regiment) for regiment in after.regiments if regiment.garrison in fallen)
    )


def _with_error(table: Battlefield, thing: Thing, measured: bool) -> Thing:
    """A thing keeps its error whatever is done by hand. Stands added beyond its outline widen it."""
    was = table.things.get(thing.id)
    if not (isinstance(thing, Regiment) and isinstance(was, Regiment) and thing.at and was.at):
        return thing
    if measured or thing.error != was.error:
        return replace(thing, facing_error=0.0)
    grown = with_grown_error(table, was, replace(thing, at=was.at, facing=was.facing))
    return replace(thing, error=grown.error, facing_error=grown.facing_error)


def _arranged(table: Battlefield, regiment: Regiment) -> Regiment:
    was = table.things.get(regiment.id)
    # A regiment may stay in a halo (G11), or near an enemy, only until it next moves.
    if (regiment.left_in_halo or regiment.left_near_enemy) and (was is None or _is_shifted(table, regiment)):
        regiment = replace(regiment, left_in_halo=False, left_near_enemy=False)
    # R8 and R9 count losses from when the regiment last Broke or rallied.
    if isinstance(was, Regiment) and was.broken != regiment.broken and was.lost == regiment.lost:
        regiment = replace(regiment, lost=0)
    # G5 counts from the round in which the regiment entered its garrison.
    if isinstance(was, Regiment) and was.garrison != regiment.garrison:
        regiment = replace(regiment, occupied_round=table.round if regiment.garrison else 0)
    return regiment


def _is_shifted(table: Battlefield, thing: Thing) -> bool:
    was = table.things.get(thing.id, thing)
    return any(getattr(was, part, None) != getattr(thing, part, None) for part in _WHERE)


def _unlocked(table: Battlefield, ids: tuple[str, ...]) -> tuple[str, ...]:
    for id_ in ids:
        if id_ not in table.waiting and (thing := table.thing(id_)).locked:
            raise BadInput(Message("editor.is_locked", name=thing.label))
    return ids


def _out_of_tray(table: Battlefield, ids: tuple[str, ...]) -> Battlefield:
    return replace(table, tray=tuple(recruit for recruit in table.tray if recruit.regiment.id not in ids))


def _off_the_table(regiment: Regiment) -> Regiment:
    lifted = replace(regiment, at=None, garrison=None, occupied_round=0, arrived_round=0)
    return replace(lifted, left_in_halo=False, left_near_enemy=False, error=0.0, facing_error=0.0)


def _sieges_lifted(before: Battlefield, after: Battlefield) -> Battlefield:
    """G11: however an occupier goes, its attackers are left in the halo by no move of their own."""
    left = [
        replace(attacker, left_in_halo=True)
        for holder in before.regiments
        if holder.garrison
        and after.occupier(holder.garrison) is None
        and after.things.get(holder.garrison) == (piece := before.piece(holder.garrison))
        for attacker in besiegers(before, piece)
        if after.things.get(attacker.id) == attacker
    ]
    return after.put(*left) if left else after


def _in_hand(edit: Edit) -> tuple[str, ...]:
    """Where an edit changes both of a pair, the first that it names leads."""
    if isinstance(edit, edits.Place):
        return tuple(thing.id for thing in edit.things)
    return edit.ids if isinstance(edit, edits.Lock) else ()
