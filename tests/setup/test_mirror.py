from dataclasses import replace

import pytest

from conquest.geometry.shapes import Polygon
from conquest.model import Garrison, Keyword, Name
from conquest.setup.fair.mirror import follow_edit, unmatched, with_twins
from tests.tables import piece, regiment, table, tower

WOOD = piece("wood", (10, 12), Polygon(((0, 0), (6, 0), (0, 4))), 3, "cover", facing=20)
PAIR = with_twins(table(WOOD), ["wood"])


def edited(before, id="wood", **changes):
    return follow_edit(before, before.put(replace(before.piece(id), **changes)))


def test_a_new_piece_gets_a_twin():
    after = follow_edit(table(), table(WOOD))
    assert after.terrain == (
        replace(WOOD, twin="wood-2"),
        replace(WOOD, id="wood-2", at=(62, 36), facing=200, twin="wood"),
    )


@pytest.mark.parametrize("leader", ["wood", "wood-2"])
@pytest.mark.parametrize(
    "change",
    [
        {"size": 1},
        {"keywords": frozenset({Keyword.WATER})},
        {"shape": Polygon(((0, 0), (3, 1), (1, 5), (-2, 2)))},
        {"garrison": Garrison(2, 3)},
        {"name": Name.plain("Copse")},
        {"locked": True},
    ],
)
def test_either_twin_follows_the_other(leader, change):
    after = edited(PAIR, leader, **change)
    assert [{key: getattr(each, key) for key in change} for each in after.terrain] == [change, change]
    assert unmatched(after) == ()
    assert follow_edit(PAIR, after) == after


def test_deleting_takes_the_twin_unless_it_is_locked():
    assert follow_edit(PAIR, PAIR.without("wood")).terrain == ()
    locked = PAIR.put(replace(PAIR.piece("wood-2"), locked=True))
    assert [each.id for each in follow_edit(locked, locked.without("wood")).terrain] == ["wood-2"]
    for change in ({"at": (20, 20)}, {"name": Name.plain("Copse")}):
        assert edited(locked, **change).piece("wood-2") == locked.piece("wood-2")


def test_unlocking_frees_both():
    assert edited(edited(PAIR, locked=True), locked=False) == PAIR


def test_a_piece_on_the_centre_is_its_own_twin():
    pair = with_twins(table(tower(at=(10, 10))), ["tower"])
    alone = edited(pair, "tower", at=(36, 24))
    assert alone.terrain == (tower(),)
    assert edited(alone, "tower", at=(10, 10)) == pair


def test_symmetric_pieces_from_a_file_need_no_link_and_a_single_piece_stays_single():
    before = table(piece("a", (10, 10), (4, 2)), piece("b", (62, 38), (4, 2), name=Name.plain("North")), WOOD)
    assert unmatched(before) == (WOOD,)
    twin = edited(before, "a", at=(12, 10)).piece("b")
    assert (twin.at, twin.name) == ((60, 38), Name.plain("North"))
    assert len(edited(before, at=(20, 20)).terrain) == 3


def test_the_one_in_hand_leads_when_both_are_moved():
    both = PAIR.put(*(replace(each, at=(each.at[0] + 1, each.at[1])) for each in PAIR.terrain))
    assert [each.at for each in follow_edit(PAIR, both, ["wood-2", "wood"]).terrain] == [(9, 12), (63, 36)]


def test_twins_follow_a_change_of_table():
    assert follow_edit(PAIR, replace(PAIR, table=(48, 36))).piece("wood-2").at == (38, 24)


def test_a_twin_that_stops_being_a_garrison_turns_its_occupier_out():
    before = with_twins(table(tower(at=(10, 10))), ["tower"]).put(regiment("guard", garrison="tower-2"))
    assert edited(before, "tower", garrison=None).regiment("guard").garrison is None
