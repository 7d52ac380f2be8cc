"""The window, a phone and the command all show the one answer to a question."""

import json
from dataclasses import replace

import pytest

from conquest import files
from conquest.cli import main
from conquest.paths import ASSETS
from conquest.phone.frames import report_data
from conquest.play.offers import KINDS
from conquest.report import as_text
from conquest.rulings.answering import answer

FORD = ASSETS / "examples" / "ford-at-dawn.yaml"
PAIR = "crossbowmen", "pikemen"


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("name", [name for name, kind in KINDS.items() if kind.needs_only_regiments()])
def test_every_front_end_gives_the_same_answer(name, language, drive, share, capsys, tmp_path):
    table, kind = files.load(FORD), KINDS[name]
    if name == "fight":
        first, second = map(table.regiment, PAIR)
        table = table.put(replace(second, at=first.at, facing=(first.facing + 180) % 360))
    files.save(table, path := tmp_path / "table.yaml")
    question = kind.from_clicks(("guard",) if name == "march_out" else PAIR, ())
    expected = answer(table, question)

    window = drive(table, language)
    window.click("mode.settle")
    for id_ in question.regiments:
        window.click(table.outline(table.regiment(id_)).centroid.coords[0])
    window.click(f"tool.{name}")
    assert window.app.tool.answer().report == expected.report and window.shows(expected.report.verdict)

    taps = dict(zip(("actor", "target"), question.regiments, strict=False))
    look = share(table).phone(language=language).look(mode="settle", action=name, **taps).data
    assert look["report"] == report_data(expected.report, language)

    words = [kind.command or name, str(path), *question.regiments, "--lang", language]
    assert main(words) == main([*words, "--json"]) == 0
    text, data = capsys.readouterr().out.rstrip().rsplit("\n", 1)
    assert text == as_text(expected.report, language)
    assert json.loads(data) == json.loads(json.dumps(expected.data(language)))
