from collections import Counter
from dataclasses import replace
from unittest.mock import patch

import pytest
from pypdf import PdfReader

from conquest import api
from conquest.game.record.report import sentences
from conquest.game.record.story import casualties, moments
from conquest.game.turns import orders
from conquest.game.turns.allowed import open_actions, refusal
from conquest.game.turns.dice import Dice, attack_wounds
from conquest.game.turns.orders import Act
from conquest.game.turns.reinforcements import roll_to_arrive, ways_on
from conquest.game.turns.rolling import awaited
from conquest.model import Marker, Recruit, RegimentClass, Side, Zone, edits
from conquest.model.game import ActionKind, Game
from conquest.play.asking import Saying
from conquest.play.game_controls import decision_rows
from conquest.play.marching import coming_on
from conquest.rulings.move.rules import combat_reform
from tests.attacks import besieging, facing_off, troops
from tests.tables import piece, table

A = ActionKind


class Play:
    """A game with real dice, in which Red has won the roll and "ours" is the first to act."""

    def __init__(self, start, begin=True, **game):
        self.work = api.OpenTable(start)
        self.do(orders.start, Game(real_dice=True, **game))
        if begin:
            for side in Side:
                if self.game.phase == "command":
                    self.do(orders.stack, side, [one.id for one in start.regiments if one.side is side])
            self.throw([1], [6])
            self.do(orders.begin_actions, Side.RED)

    table = property(lambda self: self.work.table)
    game = property(lambda self: self.table.game)
    active = property(lambda self: self.game.activation and self.game.activation.regiment)
    ours = property(lambda self: self.table.any_regiment("ours"))

    def do(self, order, *values):
        self.work.do(order(self.table, *values))

    def take(self, action):
        self.do(orders.take, Act(action, self.ours) if isinstance(action, A) else Act.of(action))

    def throw(self, *throws):
        for faces in throws:
            *typed, wanted = awaited(self.table)
            assert len(wanted.faces) == len(faces), wanted
            self.do(orders.type_dice, (*(one.faces for one in typed), tuple(faces)))

    def told(self):
        return [api.say(line, "en") for one in moments(self.table.record, 0) for line in sentences(one)]


def reserve(id_, class_):
    return Recruit(replace(troops(id_, (0, 0), class_=RegimentClass(class_)), at=None))


def test_the_rolls_to_arrive():
    rolls = {
        name: [roll_to_arrive(reserve("a", name).regiment, n) for n in range(1, 7)] for name in RegimentClass
    }
    assert rolls == {"light": [4, 4, 6, 6, 6, 6], "medium": [0, 2, 4, 6, 6, 6], "heavy": [0, 0, 2, 4, 6, 6]}


def test_one_reserve_is_chosen_and_the_rest_roll():
    tray = reserve("a", "light"), reserve("b", "medium"), reserve("c", "medium"), reserve("d", "heavy")
    play = Play(replace(facing_off(20), tray=tray, round=2), begin=False)
    play.do(orders.reinforce, Side.RED, "b")
    play.throw([4], [3])
    assert (set(play.game.arriving), play.game.phase) == ({"a", "b"}, "command")


def test_one_that_cannot_come_on_arrives_next_round_without_a_roll():
    waiting = Recruit(replace(troops("ours", (0, 0), stands=9, files=9), at=None))
    play = Play(
        replace(table(troops("foe", (10, 15), side="blue")), tray=(waiting,), table=(20, 20), round=2), False
    )
    play.do(orders.reinforce, Side.RED, "ours")
    play.throw([1], [6])
    play.do(orders.begin_actions, Side.RED)
    assert open_actions(play.table, play.ours) == [A.MARCH]
    play.do(orders.end_activation)
    assert not play.game.news[0].overruled
    play.do(orders.end_activation)
    play.do(orders.next_round)
    assert (play.game.arriving, play.game.choosing) == (("ours",), ())


