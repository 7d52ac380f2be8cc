import re
from dataclasses import replace
from random import Random

import pytest
from fontTools.ttLib import TTFont

from conquest.i18n.catalogue import say
from conquest.model import READINGS, Keyword, Name
from conquest.paths import ASSETS, font_file
from conquest.teaching.judging import check_lesson, choices, examine, judge, odds_to_follow, right_value
from conquest.teaching.lesson import FACTS, RULES, Goal, Position, Prediction, Topic
from conquest.teaching.lesson_files import course
from conquest.teaching.reference import reference
from conquest.teaching.report import answer_words
from tests.tables import regiment, table

LESSONS = {lesson.id: lesson for lesson in course()}
# Worked out from the rules, not read from the program.
ANSWERS = {
    "the-round": False,
    "dice": 2,
    "morale": 10,
    "winning": "nobody",
    "size": True,
    "traversable": False,
    "cover": 6,
    "dangerous": 2,
    "perilous": 6,
    "garrison-sight": True,
    "garrison-volley": 8,
    "charging-a-garrison": False,
    "fighting": 3,
    "taking-a-garrison": False,
    "trapped": "trapped",
    "just-arrived": "not_allowed",
}
# These define things, and no ruling cites them. Traversable's part of S1 is that nothing happens.
UNCITED = {"R1", "R2", "T1", "T2", "G1"}


def with_moved(lesson, id, at, facing=0):
    table = lesson.start.table
    return replace(lesson.start, table=table.put(replace(table.things[id], at=at, facing=facing)))


@pytest.mark.parametrize("id", [id for id in LESSONS if id not in ANSWERS])
def test_the_start_fails_with_a_reason_and_the_solution_passes(id):
    lesson = LESSONS[id]
    start = judge(lesson, lesson.start)
    assert not start.passed and start.reasons
    assert judge(lesson, lesson.aim.solution).passed
    check_lesson(lesson)


@pytest.mark.parametrize("id", ANSWERS)
def test_only_the_right_prediction_passes(id):
    lesson = LESSONS[id]
    verdicts = {choice: judge(lesson, choice) for choice in choices(lesson)}
    assert [choice for choice, verdict in verdicts.items() if verdict.passed] == [ANSWERS[id]]
    assert len(verdicts) > 1 and all(verdict.passed or verdict.reasons for verdict in verdicts.values())


def test_every_rule_from_the_japanese_page_has_a_lesson():
    assert tuple(reference()) == RULES
    from_the_page = {entry.id for entry in reference().values() if entry.source == "page"}
    assert from_the_page - {rule for lesson in course() for rule in lesson.rules} == set()


def test_a_lesson_shows_the_rules_that_it_claims():
    cited = {rule: False for lesson in course() for rule in lesson.rules}
    for lesson in course():
        positions = [lesson.start, *([lesson.aim.solution] if isinstance(lesson.aim, Goal) else [])]
        if lesson.start.topic == "move" and isinstance(lesson.aim, Goal):
            positions.append(replace(lesson.start, steps=(("forward", 9),)))
        for reason in (reason for position in positions for reason in examine(position).reasons):
            if reason.rule in lesson.rules:
                cited[reason.rule] = True
    assert {rule for rule, seen in cited.items() if not seen} == UNCITED


TAUGHT_IN = {
    "obstructing": "Size keyword Obstructing",
    "impassable": "[Mm]arch wheel objective Impassable",
    "cover": "[Vv]olley Barrage Cover",
    "the-round": r"activat action [Rr]eform (each|one|this|[Ff]rom)\sround",
    "dice": "wound Defense Evasion save",
    "morale": "Clash Morale Resolve Broken Attacks [Rr]all(y|ies)",
    "winning": "Light Medium Heavy seize",
    "hindering": "charge Impact Inspired Hindering",
    "halo": "garrison halo",
    "flanks": "flank",
    "elevated": "Elevated",
    "traversable": "Traversable",
}


