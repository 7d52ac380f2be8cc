from collections import Counter

import pytest

from conquest import files
from conquest.paths import ASSETS
from conquest.setup.check.rules import Level, check_table
from conquest.teaching.drills import DRILLS
from conquest.teaching.judging import choices, examine, right_value
from conquest.teaching.lesson import Topic
from conquest.teaching.practice import deal, next_rule
from conquest.teaching.progress import Progress

KIT = files.load(ASSETS / "practice.yaml")


def dealt(topic, count):
    return [deal(KIT, seed, next_rule(seed, {}, topic)) for seed in range(count)]


def right(lesson):
    return right_value(lesson.start, lesson.aim.fact)


@pytest.mark.parametrize("rule", DRILLS)
def test_a_position_is_legal_and_no_close_call(rule):
    lesson = deal(KIT, 1, rule)
    assert not examine(lesson.start).ruling.close_call
    assert [each for each in check_table(lesson.start.table) if each.level is Level.ERROR] == []
    assert right(lesson) in choices(lesson)


def test_a_seed_gives_the_same_position_again_and_another_seed_does_not():
    assert deal(KIT, 7, "V3") == deal(KIT, 7, "V3")
    assert deal(KIT, 7, "V3").start != deal(KIT, 8, "V3").start


def test_yes_and_no_are_about_as_common():
    assert 22 <= sum(map(right, dealt(Topic.SIGHT, 60))) <= 38


def test_the_right_number_of_shots_is_in_any_place():
    places = Counter(choices(lesson).index(right(lesson)) for lesson in dealt(Topic.VOLLEY, 40))
    assert sorted(places) == [0, 1, 2, 3] and min(places.values()) >= 5


def test_each_way_out_is_drawn_as_often_as_the_others():
    drills = [drill for drill in DRILLS.values() if drill.topic is Topic.MARCH_OUT]
    drawn = Counter(outcome for drill in drills for (outcome,) in drill.answers)
    assert drawn == {"clean": 2, "broken": 2, "trapped": 2}


def test_a_missed_rule_comes_back_until_it_is_made_up_for():
    progress = Progress().with_answer("V4", right=False)
    assert all(
        "V4" in (next_rule(seed, progress.owed), next_rule(seed + 1, progress.owed)) for seed in range(50)
    )
    assert {DRILLS[next_rule(seed, progress.owed, Topic.SIGHT)].topic for seed in range(20)} == {Topic.SIGHT}
    assert progress.with_answer("V4", right=True).owed == {"V4": 1}
    assert progress.with_answer("V4", right=True).with_answer("V4", right=True).owed == {}
    assert {next_rule(seed, {}) for seed in range(200)} == set(DRILLS)