@pytest.mark.parametrize(("x", "facing", "rule"), [(20, 0, None), (0, 90, "N2")])
def test_in_round_three_a_heavy_regiment_uses_its_own_edge(x, facing, rule):
    start = replace(facing_off(1.5), tray=(reserve("a", "heavy"),), round=3)
    play = Play(start, begin=False)
    play.do(orders.reinforce, Side.RED, "a")
    play.do(orders.stack, Side.RED, ["a"])
    play.throw([1], [6])
    play.do(orders.begin_actions, Side.RED)
    at_edge = api.apply(
        play.table, edits.Place((start.any_regiment("a").placed(api.Pose((x, 0 if x else 8), facing, 4)),))
    )
    act = Act.of(api.move(at_edge, "a", ["forward:6"]))
    assert act.is_legal and getattr(orders.act_refusal(play.table, act), "rule", None) == rule


def test_the_smaller_stack_takes_one_off_and_a_tie_is_rolled_again():
    play = Play(facing_off(20, "front", troops("more", (10, 5))), begin=False)
    play.do(orders.stack, Side.RED, ["more"])
    play.throw([3], [4], [3], [3])
    assert (play.game.turn, play.game.red_stack) == ("blue", ("more", "ours"))


def test_the_sides_take_turns_until_one_has_no_cards():
    play, order = Play(facing_off(20, "front", troops("b", (10, 5)), troops("c", (60, 5)))), []
    while play.active:
        order.append(play.active)
        play.do(orders.end_activation)
    assert (order, play.game.phase) == (["ours", "foe", "b", "c"], "victory")


def test_two_different_actions_but_march_may_be_repeated():
    play = Play(facing_off(20, mine={"barrage": 2, "range": 30}))
    assert set(open_actions(play.table, play.ours)) == {A.MARCH, A.REFORM, A.CHARGE, A.VOLLEY, A.TAKE_AIM}
    play.take(A.TAKE_AIM)
    assert refusal(play.table, play.ours, A.TAKE_AIM).rule == "N4"
    play.work.undo()
    play.take(api.move(play.table, "ours", ["forward:2"]))
    play.take(api.move(play.table, "ours", ["forward:2"]))
    assert (
        play.active == "foe" and refusal(play.table, play.ours, A.MARCH).rule == "N3" and not play.table.gains
    )


def test_three_actions_are_the_most_with_free_ones():
    play = Play(facing_off(20, mine={"rules": ["Bravery"], "broken": True}))
    assert not play.ours.broken and play.game.activation.places_left == 2
    play.do(orders.set_free, True)
    play.take(api.reform(play.table, "ours", turn=5))
    play.take(api.move(play.table, "ours", ["forward:1"]))
    assert play.game.activation.places_left == 1 and open_actions(play.table, play.ours) == []


def test_an_aimed_volley_die_by_die():
    play = Play(facing_off(20, mine={"barrage": 1, "range": 30, "rules": []}))
    play.take(A.TAKE_AIM)
    play.take(api.volley(play.table, "ours", "foe", aim=True))
    assert awaited(play.table)[-1].need == 4
    play.throw([1, 4, 4, 5], [2, 3, 6])
    assert play.table.regiment("foe").wounded == 2 and "ours shot at foe: 2 wounds" in play.told()


def test_a_failed_charge_goes_by_the_die_and_ends_the_activation():
    play = Play(facing_off(10))
    play.take(api.charge(play.table, "ours", "foe"))
    play.throw([3])
    assert (play.ours.at[1], play.active) == (pytest.approx(17), "foe")


