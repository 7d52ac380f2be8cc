from dataclasses import replace

import pytest

from conquest import api
from conquest.api import BadInput, OpenTable, Pose, apply, edits
from conquest.model import Battlefield, Recruit
from tests.tables import piece, regiment, table, tower

HOUSE = tower("house", (36, 24), (4, 4))
GUARD = regiment("guard", side="blue", garrison="house")
ATTACKER = regiment("attacker", (36, 22))
SIEGE = replace(table(HOUSE, GUARD, ATTACKER), round=3)


@pytest.mark.parametrize(
    "edit",
    [
        edits.Delete(("guard",)),
        edits.Destroy("guard"),
        edits.PutBack(("guard",)),
        edits.Place((GUARD.placed(Pose((10, 10), 0, 3)),)),
        edits.MarchOut("guard", Pose((36, 31), 0, 3)),
    ],
    ids=lambda edit: type(edit).__name__,
)
def test_g11_however_an_occupier_goes_its_attacker_may_stay_in_the_halo(edit):
    after = apply(SIEGE, edit)
    assert after.regiment("attacker").left_in_halo
    assert api.check_table(after) == ()


def test_g11_ends_when_the_regiment_is_moved_but_not_when_it_is_renamed():
    lifted = apply(SIEGE, edits.Destroy("guard"))
    attacker = lifted.regiment("attacker")
    assert apply(lifted, edits.Place((replace(attacker, broken=True),))).regiment("attacker").left_in_halo
    moved = apply(lifted, edits.Place((replace(attacker, at=(36, 21.8)),)))
    assert [finding.code for finding in api.check_table(moved)] == ["in_halo"]


@pytest.mark.parametrize(
    "edit", [edits.Occupy("attacker", "house"), edits.Place((replace(ATTACKER, at=None, garrison="house"),))]
)
def test_g5_however_a_regiment_goes_in_it_stays_for_the_round(edit):
    after = apply(SIEGE.without("guard"), edit)
    assert api.march_out(after, "attacker").outcome == "not_allowed"


def test_a_piece_that_stops_being_a_garrison_turns_its_occupier_out():
    guard = apply(SIEGE, edits.Place((replace(HOUSE, garrison=None),))).regiment("guard")
    assert guard.garrison is None and guard.at is not None


def test_an_illegal_table_can_be_arranged():
    crowded = apply(SIEGE, edits.Place((regiment("late", (36, 22), type="cavalry"),)))
    assert "overlaps_regiment" in [finding.code for finding in api.check_table(crowded)]


@pytest.mark.parametrize("edit", [edits.Delete(("house",)), edits.Place((replace(HOUSE, at=(1, 1)),))])
def test_a_lock_holds(edit):
    with pytest.raises(BadInput, match="locked"):
        apply(apply(SIEGE, edits.Lock(("house",))), edit)


def test_placing_takes_a_regiment_from_the_tray():
    waiting = apply(Battlefield(), edits.Enlist((Recruit(regiment("a")),)))
    placed = apply(waiting, edits.Place((regiment("a", (5, 5)),)))
    assert (len(waiting.tray), len(placed.tray), len(placed.regiments)) == (1, 0, 1)


def test_each_rulings_edit_leads_to_its_table():
    field = SIEGE.put(regiment("riders", (20, 10), type="cavalry"), regiment("foe", (20, 18), 180, "blue"))
    rulings = [
        api.move(field, "riders", ["wheel:10", "forward:2"]),
        api.reform(field, "riders", 2, 30),
        api.charge(field, "riders", "foe"),
        api.march_out(field, "guard").example,
        api.destroy_occupier(field, "house", "attacker"),
        api.destroy_occupier(field, "house", "attacker").occupation,
    ]
    for ruling in rulings:
        assert apply(ruling.before, ruling.edit) == ruling.after == ruling.table != ruling.before


def test_the_log_replays_to_the_table_and_follows_undo():
    work = OpenTable(SIEGE)
    work.mirrored = True
    work.do(edits.Place((piece("wood", (10, 10), (4, 4)),)))
    for x in (11, 12):
        work.do(edits.Place((replace(work.table.piece("wood"), at=(x, 10)),)), merge="nudge")
    work.do(edits.Move("attacker", Pose((5, 5), 0, 3)))
    assert work.table.piece("wood-2").at == (60, 38)
    assert apply(SIEGE, edits.Several(work.log)) == work.table
    work.undo()
    work.undo()
    assert (len(work.log), work.revision, work.table.piece("wood").at) == (1, 6, (10, 10))
    work.redo()
    assert apply(SIEGE, edits.Several(work.log)) == work.table


def test_an_edit_that_changes_nothing_or_is_refused_is_no_step():
    work = OpenTable(SIEGE)
    work.do(edits.SetRound(3))
    with pytest.raises(BadInput):
        work.do(edits.Several((edits.SetRound(4), edits.Delete(("nobody",)))))
    assert (work.table, work.revision, work.can_undo, work.unsaved) == (SIEGE, 0, False, False)


def test_an_open_table_saves_without_a_window(tmp_path):
    work = OpenTable(SIEGE)
    work.do(edits.SetRound(4))
    assert work.unsaved
    work.save(tmp_path / "t.yaml")
    assert not work.unsaved and OpenTable.load(work.path).table == work.table
