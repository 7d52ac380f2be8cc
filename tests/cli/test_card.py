import json
from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader

from conquest.api import line_of_sight, save, volley
from conquest.cli import main
from conquest.model import Readings
from tests.rulings.disputes.examples import A, B
from tests.tables import piece, table, tower

PIECES = (
    piece("hill", (36, 18), (30, 2), 2, "obstructing elevated"),
    piece("wood", (36, 18), (30, 2), 1, "cover"),
    tower(at=(10, 40)),
)


def card(tmp_path, capsys, field, name, *words):
    save(field, tmp_path / "table.yaml")
    assert main(["card", str(tmp_path / "table.yaml"), str(tmp_path / name), "--json", *words]) == 0
    return json.loads(capsys.readouterr().out)["pieces"]


def test_its_figures_are_those_of_the_rulings(tmp_path, capsys):
    hill, wood, _ = card(tmp_path, capsys, table(*PIECES), "card.png")
    assert hill == {"id": "hill", "blocks_up_to": 2, "cover_up_to": None, "raises": 2}
    assert wood == {"id": "wood", "blocks_up_to": None, "cover_up_to": 1, "raises": 0}
    for size in range(1, 4):
        pair = A.with_values(size=size), B.with_values(size=size)
        assert line_of_sight(table(*pair, PIECES[0]), "a", "b").visible == (size > 2)
        assert volley(table(*pair, PIECES[1]), "a", "b").stands[0].cover == (size <= 1)
    assert Image.open(tmp_path / "card.png").width == 1050


@pytest.mark.parametrize(
    ("readings", "language", "words"),
    [
        (Readings(), "en", "Monster can see and be seen over it"),
        (Readings(sees_over="viewer"), "en", "Hides everything from Infantry"),
        (Readings(), "ja", "どちらかがモンスターなら遮りません"),
    ],
)
def test_it_speaks_of_types_under_the_tables_readings(tmp_path, capsys, readings, language, words):
    card(tmp_path, capsys, replace(table(*PIECES), readings=readings), "card.pdf", "--lang", language)
    (page,) = PdfReader(tmp_path / "card.pdf").pages
    assert "".join(words.split()) in "".join(page.extract_text().split())