def test_a_charge_brings_impact_and_then_an_inspired_clash():
    play = Play(facing_off(10, mine={"rules": ["Impact (1)"]}))
    play.take(api.charge(play.table, "ours", "foe"))
    play.throw([4], [1, 2, 6, 6], [3, 3], [4, 5])
    assert play.table.regiment("foe").wounded == 3
    assert set(open_actions(play.table, play.ours)) == {A.CLASH, A.INSPIRE, A.COMBAT_REFORM, A.WITHDRAW}
    play.take(api.clash(play.table, "ours", "foe"))
    assert awaited(play.table)[-1].need == 4
    play.do(orders.roll, 5)
    assert (play.table.regiment("foe").stands, play.table.regiment("foe").broken, play.active) == (
        2,
        True,
        "foe",
    )


@pytest.mark.parametrize(("throws", "wounds"), [([[4], [2]], 2), ([[5], [1, 1, 1, 1]], 4)])
def test_withdrawing(throws, wounds):
    play = Play(facing_off(mine={"wounds": 9}))
    play.take(api.move(play.table, "ours", ["forward:4"], withdraw=True))
    play.throw(*throws)
    assert play.ours.wounded == wounds and A.MARCH in open_actions(play.table, play.ours)


def test_a_combat_reform_turns_to_a_flank_attack_and_may_cost_wounds():
    square = {"stands": 4, "files": 2, "wounds": 9}
    start = table(troops("ours", (36, 24), **square), troops("foe", (36 + 66 / 25.4, 21.4), 270, side="blue"))
    play = Play(start)
    play.take(ruling := combat_reform(play.table, "ours", turn=90))
    play.throw([5], [1, 6])
    assert ruling.legal and (play.ours.facing, play.ours.wounded) == (90, 3)
    assert api.clash(play.table, "foe", "ours").face == "front"


@pytest.mark.parametrize(
    ("files", "turn", "is_legal"), [(4, 0, True), (5, 0, True), (6, 0, False), (2, 0, False), (3, 180, True)]
)
def test_what_a_combat_reform_must_keep(files, turn, is_legal):
    start = facing_off(mine={"stands": 6, "files": 3, "march": 12})
    assert combat_reform(start, "ours", files, turn).legal is is_legal


def test_each_stand_strikes_one_of_several_enemies():
    stand = 66 / 25.4
    foes = (
        troops(id_, (36 + x * stand, 24), 180, side="blue", stands=1)
        for id_, x in (("foe", -1.6), ("two", 1.6))
    )
    play = Play(table(troops("ours", (36, 24), stands=5, files=4, rules=[]), *foes))
    play.take(api.clash(play.table, "ours", "foe"))
    # One touches each enemy, and the other three support.
    assert len(awaited(play.table)[-1].faces) == 7
    play.do(orders.roll, 0)
    assert (play.game.due[0].target, len(awaited(play.table)[-1].faces)) == ("two", 4)


def test_the_victor_of_a_siege_moves_in_for_no_action():
    play = Play(besieging(theirs={"stands": 1}))
    play.take(A.INSPIRE)
    play.take(api.clash(play.table, "ours", "foe"))
    play.do(orders.roll, 4)
    assert play.active == "ours"
    play.do(orders.move_in)
    assert (play.ours.garrison, play.game.phase) == ("tower", "victory")


def test_markers_zones_and_characters_score_and_the_agreement_holds():
    things = Marker("marker", (10, 30)), *(Zone(f"z{n}", (8 + 2 * n, 28), 1) for n in range(3))
    start = table(
        *things,
        troops("ours", (10, 30 - 33 / 25.4), class_=RegimentClass.HEAVY),
        troops("foe", (60, 40), side="blue"),
    )
    play = Play(api.agree(replace(start, scenario="forlorn-hope", round=2), "A", "B"), rounds=3)
    for _ in range(2):
        play.take(api.clash(play.table, "ours", "marker"))
        play.do(orders.roll, 9)
        while play.active:
            play.do(orders.end_activation)
        if play.table.is_playing:
            assert play.game.wounds_on("marker", Side.RED) == 2 and not play.game.wounds_on(
                "marker", Side.BLUE
            )
            play.do(orders.next_round)
            play.throw([1], [6])
            play.do(orders.begin_actions, Side.RED)
    assert [play.game.score(Side.RED, number) for number in (2, 3)] == [9, 12]
    assert (play.game.leader, play.table.markers, api.standing(play.table).holds) == ("red", (), True)


