"""X1-X11. Each answer is worked out from the rule."""

from dataclasses import replace
from fractions import Fraction

import pytest

from conquest import api
from conquest.i18n.catalogue import say
from conquest.model import Side
from conquest.model.known_rules import shipped
from conquest.model.special_rules import SpecialRule
from conquest.report import as_text
from conquest.rulings.charge.report import charge_report
from conquest.rulings.charge.rules import charge
from conquest.rulings.garrison.occupying import occupy
from conquest.rulings.move.rules import move
from conquest.rulings.sight.rules import line_of_sight
from conquest.rulings.volley.report import volley_report
from conquest.rulings.volley.rules import volley
from tests.tables import character, cited, codes, piece, regiment, rules, table, tower

WOOD = piece("wood", (36, 15), (30, 2), 4, "traversable cover")
WALL = piece("wall", (36, 15), (14, 1), 3, "obstructing impassable")


def ours(*names, at=(36, 10), facing=0, **values):
    values = {"stands": 4, "files": 4, "barrage": 3, "range": 24} | values
    return regiment("a", at, facing, special_rules=rules(*names), **values)


def theirs(distance, *names, **values):
    return regiment(
        "b", (36, 10 + distance), 180, "blue", stands=4, files=4, special_rules=rules(*names), **values
    )


def shot(*things, aim=False):
    return volley(table(*things), "a", "b", aim=aim)


def charged(*things):
    return charge(table(*things), "a", "b")


@pytest.mark.parametrize(
    ("things", "shots", "rule"),
    [
        ([ours("Leader", barrage=2), theirs(8)], [3, 4, 3, 3], "X1"),
        ([ours("Leader", "Longshot", barrage=2), theirs(20)], [3, 4, 3, 3], "X7"),
        ([ours("Leader"), theirs(14, "Loose Formation")], [2, 2, 2, 2], "X6"),
        ([ours("Leader", barrage=2), theirs(14), WOOD], [1, 2, 1, 1], "X1"),
        ([ours(barrage=4), theirs(14, "Loose Formation"), WOOD], [2, 2, 2, 2], "X6"),
        ([ours("Sureshot"), theirs(14), WOOD], [3, 3, 3, 3], "X7"),
        ([ours("Sureshot"), theirs(14, "Loose Formation"), WOOD], [2, 2, 2, 2], "X6"),
        ([ours("Longshot"), theirs(8)], [4, 4, 4, 4], "X7"),
    ],
)
def test_shots(things, shots, rule):
    ruling = shot(*things)
    assert [stand.shots for stand in ruling.stands] == shots
    assert ruling.shots == sum(shots) and rule in cited(ruling)


def test_a_leader_needs_a_command_stand():
    assert shot(ours("Leader", type="chariot", stands=2, files=2), theirs(14)).shots == 6


def test_longshot_adds_no_range():
    assert shot(ours("Longshot"), theirs(25)).shots == 0


@pytest.mark.parametrize(
    ("names", "distance", "chance"),
    [
        ([], 9, Fraction(2, 3)),
        (["Unstoppable"], 9, Fraction(8, 9)),
        (["Standard Bearer"], 9, Fraction(8, 9)),
        (["Unstoppable", "Standard Bearer"], 9, Fraction(8, 9)),
        (["Unstoppable"], 12.5, 0),
        (["Juggernaut"], 10.5, 1),
        (["Juggernaut"], 11, 1),
        (["Juggernaut"], 11.5, 0),
        (["Phalanx"], 8.5, 1),
        (["Phalanx", "Standard Bearer"], 9.5, 0),
    ],
)
def test_the_chance_of_a_charge(names, distance, chance):
    assert charged(ours(*names), theirs(distance)).chance == chance


def test_a_charge_with_no_die_asks_for_no_roll():
    ruling = charged(ours("Juggernaut"), theirs(10.5))
    assert "X3" in cited(ruling) and "Roll needed: none" in as_text(charge_report(ruling), "en")


