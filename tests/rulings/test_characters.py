"""R4, R5, S3 and P9."""

from dataclasses import replace

import pytest

from conquest import api
from conquest.model import Side, Unjoined, Zone
from conquest.report import as_text
from conquest.rulings.garrison.occupying import occupy
from conquest.rulings.sight.report import sight_report
from conquest.rulings.volley.report import volley_report
from conquest.rulings.volley.rules import volley
from tests.tables import CASES, character, cited, regiment, rules, table, tower

FOE = regiment("b", (36, 24), 180, "blue")
LEFT = character(place="left")


def bows(*characters, files=4, **values):
    values = {"barrage": 3, "range": 24} | values
    return regiment("a", values.pop("at", (36, 10)), files=files, characters=characters, **values)


@pytest.mark.parametrize(
    ("one", "front"),
    [
        (bows(files=3), "-F-"),
        (bows(stands=4), "-F--"),
        (bows(files=3, type="chariot"), "---"),
        (bows(character()), "-F*-"),
        (bows(character(), files=3), "-F*"),
        (bows(LEFT), "*F--"),
        (bows(LEFT, character(), files=5), "-*F*-"),
        (bows(character(rider=True), type="monster", stands=1), "-"),
    ],
)
def test_the_front_rank(one, front):
    signs = {"plain": "-", "command": "F", "character": "*"}
    formation = table(one).formation(one)
    assert "".join(signs[slot.role] for slot in formation.places if slot.rank == 0) == front
    assert formation.width == pytest.approx(len(front) * formation.stand[0])


@pytest.mark.parametrize(
    ("one", "shots"),
    [
        (bows(character()), [3, 3, 0, 3]),
        (bows(character(), files=3), [3, 3, 0]),
        (bows(character(barrage=2, range=16)), [3, 3, 2, 3]),
        (bows(character(barrage=2, range=12)), [3, 3, 0, 3]),
        (bows(character(barrage=2, range=30), special_rules=rules("Leader")), [3, 4, 3, 3]),
        (bows(character(barrage=2, range=16), barrage=None, special_rules=rules("Leader")), [0, 0, 2, 0]),
        (bows(character(barrage=2, range=16, rider=True), type="monster", stands=1), [3, 2]),
    ],
)
def test_a_character_shoots_with_its_own_profile(one, shots):
    ruling = volley(table(one, FOE), "a", "b")
    assert [stand.shots for stand in ruling.stands] == shots and "R5" in cited(ruling)


def test_a_character_shoots_from_a_garrison():
    inside = bows(character(barrage=2, range=16), at=None, garrison="tower", range=20)
    assert volley(table(inside, tower(at=(36, 10)), FOE), "a", "b").shots == 3 * 3 + 2


@pytest.mark.parametrize(("counts", "allowed"), [(True, False), (False, True)])
def test_a_character_counts_toward_capacity_by_the_reading(counts, allowed):
    full = table(bows(character(), stands=4, at=(36, 18)), tower(), character_capacity=counts)
    assert occupy(full, "a", "tower").allowed is allowed
    marching = api.move(full, "a", ["forward:3.5"])
    assert marching.legal is allowed and marching.depends_on == ("character_capacity",)


@pytest.mark.parametrize(
    ("waiting", "said"),
    [
        (Unjoined(character=character(), side=Side.RED, warband=("a",)), True),
        (Unjoined(character=character(), side=Side.RED), True),
        (Unjoined(character=character(), side=Side.RED, warband=("other",)), False),
        (Unjoined(character=character(type="cavalry"), side=Side.RED, warband=("a",)), False),
    ],
)
def test_a_ruling_says_that_a_character_may_be_missing(waiting, said):
    before = replace(table(bows(), FOE, regiment("other", (9, 9))), unjoined=(waiting,))
    assert ("Captain has joined no" in as_text(volley_report(volley(before, "a", "b")), "en")) is said


def test_terrain_on_a_hill_adds_its_size_by_the_reading():
    before = api.load(CASES / "terrain-on-a-hill.yaml")
    text = as_text(sight_report(api.line_of_sight(before, "giant", "foot")), "en")
    assert "another reading" in text and "could block" not in text
    stacked = replace(before, readings=before.readings.flipped("terrain_stacks"))
    ruling = api.line_of_sight(stacked, "giant", "foot")
    assert not ruling.visible and "S3" in cited(ruling)
    overhanging = stacked.put(replace(stacked.piece("barn"), at=(33, 20)))
    assert api.line_of_sight(overhanging, "giant", "foot").visible


@pytest.mark.parametrize(("y", "counts"), [(20.9, []), (21.1, [1]), (24, [3])])
def test_a_stand_that_overlaps_a_zone_at_all_is_in_it(y, counts):
    zone = Zone("zone", (36, 24), 6)
    assert list(api.stands_in_zone(table(zone, regiment("a", (36, y))), zone).values()) == counts
