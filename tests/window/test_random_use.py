"""Thousands of seeded clicks, drags and keys, through every tool and dialog."""

import random
import time

import pygame
import pytest

from conquest import files
from conquest.model import Message
from conquest.rulings.answering import answer
from conquest.window.tools.common.question_tool import QuestionTool
from tests.random_use import act, place, zoom


@pytest.mark.parametrize("seed", range(4))
def test_with_its_real_timing_no_verdict_is_out_of_date_without_saying_so(drive, seed, tmp_path, monkeypatch):
    """The window as it ships: no frame waits for a worker longer than a user's would."""
    monkeypatch.chdir(tmp_path)
    window, dice = drive(real_timing=True), random.Random(seed)
    app, drawn, unmarked = window.app, [], []
    monkeypatch.setattr("conquest.window.tool.draw_verdict", lambda *_: drawn.append(shown_answer(app)))

    def slowly(*asked):
        time.sleep(0.07)
        return answer(*asked)

    # As on a slow machine, so that some frames cannot wait for their verdict.
    monkeypatch.setattr("conquest.window.tools.common.question_tool.answer", slowly)

    def check():
        if drawn and (shown := drawn[-1]) and shown.table != app.table:
            unmarked.append(not window.shows(Message("waiting.updating")))
        drawn.clear()

    window.after_step = check
    for _ in range(60):
        app.dialogs, app.menu = [], None
        if dice.random() < 0.3:
            window.key(dice.choice("23456"))
        path = [place(window, dice) for _ in range(2)]
        window.post(pygame.MOUSEMOTION, pos=path[0])
        if getattr(app.ui.hit(), "id", "") == "table" and dice.random() < 0.6:
            window.post(pygame.MOUSEBUTTONDOWN, pos=path[0], button=1)
            for share in range(1, 9):
                window.post(pygame.MOUSEMOTION, pos=pygame.Vector2(path[0]).lerp(path[1], share / 32))
                time.sleep(dice.choice([0, 0.004, 0.008, 0.02]))
            window.release()
        else:
            act(window, dice)
        app.visit(app.home) if not app.at_home else None
    window.settle()
    assert unmarked and not any(unmarked)
    assert (shown := shown_answer(app)) is None or shown.table == app.table


def shown_answer(app):
    return app.tool.answer() if isinstance(app.tool, QuestionTool) else None


@pytest.mark.parametrize("seed", range(6))
def test_random_use_raises_nothing_and_undoes_back_to_the_start(drive, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    window, dice = drive(language="en" if seed % 2 else "ja"), random.Random(seed)
    open_table, start = window.app.open_table, window.table
    zooms = set()
    for turn in range(400):
        if turn % 50 == 30:
            zooms.add(zoom(window, dice, [60, 16, -60, 24][turn // 50 % 4]))
        elif turn % 50 == 45:
            window.app.camera.show()
        act(window, dice)
        if not window.app.at_home and dice.random() < 0.05:
            window.app.visit(window.app.home)
    assert (min(zooms), max(zooms)) == (0.4, 1500)
    assert files.loads(files.dumps(open_table.table)) == open_table.table != start
    while open_table.can_undo:
        open_table.undo()
    assert open_table.table == start