def test_a_standard_bearer_lengthens_only_a_second_march():
    flagged = table(ours("Standard Bearer"))
    assert codes(move(flagged, "a", ["forward:7"])) == ["too_far"]
    assert move(flagged, "a", ["forward:7"], second=True).legal
    assert not move(table(ours("Unstoppable")), "a", ["forward:7"], second=True).legal


def test_a_phalanx_cannot_occupy():
    assert occupy(table(ours(), tower()), "a", "tower").allowed
    refused = occupy(table(ours("Phalanx"), tower()), "a", "tower")
    assert not refused.allowed and "X3" in cited(refused)


@pytest.mark.parametrize(
    ("between", "fault"),
    [(WALL, "impassable"), (tower(at=(36, 15), shape=(4, 2)), "halo"), (theirs(4), "through_enemy")],
)
def test_a_flier_crosses_what_it_cannot_end_on(between, fault):
    assert fault in codes(move(table(ours(march=12), between), "a", ["forward:12"]))
    flying = table(ours("Fly", march=12), between)
    assert move(flying, "a", ["forward:12"]).legal
    assert not move(flying, "a", ["forward:6"]).legal


@pytest.mark.parametrize(("y", "dice"), [(9, [4]), (15, []), (21, [4])])
def test_a_flier_rolls_only_for_ground_that_it_starts_or_ends_in(y, dice):
    bog = piece("bog", (36, y), (20, 1), 0, "dangerous")
    assert [
        each.dice for each in move(table(ours("Fly", march=12), bog), "a", ["forward:12"]).hazards
    ] == dice


def test_a_flier_charges_over_a_hedge_and_a_ditch():
    ground = (
        piece("hedge", (36, 12), (60, 1), 0, "hindering"),
        piece("ditch", (36, 14), (70, 1), 0, "impassable"),
    )
    assert "impassable" in codes(charged(ours(), theirs(9), *ground))
    flown = charged(ours("Fly"), theirs(9), *ground)
    assert flown.legal and flown.impact and "X4" in cited(flown)


def test_vanguard_counts_only_on_the_march_that_brings_it_on():
    entering = move(table(ours("Vanguard (3)", at=(36, 0))), "a", ["forward:9"])
    assert entering.legal and "X5" in cited(entering)
    assert codes(move(entering.after, "a", ["forward:7"])) == ["too_far"]


def test_an_irregular_regiment_neither_sets_a_line_nor_pushes_one_back():
    def line(*things):
        return api.reinforcement_line(table(*things), Side.RED)

    assert line(ours("Irregular")) == 0
    assert line(ours(at=(10, 30)), theirs(5)) == 0
    assert line(ours(at=(10, 30)), theirs(5, "Irregular")) == line(ours(at=(10, 30))) > 27


def test_a_loose_formation_makes_no_impact_attacks():
    ruling = charged(ours("Loose Formation"), theirs(7))
    assert (ruling.impact, ruling.inspired) == (False, True) and "X6" in cited(ruling)


SPOTTER = regiment("spotter", (55, 25), 270)


def test_arcing_fire_needs_aim_and_a_friend_that_sees():
    hidden = ours("Arcing Fire"), theirs(14), WALL
    assert shot(*hidden, SPOTTER).shots == shot(*hidden, aim=True).shots == 0
    assert shot(*hidden, replace(SPOTTER, facing=90), aim=True).shots == 0
    over = shot(*hidden, SPOTTER, aim=True)
    assert (over.shots, over.fire.spotter.id) == (12, "spotter")


@pytest.mark.parametrize("shooter", [ours("Arcing Fire", facing=180), ours("Arcing Fire", range=12)])
def test_arcing_fire_keeps_to_its_front_arc_and_range(shooter):
    assert shot(shooter, theirs(14), WALL, SPOTTER, aim=True).shots == 0


