"""Every lesson is whole on a 1280 x 720 screen, in each language and each state."""

import pytest

from conquest.teaching.drills import DRILLS
from conquest.teaching.lesson import Goal
from conquest.teaching.lesson_files import course
from conquest.teaching.practice import ASKED
from conquest.teaching.progress import Progress
from conquest.widgets.pen import BODY, Pen
from conquest.window.learning.practice import Practice
from tests.learner import MOVES, solve, take, wrong_button

pytestmark = pytest.mark.parametrize("language", ["en", "ja"])


@pytest.fixture
def cut(monkeypatch):
    """The texts that were too wide for their box."""
    found, text = set(), Pen.text

    def watched(pen, words, rect, colour=(255, 255, 255, 255), size=BODY, bold=False, align="left"):
        if pen.width(words, size, bold) > rect.width + 2:
            found.add(words)
        text(pen, words, rect, colour, size, bold, align)

    monkeypatch.setattr(Pen, "text", watched)
    return found


def faults(window):
    """What would have to be scrolled to. Of the right-hand panel only the closing footnote may be."""
    window.settle()
    ui = window.app.ui
    over = ui.heights["palette"] - ui.find("palette").rect.height
    foot = ui.find("panel").rect.bottom
    return [f"{over} over"] * (over > 0) + [
        each.id for each in ui.regions if each.clip.bottom == foot < each.rect.bottom
    ]


def states(window, lesson):
    """Plays the lesson, and stops at each state."""
    is_goal = isinstance(lesson.aim, Goal)
    room = take(window, lesson.id)
    yield "start"
    if is_goal:
        x, y = (MOVES[lesson.id][0] or [(9, 11)])[0]
        for state, start, end in (("wrong", 0, 0.4), ("wrong again", 0.4, 0.8)):
            window.drag((x - start, y + start), (x - end, y + end))
            assert room.reasons and not room.passed, lesson.id
            yield state
    else:
        window.click("lesson.give_hint")
        yield "hint"
    window.click("lesson.show_me")
    yield "shown"
    if not is_goal:
        take(window, lesson.id)
        window.click(wrong_button(lesson))
        yield "wrong"
    room = take(window, lesson.id)
    solve(window, lesson)
    assert room.passed
    yield "passed"


def test_every_lesson_is_whole(drive, language, cut):
    window = drive(None, language, (1280, 720))
    cut.clear()
    found = {(lesson.id, state): faults(window) for lesson in course() for state in states(window, lesson)}
    assert {place: each for place, each in found.items() if each} == {}
    window.choose("lessons")
    assert not window.has("dialog.Contents.bar") and cut == set()


def test_practice_is_whole(drive, language, cut):
    Progress(owed=dict.fromkeys(DRILLS, 6)).store()
    window = drive(None, language, (1280, 720))
    cut.clear()
    Practice(window.app, seed=1).ask()
    window.settle()
    for topic in ASKED:
        window.click(f"practice.topic.{topic}")
        window.settle()
        window.click("lesson.give_hint")
        assert faults(window) == [], topic
        window.click(wrong_button(window.app.workspace.lesson))
        assert faults(window) == [], topic
    assert cut == set()
