import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from conquest import api
from conquest.cli import main
from conquest.i18n.catalogue import say
from conquest.model import Keyword
from conquest.setup.sheet.words import tape_figure
from conquest.terms import meaning

EVENT = "name: 冬 <b>\ntables: 2\nrounds: [Echelon, Melee]\nterrain: {tower: 4, wall: 4, pond: 4}\nseed: 1\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("event.yaml").write_text(EVENT, "utf-8")


@pytest.mark.parametrize(
    ("language", "packing"), [("en", "Packing list for table 2"), ("ja", "テーブル2の持ち出しリスト")]
)
def test_each_card_has_the_measurements_of_its_table_file(language, packing, capsys):
    assert main(["pack", "event.yaml", "out.pdf", "--tables", "a/b", "--json", "--lang", language]) == 0
    printed = capsys.readouterr()
    data, (front, *cards) = (
        json.loads(printed.out),
        (page.extract_text() for page in PdfReader("out.pdf").pages),
    )
    assert "%" in printed.err and packing in front and "<b>" in front
    assert [(each["table"], each["round"]) for each in data["layouts"]] == [(1, 1), (1, 2), (2, 1), (2, 2)]
    for layout, card in zip(data["layouts"], cards, strict=True):
        table = api.load(layout["file"])
        assert api.check_table(table, tournament=True) == () and api.fingerprint(table) in card
        figures = [
            each.distances[edge][point] for each in api.setting_out(table) for edge, point in each.needed
        ]
        assert say(meaning(Keyword.OBSTRUCTING), language)[-12:] in card.replace("\n", "")
        assert len(figures) > 20 and all(tape_figure(figure)[:-1] in card for figure in figures)


def test_the_same_seed_gives_the_same_file_and_an_edited_table_is_kept():
    words = ["pack", "event.yaml", "out.pdf", "--tables", "t"]
    assert main(words) == 0
    first = Path("out.pdf").read_bytes()
    Path("t/table-1-round-1.yaml").write_text("name: Mine")
    assert main(words) == 0
    assert Path("out.pdf").read_bytes() == first
    assert [path.read_text() for path in Path("t").glob("*.old*")] == ["name: Mine"]


@pytest.mark.parametrize(
    ("tables", "out", "cause"),
    [(3, "out.pdf", "Short by"), (2, "event.yaml", "not overwritten"), (2, "out.png", "Cannot")],
)
def test_a_refusal_writes_nothing(capsys, tables, out, cause):
    Path("event.yaml").write_text(EVENT.replace("tables: 2", f"tables: {tables}"), "utf-8")
    assert main(["pack", "event.yaml", out, "--tables", "t"]) == 2
    assert cause in capsys.readouterr().err and [path.name for path in Path().iterdir()] == ["event.yaml"]
