import pytest
from pytest import approx

from conquest.api import BadInput, charge, charge_odds, clash, volley, volley_odds
from conquest.rulings.attacks.rolls import morale, save, to_hit
from conquest.rulings.clash.rules import engagements
from tests.attacks import STAND, besieging, facing_off, foe, hero, troops
from tests.tables import piece, table

BOWS = {"barrage": 2, "range": 24}
SIX = {"stands": 6, "files": 4}
LANCES = {"rules": ["Impact (3)"], "type": "cavalry"}
FOREST = piece("forest", (36, 20), (30, 2), 4, "cover hindering")


def struck(field, **more):
    return clash(field, "ours", "foe", **more)


def shot(field, **more):
    return volley_odds(volley(field, "ours", "foe", **more))


def charged(field, **more):
    return charge_odds(charge(field, "ours", "foe"), **more)


def worth(found):
    return [
        (each.piece.id, each.rule, approx(each.mean_with, abs=0.01), approx(each.mean_without, abs=0.01))
        for each in found
    ]


def test_six_stands_of_which_four_touch_have_19_attacks():
    ruling = struck(facing_off(mine=SIX))
    assert (ruling.attacks, ruling.in_contact, ruling.supporting) == (19, (0, 1, 2, 3), (4, 5))


@pytest.mark.parametrize(
    ("face", "chance"), [("front", 0.7146), ("left", 0.8288), ("right", 0.8288), ("rear", 0.9213)]
)
def test_the_chance_that_19_attacks_break_the_target(face, chance):
    ruling = struck(facing_off(0, face, mine=SIX, theirs={"files": 2}))
    assert (ruling.attacks, ruling.face) == (19, face)
    assert ruling.forecast.odds.break_chance == approx(chance, abs=5e-5)


def test_13_shots_take_a_stand_two_times_in_three():
    forecast = shot(facing_off(8, mine=BOWS))
    assert forecast.attack.dice == 13
    assert forecast.odds.to_lose(1) == approx(0.6776, abs=5e-5)
    assert forecast.odds.stands_lost.at_least(1) == approx(0.6776, abs=5e-5)
    assert forecast.odds.wounds.chances[0] == approx((2 / 3) ** 13, rel=1e-12)


@pytest.mark.parametrize(
    ("mine", "theirs", "number"),
    [
        (["Cleave (2)"], {"defense": 3, "evasion": 2}, 2),
        (["Cleave (2)"], {"defense": 3, "rules": ["Hardened (1)"]}, 2),
        (["Cleave (1)"], {"defense": 3, "rules": ["Hardened (3)"]}, 3),
        (["Cleave (3)"], {}, 0),
        (["Armor Piercing (2)"], {}, 2),
        ([], {"rules": ["Shield", "Phalanx"]}, 4),
        ([], {"defense": 7}, 5),
    ],
)
def test_what_a_clash_is_saved_on(mine, theirs, number):
    attack = struck(facing_off(mine={"rules": mine}, theirs=theirs)).attack
    assert save(attack, attack.pools[0]).number == number


@pytest.mark.parametrize(
    ("mine", "wet", "number", "again"),
    [({"clash": 3}, 0, 4, 0), ({"clash": 4}, 0, 4, 1), ({"clash": 4}, 1, 4, 0), ({"broken": True}, 0, 3, 0)],
)
def test_inspired_is_applied_last(mine, wet, number, again):
    pond = [piece("pond", (36, 22), (30, 3), 0, "water")] * wet
    attack = struck(facing_off(0, "front", *pond, mine=mine), inspired=True).attack
    needs = to_hit(attack, attack.pools[0])
    assert (needs.number, needs.again) == (number, again)


def test_resolve_counts_the_stands_and_characters_left_until_it_breaks():
    attack = struck(
        facing_off(theirs={"stands": 6, "files": 4, "characters": (hero(resolve=2),), "resolve": 2})
    ).attack
    assert [morale(attack, wounds).number for wounds in (3, 4, 11, 12)] == [4, 3, 3, 2]
    assert morale(attack, 24).dice == 0


