import json
import shutil
from dataclasses import replace

import pytest
from pypdf import PdfReader

from conquest import api
from conquest.cli import main
from conquest.game.record import keeping
from conquest.model import Name
from conquest.paths import ASSETS

GAME = api.load(ASSETS / "examples" / "round-the-wood.yaml")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ASSETS / "examples" / "round-the-wood.yaml", "game.yaml")
    return tmp_path


def printed(path):
    return "".join("".join(page.extract_text() for page in PdfReader(path).pages).split())


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_report_has_every_note_and_ruling_of_every_line(language, capsys):
    assert main(["replay", "game.yaml", "out.pdf", "--json", "--lang", language]) == 0
    data, text = json.loads(capsys.readouterr().out), printed("out.pdf")
    words = [step.note for step in GAME.record.steps if step.note]
    words += [ruling.verdict for step in GAME.record.steps for ruling in step.rulings]
    assert len(words) > 10 and all("".join(each.of(language).split()) in text for each in words)
    assert data["pages"] == len(PdfReader("out.pdf").pages)
    assert [(each["round"], each["casualties"]) for each in data["rounds"]] == [
        (1, {}),
        (2, {}),
        (3, {"lancers": 2}),
    ]


def test_one_line_alone_and_a_long_note_whole():
    note = " ".join(f"word{n}" for n in range(250))
    table = api.apply(GAME, keeping.noting(GAME, 1, Name.plain(note)))
    api.save_battle_report("out.pdf", table, "en", line=1)
    text = printed("out.pdf")
    assert "Clansmendestroyed" in text and "Theshortestway" not in text
    assert all(word in text for word in note.split())


def test_a_step_is_saved_as_a_table_and_as_a_lesson_that_opens(folder):
    assert main(["replay", "game.yaml", "step.yaml", "--step", "4"]) == 0
    table = api.load("step.yaml")
    assert (table.regiment("lancers").at, table.round, table.record) == ((32, 13), 1, None)
    assert main(["replay", "game.yaml", "step.yaml", "--step", "4", "--lesson"]) == 0
    lesson = api.load_lesson("step.yaml")
    api.check_lesson(lesson)
    assert (lesson.start.table, lesson.start.regiment, lesson.start.target) == (table, "lancers", "clansmen")
    assert lesson.text == GAME.record.steps[4].note
    assert api.load("step.old.yaml") == table


def test_a_lesson_can_start_from_a_table_without_regiments():
    bare = replace(GAME, regiments=(), record=None)
    api.save(api.apply(bare, keeping.starting(bare)), "bare.yaml")
    assert main(["replay", "bare.yaml", "lesson.yaml", "--lesson"]) == 0
    api.check_lesson(lesson := api.load_lesson("lesson.yaml"))
    assert lesson.aim.fact == "findings"
    assert main(["replay", "bare.yaml", "out.pdf"]) == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([str(ASSETS / "examples" / "siege.yaml"), "out.pdf"], "has no record"),
        (["game.yaml", "game.yaml", "--step", "1"], "not overwritten"),
        (["game.yaml", "out.png"], "Cannot write"),
        (["game.yaml", "out.pdf", "--line", "3"], "has 2 lines"),
        (["game.yaml", "out.yaml", "--step", "-1"], "steps 0 to 12"),
    ],
)
def test_refusals_write_nothing(folder, capsys, words, cause):
    assert main(["replay", *words]) == 2
    assert cause in capsys.readouterr().err
    assert [path.name for path in folder.iterdir()] == ["game.yaml"]
