import re
import threading
from dataclasses import replace
from functools import reduce

import pytest

from conquest.drawing.primitives import Label
from conquest.geometry.plane import to_table
from conquest.i18n.catalogue import say
from conquest.model import READINGS, BadInput, Message, Readings
from conquest.paths import ASSETS
from conquest.report import Tone
from conquest.teaching.judging import judge, right_value
from conquest.teaching.lesson import Goal
from conquest.teaching.lesson_files import basics, course
from conquest.teaching.progress import Progress
from conquest.teaching.reference import reference
from conquest.teaching.report import answer_words, ruling_report
from conquest.window.learning import classroom
from conquest.window.learning.course import Contents, begin_file
from conquest.window.learning.practice import Practice
from tests.learner import LESSONS, right_button, solve, take, wrong_button
from tests.lesson_files import write_lesson
from tests.tables import regiment, table


@pytest.fixture(autouse=True)
def no_gliding(monkeypatch):
    monkeypatch.setattr(classroom, "_GLIDE", 1e-9)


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
    window.click("lesson.front-arc")
    for lesson in course():
        room = window.app.workspace
        assert room.lesson is lesson and not room.passed and not window.has("lesson.next")
        if isinstance(lesson.aim, Goal):
            assert not judge(lesson, room.lesson_tool.attempt()).passed
            assert judge(lesson, lesson.aim.solution).passed
        solve(window, lesson)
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
    tool = window.app.tool.real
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
    assert not room.passed and not window.app.tool.real.placement().legal


def test_a_goal_cannot_be_reached_by_two_marches(drive):
    window = drive()
    room = take(window, "water")
    window.drag((15, 11), (15, 13))
    window.key("return")
    assert window.table.regiment("spearmen").at == (15, 12) and not room.passed


def test_a_second_drag_plans_the_march_afresh(drive):
    window = drive()
    room = take(window, "impassable")
    window.drag((15.5, 7), (15.5, 15.5))
    assert room.reasons[0].rule == "P3"
    window.drag((15.5, 15.5), (17.5, 15.5))
    assert room.passed


def test_the_charger_may_be_dragged_by_where_its_charge_ends(drive):
    window = drive()
    room = take(window, "hindering")
    x, y = window.app.tool.real.ruling().end.at
    window.drag((x, y - 1), (x + 5, y - 1))
    assert room.passed


def test_marching_into_too_small_a_garrison_is_told_of_its_capacity(drive):
    window = drive()
    room = take(window, "occupying")
    window.drag((15, 8), (11, 12))
    assert room.reasons[0].message.key == "garrison.too_many"


def test_a_newcomer_is_led_through_the_basics_and_then_offered_the_rest(drive):
    window = drive(as_opened=True)
    window.click("welcome.learn")
    window.click("action.basics")
    for number, lesson in enumerate(basics(), 1):
        assert window.app.workspace.lesson.id == lesson.id and window.shows(f"Lesson {number} of 12")
        solve(window, lesson)
        window.click("lesson.next")
    assert window.shows("passed all the basics")
    window.click("contents.start")
    assert window.app.workspace.lesson.id == "flanks" and window.shows("Lesson 13 of 30")


def test_a_later_run_goes_on_from_the_first_lesson_not_passed(drive):
    Progress(frozenset(["front-arc", "size"])).store()
    window = drive()
    window.choose("lessons")
    assert window.shows("2 of 30")
    window.click("contents.start")
    assert window.app.workspace.lesson.id == "line-of-sight"


def test_a_lesson_goes_on_when_progress_cannot_be_saved(drive, home):
    (home / "progress.json").mkdir()
    window = drive()
    take(window, "size")
    window.click("answer.true")
    assert window.has("lesson.next") and window.shows("progress was not saved")


def test_a_rule_number_in_a_ruling_opens_the_reference_which_leads_to_its_lesson(drive):
    window = drive(table(regiment("a", (30, 10)), regiment("b", (30, 30), 180, "blue")))
    window.use("sight")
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
    window.click(wrong_button(room.lesson))
    assert window.shows("0 of 1 right") and not window.shows("in a row")
    assert Progress.load().owed == {rule: 2}
    window.click("lesson.next")
    window.settle()
    again = window.app.workspace.lesson
    assert again.rules == (rule,) and again.start != room.lesson.start
    window.click(right_button(again))
    assert window.shows("1 of 2 right") and Progress.load().owed == {rule: 1}
    assert not window.shows("in a row")
    window.click("lesson.next")
    window.settle()
    window.click(right_button(window.app.workspace.lesson))
    assert window.shows("2 in a row!")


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