def test_the_record_says_what_was_overruled_or_done_by_hand():
    play = Play(facing_off(20))
    play.take(api.move(play.table, "foe", ["forward:1"]))
    play.work.do(api.wound(play.table, "ours", 1).edit)
    play.do(orders.correct_score, Side.BLUE, 1)
    assert play.told()[-3:] == [
        "foe marched (the players overruled §N3)",
        "By hand: ours took 1 wound",
        "The score of Blue was changed by 1 (the players overruled §O3)",
    ]


def test_the_game_goes_on_whatever_is_taken_away():
    play = Play(facing_off(20, mine={"barrage": 1, "range": 30}))
    play.take(api.volley(play.table, "ours", "foe"))
    play.work.do(edits.Delete(("foe", "ours")))
    assert awaited(play.table) == ()
    play.do(orders.roll)
    assert play.game.phase == "victory"


def test_a_game_half_way_through_a_roll_is_saved_whole():
    play = Play(facing_off(20, mine={"barrage": 1, "range": 30}), red="A: {b}", seed=7)
    play.take(A.TAKE_AIM)
    play.take(api.volley(play.table, "ours", "foe"))
    play.throw([1, 1, 1, 1, 6])
    again = api.loads(api.dumps(play.table))
    assert (again, again.record, again.gains_of("ours")) == (play.table, play.table.record, ("aim",))


@pytest.mark.parametrize(
    ("mine", "theirs", "face"),
    [
        (["Flurry", "Cleave (1)"], ["Shield", "Untouchable"], "front"),
        (["Relentless Blows", "Flawless Strikes", "Deadly Blades"], ["Tenacious (1)", "Oblivious"], "left"),
        (["Smite", "Terrifying (1)"], ["Animate Vessel"], "rear"),
    ],
)
def test_the_dice_on_the_screen_agree_with_the_odds(mine, theirs, face):
    ruling = api.clash(
        facing_off(0, face, mine={"rules": mine, "attacks": 2}, theirs={"rules": theirs}), "ours", "foe"
    )
    dice, games = Dice(Game(seed=1)), 1500
    counts = Counter(attack_wounds(ruling.attack, dice) for _ in range(games))
    assert all(abs(counts[n] / games - chance) < 0.035 for n, chance in ruling.forecast.odds.wounds.items())


def test_trample_hits_one_of_two_enemies_at_the_front():
    ours = troops("ours", (36, 20), rules=["Trample (2)"], files=4)
    wide = troops("wide", (37.4, 20), 180, side="blue", stands=3, files=3)
    play = Play(table(ours, troops("thin", (32.2, 20), 180, side="blue", stands=1), wide))
    play.do(orders.end_activation)
    assert [due.target for due in play.game.due] == ["wide"] and len(awaited(play.table)[-1].faces) == 8


def test_a_lock_does_not_stop_a_charge_that_the_game_has_rolled():
    play = Play(facing_off(3))
    play.work.do(edits.Lock(("ours",)))
    ruling = api.charge(play.table, "ours", "foe")
    play.take(ruling)
    assert play.ours.pose == ruling.end


def test_a_game_starts_with_nothing_gained():
    assert not Play(replace(facing_off(9), gains=frozenset({("ours", "aim")}))).table.gains


def with_a_reserve(recruit, *things):
    foe = troops("foe", (60, 44), 180, side="blue")
    start = replace(table(foe, *things), tray=(recruit,))
    play = Play(start, begin=False)
    play.do(orders.reinforce, Side.RED, "ours")
    play.throw([1], [6])
    play.do(orders.begin_actions, Side.RED)
    return play


