import re

import pytest

from conquest.i18n.catalogue import say
from conquest.model import BadInput
from conquest.paths import ASSETS
from conquest.teaching.judging import check_lesson, choices, judge
from conquest.teaching.lesson import RULES, Prediction
from conquest.teaching.lesson_files import is_lesson, load_lesson
from conquest.teaching.progress import Progress
from conquest.teaching.reference import search
from tests.lesson_files import write_lesson

GOAL = "movable: [archers]\ngoal: {visible: true}\nsolution: {place: [{id: archers, at: [15, 12]}]}"


def refusal(path):
    with pytest.raises(BadInput) as caught:
        check_lesson(load_lesson(path))
    assert all(say(message, "ja") for message in caught.value.messages)
    return "\n".join(say(message, "en") for message in caught.value.messages)


def test_the_manuals_examples_work(tmp_path):
    lesson = load_lesson(write_lesson(tmp_path))
    check_lesson(lesson)
    assert (lesson.id, lesson.title.ja, lesson.movable) == ("my-lesson", "Round the hill", ("archers",))
    prediction = load_lesson(write_lesson(tmp_path, (GOAL, "predict: visible")))
    assert prediction.aim == Prediction("visible") and choices(prediction) == (True, False)
    assert judge(prediction, False).passed


def test_a_goal_may_be_a_range_and_the_tables_own_readings_apply(tmp_path):
    shooting = ("ruling: sight", "ruling: volley"), ("at: [15, 5]", "at: [15, 5], barrage: 2, range: 20")
    check_lesson(load_lesson(write_lesson(tmp_path, *shooting, ("visible: true", "shots: {at_least: 6}"))))
    assert "does not meet" in refusal(
        write_lesson(tmp_path, *shooting, ("visible: true", "shots: {at_least: 7}"))
    )
    giant = ("blue, type: infantry", "blue, type: monster")
    assert "met before" in refusal(write_lesson(tmp_path, giant))
    check_lesson(
        load_lesson(
            write_lesson(tmp_path, giant, ("  terrain:", "  readings: {sees_over: viewer}\n  terrain:"))
        )
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("task:", "tsak:", 'line 3: Unknown key "tsak". Did you mean "task"?'),
        (
            "target: raiders",
            "target: raider",
            'line 10: target: No regiment has the id "raider". Did you mean',
        ),
        ("target: raiders\n", "", '"target" is missing'),
        ("ruling: sight\n", "", '"ruling" is missing'),
        ("ruling: sight", "ruling: site", '"site" is not known here'),
        ("[L2, L4]", "[L2, L9]", '"L9" is not known here'),
        ("{visible: true}", "{visble: true}", 'Did you mean "visible"?'),
        ("{visible: true}", "{visible: maybe}", '"maybe" is not known here'),
        ("{visible: true}", "{visible: true, through: hil}", 'Did you mean "hill"?'),
        ("{visible: true}", "{}", "cannot be blank"),
        ("{visible: true}", "{visible: false}", "met before anything is moved"),
        ("goal: {visible: true}\n", "", 'either a "goal"'),
        ("goal: {visible: true}", "predict: visible", '"solution" has no effect together with "predict"'),
        (GOAL, "predict: shots", '"shots" is not known here'),
        (GOAL, "predict: visible\nchoices: [true]", "from 2 to 8"),
        ("movable: [archers]", "movable: [hill]", "moves archers, which the player cannot"),
        ("movable: [archers]", "steps: [forward: 2]", '"steps" has no effect'),
        ("at: [15, 12]", "at: [15, 4]", "does not meet the goal.\nHill (Size 2) is Obstructing"),
        ("preset: hill", "preset: hil", 'line 18: preset: There is no preset "hil"'),
        ("target: raiders", "target: archers", "archers"),
        ("title:", "format: 4\ntitle:", "newer"),
    ],
)
def test_a_faulty_lesson_is_refused_with_its_cause(tmp_path, old, new, words):
    path = write_lesson(tmp_path, (old, new))
    assert words in refusal(path)
    assert is_lesson(path)


def test_every_fault_is_reported_once(tmp_path):
    path = write_lesson(tmp_path, ("hint:", "hnt:"), ("stands: 2, at: [15, 5]", "stands: two, at: [15, 5]"))
    assert re.findall(r"line (\d+)", refusal(path)) == ["4", "20"]


def test_a_table_is_not_a_lesson():
    assert not is_lesson(ASSETS / "examples" / "siege.yaml")


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("g1", "G1"),
        ("Ｇ１２", "G12"),
        ("cover", "V3"),
        ("LoS", "L2"),
        ("arc", "L1"),
        ("imp", "P3"),
        ("かばー", "V3"),
        ("インパサブル", "P3"),
        ("駐屯地 volley", "V5"),
    ],
)
def test_the_reference_is_searched_in_either_language(query, first):
    assert search(query)[0].id == first


def test_a_search_needs_every_word():
    assert search("cover dragon") == []
    assert len(search(" ")) == len(RULES)


def test_an_english_word_is_not_found_inside_another():
    assert [entry.id for entry in search("LoS")[:5]] == ["L2", "L1", "L3", "L4", "L5"]
    assert "M1" not in [entry.id for entry in search("LoS")]


def test_progress_is_kept():
    progress = Progress().with_pass("size").with_answer("S2", right=False)
    progress.store()
    assert Progress.load() == progress


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("{", Progress()),
        ("[1]", Progress()),
        (
            '{"passed": ["size"], "owed": {"S1": -3, "S2": [], "Z9": 1, "L1": 2}}',
            Progress(frozenset(["size"]), {"L1": 2}),
        ),
    ],
)
def test_damaged_progress_keeps_what_it_can(home, text, kept):
    (home / "progress.json").write_text(text)
    assert Progress.load() == kept
