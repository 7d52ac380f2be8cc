from dataclasses import replace
from itertools import combinations

import pytest
import shapely.affinity

from conquest import files
from conquest.files.table.scenarios import find_scenario, load_scenarios
from conquest.model import BadInput, Battlefield, Keyword, Marker, Zone
from conquest.setup.check.rules import check_table
from conquest.setup.fair.generator import generate
from conquest.setup.fair.mirror import follow_edit, unmatched
from conquest.setup.fair.scenarios import set_out
from tests.tables import piece, regiment, table, tower

SCENARIOS = list(load_scenarios().values())


@pytest.fixture
def presets():
    return list(files.load_presets().pieces.values())


def assert_fair(made):
    assert check_table(made, tournament=True) == ()
    assert len(made.terrain) >= 5
    centre = made.table[0] / 2, made.table[1] / 2
    for each in made.terrain:
        twin = made.piece(each.twin or each.id)
        assert made.area.covers(each.outline)
        assert (twin.size, twin.keywords, twin.garrison) == (each.size, each.keywords, each.garrison)
        assert shapely.affinity.rotate(each.outline, 180, centre).hausdorff_distance(twin.outline) < 1e-6


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.id)
def test_a_hundred_seeds_pass_across_the_scenarios(scenario, presets):
    """Each scenario takes every fifth seed, so each seed meets at least three scenarios."""
    seeds = range(SCENARIOS.index(scenario) % 5, 100, 5)
    start = Battlefield() if scenario.is_layout else set_out(Battlefield(), scenario)
    tables = [generate(start, scenario.terrain or presets, seed).table for seed in seeds]
    for made in tables:
        assert_fair(made)
    assert len({made.terrain for made in tables}) == len(seeds)


def test_a_seed_gives_the_same_table_whatever_was_there(presets):
    first = generate(Battlefield(), presets, 7).table
    assert generate(generate(first, presets, 8).table, presets[::-1], 7).table == first
    assert generate(Battlefield(), presets, -7).table != first
    assert files.loads(files.dumps(first)) == first


@pytest.mark.parametrize("size", [(48, 48), (36, 24), (47.3, 35.9), (200, 12), (1000, 1000)])
def test_other_tables(size, presets):
    assert_fair(generate(set_out(Battlefield(table=size), find_scenario("melee")), presets, 1).table)


@pytest.mark.parametrize("count", range(5, 10))
def test_the_number_of_pieces_can_be_chosen(count, presets):
    made = generate(Battlefield(), presets, 1, count).table
    assert_fair(made)
    assert len(made.terrain) == count


def test_locked_pieces_stay_and_get_twins_and_regiments_are_kept_clear(presets):
    keep = tower("keep", (10, 10), locked=True)
    line = [regiment(f"red-{n}", (8 + 14 * n, 21), stands=6) for n in range(5)]
    for seed in range(10):
        made = generate(table(keep, piece("loose", (50, 10), (2, 2)), *line), presets, seed).table
        assert_fair(made)
        assert replace(made.piece("keep"), twin=None) == keep
        assert "loose" not in made.things
        assert made.regiments == tuple(line)


def test_faults_among_regiments_are_reported_but_stop_nothing(presets):
    result = generate(table(regiment("lost", (0, 0))), presets, 1)
    assert result.table
    assert [reason.ids for reason in result.reasons] == [("lost",)]


@pytest.mark.parametrize(
    ("start", "count", "cause"),
    [
        (Battlefield(table=(12, 12)), None, "generate.no_room"),
        (table(Marker("marker", (36, 24))), 7, "generate.odd_count"),
        (table(tower(at=(32, 24), locked=True)), None, "generate.locked"),
        (table(tower(at=(10, 10), locked=True), Zone("zone", (62, 38), 6)), None, "generate.locked"),
        (
            table(*(piece(f"{n}", (6 + 12 * n, 5), (2, 2), locked=True) for n in range(3))),
            5,
            "generate.too_many_locked",
        ),
    ],
)
def test_it_says_why_nothing_fits(start, count, cause, presets):
    result = generate(start, presets, 1, count)
    assert (result.table, result.reasons[-1].message.key) == (None, cause)


def test_presets_that_break_a_rule_are_not_used(presets):
    low = [each for each in presets if Keyword.OBSTRUCTING not in each.keywords]
    faulty = piece("faulty", (0, 0), (4, 4), 2, "obstructing elevated traversable")
    assert generate(Battlefield(), [*low, faulty], 1).reasons[0].message.key == "generate.no_obstructing"


def test_mirror_mode_leaves_whole_new_terrain_as_it_is(presets):
    tables = [generate(Battlefield(), presets, seed // 2, 5 + seed % 4).table for seed in range(6)]
    tables += [set_out(Battlefield(), each) for each in SCENARIOS if each.is_layout]
    for pair in combinations(tables, 2):
        for before, after in (pair, pair[::-1]):
            assert follow_edit(before, after) == after


def test_twelve_sets_of_objectives_and_five_layouts_ship_as_approximate():
    assert [sum(each.is_layout is kind for each in SCENARIOS) for kind in (False, True)] == [12, 5]
    assert all(each.approximate and each.name.ja != each.name.en for each in SCENARIOS)


def test_a_layout_has_its_twins_and_its_own_forests():
    made = set_out(table(piece("old", (5, 5), (2, 2))), find_scenario("wheel-of-war"))
    assert (len(made.terrain), made.scenario, unmatched(made)) == (7, "wheel-of-war", ())
    forests = [(each.at, each.facing, each.size) for each in made.terrain if each.preset == "forest"]
    assert forests == [((54.5, 32.5), 25, 3), ((17.5, 15.5), 205, 3)]


def test_objectives_are_scaled_and_replace_all_but_locked_ones():
    start = Battlefield(table=(48, 24)).put(Zone("mine", (5, 5), 3, locked=True), Marker("old", (9, 9)))
    made = set_out(start, find_scenario("melee"))
    assert [(zone.at, zone.diameter) for zone in made.zones] == [
        ((5, 5), 3),
        ((8, 12), 9),
        ((40, 12), 9),
        ((28, 15), 6),
        ((20, 9), 6),
    ]
    assert (made.markers, made.scenario) == ((), "melee")
    assert set_out(made, find_scenario("wheel-of-war")).scenario == "melee"


@pytest.mark.parametrize(
    "name",
    ["Divide and Conquer", "divide-and-conquer", " DIVIDE_&_CONQUER", "分割統治", "ﾃﾞｨﾊﾞｲﾄﾞｱﾝﾄﾞｺﾝｶｰ"],
)
def test_a_scenario_is_found_as_people_write_it(name):
    assert find_scenario(name).id == "divide-and-conquer"


def test_a_count_out_of_range_is_bad_input(presets):
    with pytest.raises(BadInput):
        generate(Battlefield(), presets, 1, 4)
