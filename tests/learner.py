"""A player who takes the course."""

from conquest.teaching.judging import choices, judge, right_value
from conquest.teaching.lesson import Goal
from conquest.teaching.lesson_files import course
from conquest.window.learning.course import begin

LESSONS = {lesson.id: lesson for lesson in course()}
# How a player does each task: where the mouse is pressed and released, and then any keys.
MOVES = {
    "front-arc": ((), "eeeee"),
    "flanks": (((16, 4), (24, 15)), "qqqqqq"),
    "line-of-sight": (((15, 4), (24, 4)), ""),
    "obstructing": (((8, 4), (24, 4)), ""),
    "elevated": (((6, 8), (21, 4)), ""),
    "out-of-cover": (((15, 3), (15, 12)), ""),
    "impassable": (((15.5, 7), (17.6, 15.5)), ""),
    "water": (((15, 11), (15, 16.8)), ""),
    "hindering": (((11, 6), (16, 6)), ""),
    "halo": (((14, 6), (11.9, 14.5)), ""),
    "occupying": (((15, 8), (18, 13.5)), ""),
    "marching-out": (((15, 16), (10, 10)), ""),
    "broken": (((19, 9), (15, 14)), ""),
    "agreeing-a-table": (((13.5, 12.5), (25, 19.5)), ""),
}


def take(window, id):
    begin(window.app, LESSONS[id])
    window.window.step([])
    window.settle()
    return window.app.workspace


def right_button(lesson):
    return f"answer.{str(right_value(lesson.start, lesson.aim.fact)).lower()}"


def wrong_button(lesson):
    return f"answer.{str(next(each for each in choices(lesson) if not judge(lesson, each).passed)).lower()}"


def solve(window, lesson):
    if not isinstance(lesson.aim, Goal):
        window.click(right_button(lesson))
        return
    path, keys = MOVES[lesson.id]
    if path:
        window.drag(*path)
    for key in keys:
        window.key(key)