def test_no_term_is_used_before_the_lesson_that_teaches_it():
    def first(term, parts):
        texts = ((id, " ".join(getattr(lesson, part).en for part in parts)) for id, lesson in LESSONS.items())
        return next(id for id, text in texts if re.search(rf"\b{term}", text))

    used = {
        term: first(term, ("text", "task", "hint", "after"))
        for terms in TAUGHT_IN.values()
        for term in terms.split()
    }
    assert used == {term: id for id, terms in TAUGHT_IN.items() for term in terms.split()}


def test_no_regiment_in_a_lesson_marches_further_than_a_real_one():
    assert max(one.profile.march for lesson in course() for one in lesson.start.table.regiments) <= 10


def test_each_keyword_has_a_lesson_with_such_terrain():
    for keyword in Keyword:
        assert any(keyword in piece.keywords for piece in LESSONS[keyword].start.table.terrain)


@pytest.mark.parametrize(
    ("id", "thing", "at", "facing"),
    [
        ("front-arc", "archers", (24, 6), 0),
        ("flanks", "riders", (4, 16), 90),
        ("obstructing", "archers", (22, 12), 315),
        ("elevated", "hill", (21, 21), 0),
        ("hindering", "knights", (17, 6), 0),
    ],
)
def test_another_right_answer_passes(id, thing, at, facing):
    assert judge(LESSONS[id], with_moved(LESSONS[id], thing, at, facing)).passed


@pytest.mark.parametrize(
    ("id", "thing", "at", "rule"),
    [
        ("line-of-sight", "archers", (15, 13), "A1"),
        ("line-of-sight", "archers", (29, 5), "A1"),
        ("agreeing-a-table", "house", (40, 12), "A1"),
        ("out-of-cover", "archers", (24, 18), "M3"),
    ],
)
def test_a_goal_is_not_met_from_a_place_that_is_not_allowed(id, thing, at, rule):
    verdict = judge(LESSONS[id], with_moved(LESSONS[id], thing, at))
    assert (verdict.passed, verdict.reasons[0].rule) == (False, rule)


@pytest.mark.parametrize(("id", "rule"), [("impassable", "P3"), ("halo", "G2")])
def test_going_straight_runs_into_the_rule_being_taught(id, rule):
    verdict = judge(LESSONS[id], replace(LESSONS[id].start, steps=(("forward", 9),)))
    assert (verdict.passed, verdict.reasons[0].rule) == (False, rule)


@pytest.mark.parametrize(
    ("id", "thing", "at", "facing", "key"),
    [
        ("obstructing", "archers", (5, 20), 90, "lesson.line_misses"),
        ("out-of-cover", "archers", (15, 17), 0, "lesson.line_misses"),
        ("hindering", "knights", (26, 19), 270, "lesson.path_misses"),
    ],
)
def test_going_round_the_terrain_being_taught_does_not_pass(id, thing, at, facing, key):
    lesson = LESSONS[id]
    attempt = with_moved(lesson, thing, at, facing)
    assert judge(replace(lesson, aim=replace(lesson.aim, through=None)), attempt).passed
    assert [reason.message.key for reason in judge(lesson, attempt).reasons] == [key]


# What is true of every passing try at each task in which something is set down.
MET = {
    "front-arc": lambda found: found.ruling.in_arc,
    "flanks": lambda found: found.facts["arc"].value == "flank",
    "line-of-sight": lambda found: any(ray.clear for ray in found.ruling.rays),
    "obstructing": lambda found: "sight.passes.not_obstructing" in keys(found),
    "elevated": lambda found: {"sight.hill.all", "sight.hill.some"} & keys(found),
    "out-of-cover": lambda found: {"volley.cover.wholly_in", "volley.half.some"} <= keys(found),
    "hindering": lambda found: "charge.hindered.few" in keys(found),
    "agreeing-a-table": lambda found: found.findings == (),
}