def test_arcing_fire_is_lost_in_a_garrison():
    inside = ours("Arcing Fire", at=None, garrison="tower"), tower(at=(36, 8), size=2)
    assert shot(*inside, theirs(14), WALL, SPOTTER, aim=True).shots == 0


@pytest.mark.parametrize(("width", "shots"), [(4, 12), (14, 8)])
def test_arcing_fire_meets_cover_only_if_every_stand_is_in_it(width, shots):
    copse = piece("copse", (36, 24), (width, 6), 4, "traversable cover")
    assert shot(ours("Arcing Fire"), theirs(14), WALL, copse, SPOTTER, aim=True).shots == shots


def test_arcing_fire_is_not_used_where_it_gains_no_shot():
    assert shot(ours("Arcing Fire"), theirs(14), SPOTTER, aim=True).fire.spotter is None


@pytest.mark.parametrize(
    ("rule", "facing", "files", "shots"),
    [
        ("Leader", 90, 3, 0),
        ("Weapon Platform", 90, 3, 6),
        ("Weapon Platform", 270, 3, 6),
        ("Weapon Platform", 180, 3, 0),
        ("Fluid Formation", 90, 3, 6),
        ("Fluid Formation", 180, 3, 9),
        ("Fluid Formation", 180, 6, 18),
    ],
)
def test_shooting_from_a_flank_or_the_rear(rule, facing, files, shots):
    assert shot(ours(rule, facing=facing, stands=6, files=files), theirs(20)).shots == shots


def test_a_fluid_formation_sees_behind_it_but_does_not_charge_there():
    things = ours("Fluid Formation", facing=180, stands=3, files=3), theirs(9)
    assert line_of_sight(table(*things), "a", "b").visible
    assert "no_sight" in codes(charged(*things))


@pytest.mark.parametrize(
    ("names", "kind", "size"),
    [([], "monster", 3), (["Towering Presence"], "monster", 4), (["Swarm"], "brute", 1)],
)
def test_size(names, kind, size):
    ruling = line_of_sight(table(ours(), theirs(14, *names, type=kind), WALL), "a", "b")
    assert (ruling.target_sizes[0].total, ruling.visible) == (size, size == 4)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("arcing  fire", "Arcing Fire"),
        ("LOOSE-FORMATION", "Loose Formation"),
        ("Armour Piercing(2)", "Armor Piercing (2)"),
        ("Vanguard 3", "Vanguard (3)"),
        ("バンガード（３）", "Vanguard (3)"),
        ("スタンダード・ベアラー", "Standard Bearer"),
        ("Harvest Song (2)", "Harvest Song (2)"),
    ],
)
def test_a_rule_is_known_however_it_is_written(written, read):
    assert str(SpecialRule.read(written)) == read


def test_every_entry_is_explained_and_has_a_name_of_its_own():
    for entry in shipped():
        name = entry.name + " Fire" * entry.name.endswith(" of")
        rule = SpecialRule.read(name)
        assert say(rule.meaning, "en") != say(rule.meaning, "ja")
        assert rule.entry is SpecialRule.read(entry.katakana or name).entry is entry


def test_a_rule_that_is_not_applied_is_named_on_the_ruling():
    hero = character(special_rules=rules("Fly", "Sureshot", "Arcing Fire", "Wizard (5)", "School of Fire"))
    mine = ours("Leader", "Harvest Song", "Vanguard", "Armor Piercing", characters=(hero,))
    ruling = shot(mine, theirs(14, "Earthshaker", "Aura of Death (2)", "Priest (Variable)"))
    assert ruling.not_applied == ("Harvest Song", "Armor Piercing", "Arcing Fire", "Earthshaker")
    assert api.move(ruling.before, mine.id, ["forward:1"]).not_applied == ("Harvest Song", "Vanguard", "Fly")
    assert "b: Earthshaker" in as_text(volley_report(ruling), "en")