@pytest.mark.parametrize(("wounds", "lost"), [(4, 1), (99, 4)])
def test_the_record_counts_stands_lost_on_the_way_on(wounds, lost, tmp_path):
    play = with_a_reserve(reserve("ours", "light"), piece("bog", (36, 4), (70, 6), 0, "perilous"))
    play.do(orders.use_real_dice, False)
    act = Act.of(next(ways_on(play.table, play.ours, (36, 24))))
    with patch("conquest.game.turns.rolling._rolled_wounds", return_value=wounds):
        play.do(orders.take, act)
    assert [one.count for one in casualties(moments(play.table.record, 0))] == [lost]
    assert api.save_battle_report(tmp_path / "report.pdf", play.table, "en")


def test_a_heavy_reserve_is_brought_to_its_own_edge_in_round_three():
    things = troops("ahead", (36, 25)), troops("foe", (60, 44), 180, side="blue")
    free = replace(table(*things), tray=(reserve("ours", "heavy"),), round=3)
    facings = [coming_on(one, "ours", (5, 6))[0].things[0].facing for one in (free, Play(free, False).table)]
    assert facings == [90, 0]


def test_a_game_without_a_record_is_played_on_with_one():
    play = Play(facing_off(9), rounds=1)
    play.work.do(edits.SetRecord(None))
    assert api.played(play.table, dict.fromkeys(Side, api.at_random(1)), seed=1).table.record


def with_a_bystander(start):
    """In which "idle" has the turn, and "ours" can act only by overruling."""
    return Play(replace(start, regiments=(troops("idle", (6, 6)), *start.regiments)))


def test_a_charge_out_of_turn_that_fails_ends_nobody_elses_activation():
    play = with_a_bystander(facing_off(9))
    play.take(api.charge(play.table, "ours", "foe"))
    play.throw([1])
    assert play.active == "idle" and play.game.activation.places_left == 2


def test_a_garrison_won_out_of_turn_is_not_offered_to_another():
    play = with_a_bystander(besieging())
    play.take(api.clash(play.table, "ours", "foe"))
    play.do(orders.roll, 99)
    assert "foe" not in play.table.things and not play.game.activation.won


def test_a_march_out_of_turn_does_not_make_its_own_first_one_a_second():
    play = with_a_bystander(facing_off(9))
    play.take(api.move(play.table, "ours", ["forward:1"]))
    for _ in range(2):
        play.do(orders.end_activation)
    assert play.active == "ours" and not play.table.gains


def prompts(play):
    rows = decision_rows(play.table, list(Side), None)
    return " ".join(api.say(row.text, "en") for row in rows if isinstance(row, Saying))


def test_a_regiment_that_is_deleted_is_still_named_and_missed():
    start = facing_off(9)
    play = Play(start.put(*(replace(one, name=api.Name.plain(one.id.title())) for one in start.regiments)))
    play.take(api.charge(play.table, "ours", "foe"))
    play.work.do(edits.Delete(("foe",)))
    assert "Foe has left the table" in prompts(play)
    play.do(orders.skip_dice)
    play.work.do(edits.Delete(("ours",)))
    assert "It was the turn of Ours" in prompts(play)


def test_a_stand_that_is_put_back_is_no_casualty():
    play = Play(facing_off(9))
    play.work.do(api.wound(play.table, "foe", 8).edit)
    play.work.do(edits.Place((replace(play.table.regiment("foe"), stands=3),)))
    assert [one.count for one in casualties(moments(play.table.record, 0))] == [1]


def test_each_game_of_a_record_keeps_its_own_result(tmp_path):
    play = Play(facing_off(9), rounds=1)
    play.do(orders.correct_score, Side.RED, 3)
    for _ in range(2):
        play.do(orders.end_activation)
    play.do(orders.start, Game(rounds=1))
    api.save_battle_report(tmp_path / "report.pdf", play.table, "en")
    text = PdfReader(tmp_path / "report.pdf").pages[0].extract_text()
    assert "Red wins" in text and "Not finished" in text