def test_support_is_lost_when_engaged_in_the_flank():
    field = facing_off(mine=SIX | {"rules": ["Support (3)"]})
    flanker = troops("flanker", (36 + 2 * STAND, 24 - STAND / 2 - 0.1), 270, stands=1, side="blue")
    assert (struck(field).attacks, struck(field.put(flanker)).attacks) == (22, 18)


def test_a_regiment_that_is_struck_in_the_flank_strikes_back_at_the_front():
    ruling = clash(facing_off(0, "left"), "foe", "ours")
    # One stand touches, and it is not the Command Stand.
    assert (ruling.face, ruling.attacks) == ("front", 7)


def test_corner_to_corner_is_contact():
    ruling = struck(table(troops("ours", (36 + 4 * STAND, 24)), foe()))
    assert (ruling.in_contact, ruling.attacks) == ((0,), 7)


def test_a_character_fights_with_its_own_profile_and_rules():
    mine = {"stands": 3, "files": 4, "characters": (hero(["Cleave (2)"], attacks=6, clash=4),)}
    ruling = struck(facing_off(mine=mine, theirs={"wounds": 40}))
    assert (ruling.attacks, ruling.not_applied) == (19, ())
    assert ruling.forecast.odds.failed_saves.mean == approx(13 / 3 + 6 * 4 / 6)


def test_a_rider_fights_when_its_monster_does():
    mine = {"stands": 1, "type": "monster", "characters": (hero(rider=True, attacks=5),)}
    assert struck(facing_off(mine=mine)).attacks == 9


def test_wounds_stop_at_what_the_target_has_left():
    odds = struck(facing_off(theirs={"stands": 1, "wounded": 1})).forecast.odds
    assert len(odds.wounds.chances) == 4 and odds.break_chance == odds.wounds.chances[3]


def test_at_a_garrison_the_front_rank_strikes_and_everyone_inside_strikes_back():
    field = besieging(mine=SIX, theirs={"stands": 3})
    assert (struck(field).attacks, struck(field).face) == (19, None)
    assert (clash(field, "foe", "ours").attacks, clash(field, "foe", "ours").face) == (13, "front")


def test_a_besieger_that_touches_another_enemy_must_strike_that_one():
    field = besieging(0, troops("relief", (36, 24 - STAND), side="blue"))
    assert (struck(field).allowed, struck(field).attacks, struck(field).reasons[0].rule) == (False, 0, "G13")
    pairs = {(attacker.id, target.id) for attacker, target in engagements(field)}
    assert pairs == {("ours", "relief"), ("relief", "ours"), ("foe", "ours")}


def test_regiments_that_are_apart_or_friends_have_no_clash():
    ruling = struck(facing_off(0.5))
    assert (ruling.allowed, ruling.attacks, ruling.forecast.odds.wounds.mean) == (False, 0, 0)
    with pytest.raises(BadInput, match="same side"):
        clash(facing_off(), "ours", "ours")


def test_a_missing_value_is_named_and_never_guessed():
    forecast = struck(facing_off(mine={"attacks": None}, theirs={"evasion": None})).forecast
    assert (forecast.odds, forecast.attack.dice) == (None, None)
    assert [(each.regiment.id, each.field) for each in forecast.missing] == [
        ("ours", "attacks"),
        ("foe", "evasion"),
    ]
    assert shot(facing_off(8, mine=BOWS, theirs={"resolve": None})).odds


def test_torrential_fire_works_wherever_the_extra_shot_does():
    mine = BOWS | {"rules": ["Torrential Fire", "Longshot"]}
    assert shot(facing_off(20, mine=BOWS | {"rules": ["Torrential Fire"]})).odds.hits.mean == approx(4)
    assert shot(facing_off(20, mine=mine)).odds.hits.mean == approx(9.25)
    assert shot(facing_off(8, mine=mine)).odds.hits.mean == approx(9.25)


def test_arcing_fire_takes_back_the_point_of_take_aim():
    wall = piece("wall", (36, 20), (30, 1), 3, "obstructing")
    field = facing_off(
        14, "front", wall, troops("spotter", (36, 40), 180), mine=BOWS | {"rules": ["Arcing Fire"]}
    )
    forecast = shot(field, aim=True)
    assert forecast.odds.hits.mean == approx(4)
    assert worth(forecast.worth) == [("wall", "L4", 8 / 3, 32 / 9)]