def keys(found):
    return {reason.message.key for reason in found.reasons}


@pytest.mark.parametrize("id", [id for id, lesson in LESSONS.items() if lesson.movable])
def test_wherever_it_is_dropped_a_pass_meets_the_rule(id):
    lesson, dice = LESSONS[id], Random(id)
    (thing,) = lesson.movable
    solved = lesson.aim.solution.table.things[thing]
    tries = [
        with_moved(
            lesson,
            thing,
            tuple(dice.gauss(part, spread) for part in solved.at),
            solved.facing + dice.gauss(0, 8 * spread),
        )
        for spread in (1, 3, 8)
        for _ in range(30)
    ]
    met = [bool(MET[id](examine(each))) for each in tries if judge(lesson, each).passed]
    assert len(met) >= 5 and all(met)


@pytest.mark.parametrize("reading", READINGS)
def test_no_right_answer_of_the_course_is_wrong_under_another_reading(reading):
    def reread(position):
        table = position.table
        return replace(position, table=replace(table, readings=table.readings.flipped(reading)))

    for id, lesson in LESSONS.items():
        right = ANSWERS[id] if id in ANSWERS else reread(lesson.aim.solution)
        assert judge(replace(lesson, start=reread(lesson.start)), right).passed, id


def test_the_cost_of_broken_is_said_where_it_is_taught():
    assert all(
        "charge" in LESSONS[id].text.en and "チャージ" in LESSONS[id].text.ja for id in ("broken", "trapped")
    )


def test_choices_are_made_up_round_the_answer_or_gain_it():
    made_up = choices(replace(LESSONS["cover"], aim=Prediction("shots")))
    assert 6 in made_up and len(set(made_up)) == 4
    assert choices(replace(LESSONS["cover"], aim=Prediction("shots", (9, 3)))) == (3, 6, 9)


def test_every_fact_that_a_file_may_name_is_ruled_on_and_has_words():
    for topic, facts in FACTS.items():
        start = next(lesson.start for lesson in course() if lesson.start.topic is topic)
        assert set(examine(start).facts) == set(facts)
        for fact, possible in facts.items():
            assert right_value(start, fact) in possible
            assert all(say(answer_words(each), "ja") for each in possible[:4])


def test_the_course_and_the_reference_are_in_both_languages_and_in_the_font():
    texts = [getattr(each, part) for each in course() for part in ("title", "text", "task", "hint", "after")]
    texts += [text for entry in reference().values() for text in (entry.title, entry.text)]
    assert all(isinstance(text, Name) and text.en != text.ja for text in texts)
    files = [*(ASSETS / "lessons").iterdir(), ASSETS / "reference.yaml", ASSETS / "practice.yaml"]
    used = {letter for path in files for letter in path.read_text("utf-8")}
    assert used - set(map(chr, TTFont(font_file()).getBestCmap())) == {"\n"}
    assert all(2 <= lesson.text.ja.count("。") <= 3 for lesson in course())


@pytest.mark.parametrize(
    "entry", [each for each in reference().values() if each.diagram.topic], ids=lambda each: each.id
)
def test_a_diagram_is_of_a_ruling_that_cites_its_rule(entry):
    cited_as = {"M3": "S1", "T2": "A1"}.get(entry.id, entry.id)
    result = examine(entry.diagram).answer
    forecast = odds_to_follow(entry.diagram) or (result and result.in_full().odds)
    working = forecast.working if forecast else ()
    assert cited_as in {reason.rule for reason in (*examine(entry.diagram).reasons, *working)}


@pytest.mark.parametrize("id_", "abcdef")
def test_a_prediction_at_the_top_of_its_range_still_has_a_choice(id_):
    start = Position(table(regiment("a", (10, 10))), Topic.MOVE, "a", steps=(("forward", 3),))
    assert choices(replace(course()[0], id=id_, start=start, aim=Prediction("clash_modifier"))) == (-1, 0)
