from dataclasses import replace
from functools import reduce

import pytest

from conquest.app.learning import classroom
from conquest.app.learning.course import begin
from conquest.app.learning.practice import Practice
from conquest.files.teaching.lessons import course
from conquest.files.teaching.reference import reference
from conquest.files.user.progress import Progress
from conquest.model import READINGS, Message, Readings
from conquest.model.lesson import Goal
from conquest.teaching.lessons import answer, judge
from conquest.text.reports.lessons import ruling_report
from tests.lesson_files import write_lesson
from tests.tables import regiment, table

LESSONS = {lesson.id: lesson for lesson in course()}
# How a player does each task: where the mouse is pressed and released, and then any keys.
MOVES = {
    "front-arc": ((), "eeeee"),
    "flanks": (((16, 4), (24, 15)), "qqqqqq"),
    "line-of-sight": (((15, 4), (24, 4)), ""),
    "obstructing": (((8, 4), (10, 12)), ""),
    "elevated": (((6, 8), (21, 4)), ""),
    "out-of-cover": (((15, 3), (15, 12)), ""),
    "impassable": (((14, 6), (18, 13.5)), ""),
    "water": (((15, 11), (15, 16.8)), ""),
    "hindering": (((11, 6), (20, 6)), ""),
    "halo": (((14, 6), (10.5, 14)), ""),
    "occupying": (((15, 8), (18, 13.5)), ""),
    "marching-out": (((15, 16), (10, 10)), ""),
    "broken": (((19, 9), (15, 14)), ""),
    "agreeing-a-table": (((13.5, 12.5), (25, 19.5)), ""),
}


@pytest.fixture(autouse=True)
def no_gliding(monkeypatch):
    monkeypatch.setattr(classroom, "_GLIDE", 1e-9)


def take(window, id):
    begin(window.app, LESSONS[id])
    window.window.step([])
    return window.app.workspace


def right_button(lesson):
    return f"answer.{str(answer(lesson.start, lesson.aim.fact)).lower()}"


def test_the_course_is_passed_by_mouse_whatever_the_users_readings_and_presets(drive, home, request):
    (home / "terrain_presets").mkdir()
    for preset in ("hill", "forest", "boulder", "pond"):
        (home / "terrain_presets" / f"{preset}.yaml").write_text(
            "{size: 0, keywords: [], shape: {circle: 1}}"
        )
    course.cache_clear()
    request.addfinalizer(course.cache_clear)
    own = replace(table(regiment("a", (9, 9))), readings=reduce(Readings.flipped, READINGS, Readings()))
    window = drive(own)
    window.drag((9, 8), (20, 20))
    open_table, edited = window.app.open_table, window.table
    window.choose("lessons")
    window.click("contents.start")
    for lesson in course():
        room = window.app.workspace
        assert room.lesson is lesson and not room.passed and not window.has("lesson.next")
        if isinstance(lesson.aim, Goal):
            assert not judge(lesson, room.lesson_tool.attempt()).passed
            assert judge(lesson, lesson.aim.solution).passed
            path, keys = MOVES[lesson.id]
            if path:
                window.drag(*path)
            for key in keys:
                window.key(key)
        else:
            window.click(right_button(lesson))
        assert room.passed, (lesson.id, room.reasons)
        window.key("return")
    assert window.shows(Message("lesson.complete", count=len(course())))
    assert Progress.load().passed == set(LESSONS)
    window.key("escape")
    window.click("lesson.leave")
    assert window.app.open_table is open_table and window.table == edited and open_table.unsaved
    window.key("mod+z")
    assert window.table == own


def test_wrong_tries_bring_the_reason_then_the_hint_then_show_me(drive):
    window = drive()
    room = take(window, "line-of-sight")
    hint = room.lesson.hint.en
    window.key("right")
    assert not window.shows(Message("lesson.not_yet"))
    window.drag((15, 4), (14.5, 5))
    assert window.shows(Message("lesson.not_yet")) and room.reasons[0].rule == "L3"
    assert not window.shows(hint) and not window.has("lesson.show_me")
    window.drag((14.5, 5), (15, 4))
    assert window.shows(hint)
    window.click("lesson.show_me")
    assert window.table.regiment("archers").at == (24, 5)
    assert window.has("lesson.next") and Progress.load().passed == set()
    window.click("lesson.again")
    assert window.table.regiment("archers").at == (15, 5)


@pytest.mark.parametrize("id", ["impassable", "occupying", "hindering", "marching-out", "broken"])
def test_show_me_sets_out_a_right_answer_in_the_tool(drive, id):
    window = drive()
    room = take(window, id)
    window.click("lesson.give_hint")
    window.click("lesson.show_me")
    window.settle()
    assert judge(room.lesson, room.lesson_tool.attempt()).passed and not room.passed


def test_only_the_pieces_and_tools_that_matter_are_active(drive):
    window = drive()
    room = take(window, "line-of-sight")
    start = window.table
    window.drag((15, 11), (5, 11))
    window.click((15, 20))
    for key in ("delete", "1", "x", "escape"):
        window.key(key)
    tool = window.app.tool
    assert (window.table, tool.name, tool.viewer.id, tool.target.id) == (start, "sight", "archers", "raiders")
    assert not room.passed


