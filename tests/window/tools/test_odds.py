import pytest

from conquest.api import load
from conquest.model import Message
from conquest.paths import ASSETS
from tests.attacks import besieging, facing_off, hero, troops
from tests.learner import take
from tests.tables import piece, tower

BOWS = {"barrage": 2, "range": 24}


def opened(drive, tool, table, language="en"):
    window = drive(table, language)
    window.app.background.frame_budget = 30
    window.use(tool)
    window.settle()
    return window


def state(window, id="foe"):
    regiment = window.table.regiment(id)
    return regiment.stands, regiment.wounded, regiment.broken


def test_a_volley_leads_with_its_odds_and_keeps_the_working_a_click_away(drive):
    window = opened(drive, "volley", facing_off(8, mine=BOWS))
    assert window.shows("About 4.3 wounds; 68% to lose") and window.has("odds.bar.4")
    assert not window.has("rule.F3")
    window.click("odds.working")
    assert window.has("rule.F3")
    window.click("volley.aim")
    assert window.shows("About 5.8 wounds")


def test_the_worth_of_a_forest_shows_when_its_drag_pauses(drive):
    window = opened(
        drive, "volley", facing_off(8, "front", piece("wood", (15, 20), (16, 2), 4, "cover"), mine=BOWS)
    )
    assert not window.shows("without")
    window.press((15, 20))
    window.move((25, 20))
    window.move((36, 20))
    window.until(lambda: window.shows("wounds with it"))
    assert window.app.drag and window.shows("2.7 wounds with it · 4.3 without")


def test_missing_values_are_asked_for(drive):
    mine = {"stands": 3, "files": 4, "characters": (hero(attacks=None),)}
    window = opened(drive, "fight", facing_off(mine=mine, theirs={"evasion": None}))
    assert not window.shows("About")
    window.click("odds.ask")
    window.fill("odds.ours.attacks.0", "6")
    window.fill("odds.foe.evasion", "0")
    window.click("button.done")
    assert window.shows("19 attacks") and window.shows("About")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_real_dice_become_casualties_in_one_step(drive, language):
    window = opened(drive, "fight", facing_off(), language)
    window.click("dice.enter")
    window.fill("dice.failed_saves", "6")
    assert window.shows(Message("dice.morale.roll", dice=6, number=3))
    window.fill("dice.failed_morale", "3")
    window.click("dice.apply")
    assert state(window) == (2, 1, True)
    window.key("mod+z")
    assert state(window) == (4, 0, False)


def test_in_the_rear_every_morale_die_fails_unrolled(drive):
    window = opened(drive, "fight", facing_off(0, "rear", theirs={"rules": ["Indomitable (1)"]}))
    window.click("dice.enter")
    window.fill("dice.failed_saves", "3")
    assert not window.has("dice.failed_morale")
    window.click("dice.apply")
    assert state(window) == (3, 1, False)


def test_more_failed_saves_than_shots_are_refused(drive):
    window = opened(drive, "volley", facing_off(8, mine=BOWS))
    window.click("dice.enter")
    window.fill("dice.failed_saves", "14")
    window.click("dice.apply")
    assert state(window) == (4, 0, False)


def test_a_charge_goes_on_through_its_ground_and_impact_to_an_inspired_clash(drive):
    pit = piece("pit", (36, 20), (30, 1), 0, "perilous")
    window = opened(drive, "charge", facing_off(7, "front", pit, mine={"rules": ["Impact (3)"]}))
    window.click("charge.apply")
    window.click("dice.enter")
    window.fill("dice.ground.wounds", "4")
    assert window.shows("9 dice")
    window.fill("dice.failed_saves", "2")
    window.click("dice.apply")
    assert (state(window, "ours"), state(window)) == ((3, 0, False), (4, 2, False))
    window.click("odds.working")
    assert window.app.tool.name == "fight" and window.shows("Inspired raises Clash to 4")


def test_striking_back_is_not_inspired(drive):
    window = opened(drive, "fight", facing_off(theirs={"attacks": 2}))
    window.click("fight.inspired")
    window.click("clash.strike_back")
    window.click("odds.working")
    assert window.shows("9 attacks") and not window.shows("Inspired raises")


def test_a_regiment_dragged_into_contact_shows_its_clash_though_a_garrison_is_held(drive):
    window = opened(
        drive, "fight", facing_off(6, "front", tower(at=(10, 40)), troops("guard", garrison="tower"))
    )
    window.click((10, 40))
    window.drag((36, 17), (36, 20), (36, 22.8))
    assert window.shows("17 attacks")


def test_dice_that_destroy_an_occupier_offer_the_garrison(drive):
    window = opened(drive, "fight", besieging(theirs={"stands": 1}))
    assert window.shows("tower (G4)")
    window.click("dice.enter")
    window.fill("dice.failed_saves", "4")
    window.click("dice.apply")
    window.click("fight.occupy")
    assert window.table.occupier("tower").id == "ours"


@pytest.mark.parametrize("lesson", ["cover", "out-of-cover", "hindering", "charging-a-garrison", "fighting"])
def test_a_terrain_lesson_shows_what_its_terrain_is_worth(drive, lesson):
    window = drive()
    take(window, lesson)
    if window.app.workspace.concealed:
        assert not window.shows("without")
        window.click("lesson.give_hint")
        window.click("lesson.show_me")
    assert window.shows("wounds with it")


def test_the_balance_figures_have_the_worth_to_both_armies(drive):
    window = drive(load(ASSETS / "examples" / "two-armies.yaml"))
    window.app.use("balance")
    window.step()
    window.settle()
    window.click("balance.figures")
    window.scroll("panel", -30)
    assert window.shows("Blue: its garrisons, in a Clash")