def test_a_table_opened_as_a_lesson_gets_one_sentence(drive):
    window = drive()
    with pytest.raises(BadInput) as caught:
        begin_file(window.app, ASSETS / "examples" / "siege.yaml")
    (message,) = caught.value.messages
    assert "This is a table, not a lesson" in say(message, "en") and window.app.at_home


@pytest.mark.parametrize(("id", "rule"), [("impassable", "P3"), ("halo", "G2")])
def test_no_drag_straight_to_the_objective_passes(drive, id, rule):
    window = drive()
    table = LESSONS[id].start.table
    zone, (x, y) = table.things["objective"], table.regiment("knights").at
    rim = [to_table((0, 0.25 * zone.diameter), zone.at, angle) for angle in range(0, 360, 45)]
    for point in (zone.at, *rim):
        room = take(window, id)
        window.drag((x, y - 1.3), point)
        assert not room.passed and rule in [reason.rule for reason in room.reasons], point


def test_a_wrong_prediction_is_shown_on_the_table_and_is_not_ticked(drive):
    window = drive()
    for lesson in (each for each in course() if not isinstance(each.aim, Goal)):
        room = take(window, lesson.id)
        window.click(wrong_button(lesson))
        labels = {each.text.key: dict(each.text.values) for each in room.overlay() if isinstance(each, Label)}
        assert labels == {
            "lesson.you_said": {"answer": answer_words(room.wrong_answer)},
            "lesson.answer_is": {"answer": answer_words(right_value(lesson.start, lesson.aim.fact))},
        }
        assert not room.concealed and (window.app.tool.picture() or lesson.start.topic in ("action", "seize"))
        window.click(right_button(lesson))
        assert (
            not room.passed and not window.shows(Message("lesson.right")) and not window.has("lesson.again")
        )
    assert Progress.load().passed == set()


def test_being_trapped_is_measured_and_then_shown_by_a_try_that_fails(drive):
    window = drive()
    take(window, "trapped")

    def labels(picture):
        return [say(each.text, "en") for each in picture if isinstance(each, Label)]

    window.drag((15, 13), (15, 19.5))
    assert "3″" in labels(window.app.tool.guides())
    window.click("answer.trapped")
    assert "0.6″ short" in labels(window.app.tool.picture())


def test_a_lesson_shows_no_coordinates_and_no_verdict_that_looks_like_a_mark(drive):
    window = drive()
    for lesson in course():
        take(window, lesson.id)
        for act in (lambda *_: None, solve):
            act(window, lesson)
            window.move((3, 3))
            report = window.app.shown_report()
            assert report is None or report.tone is Tone.PLAIN
            written = window.app.ui.pen.written
            assert [text for text in written if re.match(r"x -?\d|[\d.]+, [\d.]+", text)] == []


def test_a_reading_that_decides_the_answer_is_told_before_it(drive, tmp_path):
    window = drive()
    asked = ("goal: {visible: true}\nsolution: {place: [{id: archers, at: [15, 12]}]}", "predict: visible")
    reading = Message("reading.sees_over.either")
    window.drop_file(write_lesson(tmp_path, asked))
    assert not window.shows(reading)
    window.drop_file(write_lesson(tmp_path, asked, ("blue, type: infantry", "blue, type: monster")))
    assert window.shows(reading) and window.app.workspace.concealed


def test_the_water_lesson_shows_what_the_pond_costs_until_the_regiment_is_out(drive):
    window = drive(table())
    take(window, "water")
    # Two stands of 4 attacks and two in support hit on 1 or on 2. Five hits in six wound, and half of
    # those wound again by Morale.
    assert window.shows("Pond (P6), in the next Clash: 2.1 wounds with it · 4.2 without")
    window.drag((15, 9), (15, 14.9))
    assert window.has("lesson.next") and not window.shows("Pond (P6)")


def test_the_window_goes_on_while_the_lessons_are_read_and_lists_them_once(drive, monkeypatch):
    window, read = drive(), threading.Event()
    window.app.background.frame_budget = 0
    monkeypatch.setattr("conquest.window.actions.learn.course", lambda: read.wait(60) and course())
    for _ in range(2):
        window.choose("lessons")
    assert window.app.dialog is None
    read.set()
    window.settle()
    assert [type(dialog) for dialog in window.app.dialogs] == [Contents]