def test_a_prediction_gives_nothing_away_until_it_is_made(drive):
    window = drive()
    for lesson in (each for each in course() if not isinstance(each.aim, Goal)):
        room = take(window, lesson.id)
        report = ruling_report(lesson.start)
        window.key("return")
        assert window.app.workspace is room and window.table.things == lesson.start.table.things
        assert not any(window.shows(reason.message) for reason in report.reasons)
        window.click(right_button(lesson))
        assert all(window.shows(reason.message) for reason in report.reasons)


def test_the_march_out_search_does_not_solve_a_lesson(drive):
    window = drive()
    room = take(window, "marching-out")
    window.settle()
    assert not window.has("march_out.ask")
    window.key("escape")
    window.settle()
    assert not room.passed and not window.app.tool.placement().legal


def test_a_goal_cannot_be_reached_by_two_marches(drive):
    window = drive()
    room = take(window, "water")
    window.drag((15, 11), (15, 13))
    window.key("return")
    assert window.table.regiment("spearmen").at == (15, 12) and not room.passed


def test_a_second_drag_plans_the_march_afresh(drive):
    window = drive()
    room = take(window, "impassable")
    window.drag((14, 6), (14, 13))
    assert room.reasons[0].rule == "P3"
    window.drag((13.5, 13), (17.5, 13))
    assert room.passed


def test_the_charger_may_be_dragged_by_where_its_charge_ends(drive):
    window = drive()
    room = take(window, "hindering")
    window.drag((11, 17), (20, 17))
    assert room.passed


def test_marching_into_too_small_a_garrison_is_told_of_its_capacity(drive):
    window = drive()
    room = take(window, "occupying")
    window.drag((15, 8), (11, 12))
    assert room.reasons[0].message.key == "garrison.too_many"


def test_only_the_first_start_offers_the_lessons(drive):
    first = drive()
    assert first.app.dialog is None
    first.click("lesson.start")
    assert first.app.workspace.lesson.id == "front-arc"
    first.app.preferences.window = (1280, 720)
    first.app.preferences.store()
    assert not drive().has("lesson.start")


def test_a_later_run_goes_on_from_the_first_lesson_not_passed(drive):
    Progress(frozenset(["front-arc", "size"])).store()
    window = drive()
    window.choose("lessons")
    assert window.shows("2 of 26")
    window.click("contents.start")
    assert window.app.workspace.lesson.id == "flanks"


def test_a_lesson_goes_on_when_progress_cannot_be_saved(drive, home):
    (home / "progress.json").mkdir()
    window = drive()
    take(window, "size")
    window.click("answer.true")
    assert window.has("lesson.next") and window.shows("progress was not saved")


def test_a_rule_number_in_a_ruling_opens_the_reference_which_leads_to_its_lesson(drive):
    window = drive(table(regiment("a", (30, 10)), regiment("b", (30, 30), 180, "blue")))
    window.click("tool.sight")
    window.click("rule.L2")
    assert window.shows(reference()["L2"].text.en) and window.shows(Message("reference.source.core"))
    window.click("reference.search")
    window.type("ウォーター")
    window.click("reference.lesson")
    assert window.app.dialog is None and window.app.workspace.lesson.id == "water"


def test_every_page_of_the_reference_is_drawn(drive):
    window = drive(table(), "ja")
    window.app.hooks.open_rule("M1")
    window.window.step([])
    for entry in reference().values():
        assert window.shows(entry.text.ja)
        window.key("down")
    window.fill("reference.search", "zzz")
    assert window.shows(Message("reference.none", query="zzz"))


def test_practice_scores_the_first_answer_and_returns_to_a_missed_rule(drive):
    window = drive()
    Practice(window.app, seed=1).ask()
    window.settle()
    room = window.app.workspace
    (rule,) = room.lesson.rules
    wrong = next(each for each in room.choices if not judge(room.lesson, each).passed)
    window.click(f"answer.{str(wrong).lower()}")
    window.click(right_button(room.lesson))
    assert window.shows("0 of 1 right") and Progress.load().owed == {rule: 2}
    window.click("lesson.next")
    window.settle()
    again = window.app.workspace.lesson
    assert again.rules == (rule,) and again.start != room.lesson.start
    window.click(right_button(again))
    assert window.shows("1 of 2 right") and Progress.load().owed == {rule: 1}


def test_a_teachers_file_is_dropped_played_and_reread(drive, tmp_path):
    window = drive()
    own = window.app.open_table
    window.drop_file(write_lesson(tmp_path))
    window.drag((15, 4), (15, 11))
    assert window.shows("One clear line is enough.")
    write_lesson(tmp_path, ("Round the hill", "Over the hill"))
    window.click("lesson.again")
    assert window.shows("Over the hill")
    window.click("lesson.leave")
    window.drop_file(write_lesson(tmp_path, ("hint:", "hnt:")))
    assert window.shows('line 4: Unknown key "hnt"') and window.app.open_table is own