def test_what_cover_is_worth():
    assert worth(shot(facing_off(8, "front", FOREST, mine=BOWS)).worth) == [("forest", "V3", 8 / 3, 13 / 3)]
    second = piece("hedge", (36, 22), (30, 1), 2, "cover")
    both = shot(facing_off(8, "front", FOREST, second, mine=BOWS))
    assert worth(both.worth) == [("forest", "V3", 8 / 3, 8 / 3), ("hedge", "V3", 8 / 3, 8 / 3)]


def test_what_a_wall_and_a_hill_are_worth():
    wall, aside = piece("wall", (36, 20), (30, 1), 1, "obstructing"), piece("far", (5, 5), (4, 4), 4, "cover")
    hill = piece("hill", (36, 15), (14, 5), 2, "elevated obstructing")
    assert worth(shot(facing_off(8, "front", wall, aside, mine=BOWS)).worth) == [("wall", "L4", 0, 13 / 3)]
    assert worth(shot(facing_off(8, "front", wall, hill, mine=BOWS)).worth) == [("hill", "S1", 13 / 3, 0)]


def test_what_a_garrison_is_worth_and_that_a_shield_is_worth_as_much():
    assert worth(shot(besieging(8, mine=BOWS)).worth) == [("tower", "G4", 13 / 4, 13 / 3)]
    shielded = shot(besieging(8, mine=BOWS, theirs={"rules": ["Shield"]}))
    assert worth(shielded.worth) == [("tower", "G4", 13 / 4, 13 / 4)]


def test_what_water_is_worth():
    field = facing_off(
        0, "front", piece("pond", (36, 22), (30, 3), 0, "water"), theirs={"rules": ["Animate Vessel"]}
    )
    assert worth(struck(field).forecast.worth) == [("pond", "P6", 17 * 2 / 9, 17 / 3)]


def test_a_charge_takes_in_its_roll_until_it_is_made():
    field = facing_off(9, mine=LANCES, theirs={"rules": ["Animate Vessel"]})
    assert charged(field).odds.wounds.mean == approx(4 * 2 / 3)
    assert charged(field, made=True).odds.wounds.mean == approx(4)


def test_hindering_costs_the_impact_and_inspired():
    forecast = charged(facing_off(7, "front", FOREST, mine=LANCES, theirs={"rules": ["Animate Vessel"]}))
    assert worth(forecast.worth) == [("forest", "P5", 0, 4)]
    assert worth(forecast.clash_worth) == [("forest", "P5", 16 / 3, 64 / 9)]


def test_dangerous_ground_costs_the_impact_of_the_stands_that_it_takes():
    pit = piece("pit", (36, 20), (30, 1), 0, "dangerous")
    field = facing_off(7, "front", pit, mine=LANCES | {"wounds": 2}, theirs={"rules": ["Animate Vessel"]})
    # Each of the four stands goes on a 6. Losing three Shatters the rest.
    shattered = 4 * (1 / 6) ** 3 * 5 / 6
    assert worth(charged(field).worth) == [("pit", "P4", 4 * 5 / 6 - shattered, 4)]


def test_a_garrison_costs_the_impact():
    forecast = charged(besieging(7, mine=LANCES, theirs={"rules": ["Animate Vessel"]}))
    assert worth(forecast.worth) == [("tower", "G12", 0, 4)]


@pytest.mark.parametrize("rules", [[], ["Impact (3)", "Loose Formation"]])
def test_a_charge_without_impact_needs_no_values(rules):
    forecast = charged(facing_off(7, mine={"rules": rules, "clash": None}))
    assert (forecast.missing, list(forecast.odds.wounds.items())) == ((), [(0, 1)])


def test_the_largest_attack_still_adds_up():
    mine = {"stands": 60, "files": 4, "attacks": 99, "rules": ["Support (99)", "Relentless Blows"]}
    odds = struck(facing_off(mine=mine, theirs={"stands": 60, "files": 4, "wounds": 99})).forecast.odds
    assert odds.wounds.chances.sum() == approx(1) and odds.hits.mean == approx(5940 * 4 / 6)
