import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import shapely
from PIL import Image
from pypdf import PdfReader
from shapely.affinity import rotate, translate

from conquest import files
from conquest.cli import main
from conquest.files.table.scenarios import load_scenarios
from conquest.geometry.plane import turned
from conquest.geometry.shapes import Circle, Ellipse, Polygon
from conquest.i18n.catalogue import say
from conquest.model import READINGS, BadInput, Keyword, Marker, Message, Name, Zone
from conquest.model.objectives import Scoring
from conquest.setup.agreement.fingerprint import fingerprint, fixtures
from conquest.setup.agreement.picture import keywords_picture
from conquest.setup.agreement.rules import agree
from conquest.setup.check.rules import check_table
from conquest.setup.fair.scenarios import set_out
from conquest.setup.sheet.pages import save_sheet
from conquest.setup.sheet.setting_out import setting_out
from conquest.terms import meaning, reading_value
from tests.tables import piece, table, tower

EDGES = {
    "en": ("Left edge", "Right edge", "Red's edge", "Blue's edge"),
    "ja": ("左端", "右端", "赤側の端", "青側の端"),
}
ODD = replace(
    table(
        piece("wood", (11.37, 30.2), Ellipse(6, 10), 4, "cover", facing=23),
        piece("wall", (47.5, 6.25), (1, 8), 1, "hindering", facing=301.5),
        piece("ruin", (40, 27), Polygon(((0, 0), (7, 0), (7, 2), (3, 2), (3, 5), (0, 5))), facing=140),
        piece("overhang", (0.5, 8), (6, 4), facing=10),
        tower("keep", (25.1, 9.9), Circle(8)),
        Zone("ford", (33, 20.5), 9),
        Marker("idol", (50, 35), 30),
        Marker("shrine", (20, 20)),
    ),
    table=(55, 39.5),
)


def printed(folder, battlefield, language="en", **options):
    count = save_sheet(folder / "sheet.pdf", battlefield, language, **options)
    reader = PdfReader(folder / "sheet.pdf")
    assert len(reader.pages) == count
    return reader, "\n".join(page.extract_text() for page in reader.pages)


def holds(text, words):
    return re.sub(r"\s", "", words) in re.sub(r"\s", "", text)


def figures_of(text, name, language):
    """What a player reads off the row with this name, as inches across and up the table."""
    width, depth = map(float, re.search(r"([\d.]+)″ × ([\d.]+)″", text).groups())
    left, right, near, far = EDGES[language]
    figures = r"((?:\s*-?\d+\.\d″)+)"
    row = re.search(rf"\d\s*{name}\s.*?({left}|{right}){figures}\s*({near}|{far}){figures}", text, re.DOTALL)
    xs, ys = ([float(figure) for figure in row[n].split("″")[:-1]] for n in (2, 4))
    return [x if row[1] == left else width - x for x in xs], [y if row[3] == near else depth - y for y in ys]


def rebuilt(thing, xs, ys):
    """By someone who holds the real piece, sees on the map roughly how it lies, and turns it about A."""
    (placing,) = (each for each in setting_out(ODD) if each.thing == thing)
    a, b = (placing.points * 2)[:2]
    if placing.spots == "rim":
        a = a[0], b[1]
    shifted = translate(ODD.outline(thing), xs[0] - a[0], ys[0] - a[1])
    if len(xs + ys) == 2:
        return shifted

    def miss(degrees):
        x, y = np.subtract(turned(b, a, degrees), a)
        return abs(xs[0] + x - xs[1]) if xs[1:] else abs(ys[0] + y - ys[1])

    return rotate(shifted, -min(np.arange(-40, 40, 0.05), key=miss), origin=(xs[0], ys[0]))


@pytest.mark.parametrize(("language", "paper", "width"), [("en", "a4", 595), ("ja", "letter", 612)])
def test_the_table_is_rebuilt_from_the_printed_measurements(tmp_path, language, paper, width):
    reader, text = printed(tmp_path, ODD, language, paper=paper)
    assert round(reader.pages[0].mediabox.width) == width
    for thing in fixtures(ODD):
        xs, ys = figures_of(text, thing.id, language)
        assert len(xs + ys) == (2 if thing.id in ("keep", "ford", "shrine") else 3)
        assert shapely.hausdorff_distance(rebuilt(thing, xs, ys), ODD.outline(thing)) < 0.2, thing.id
    assert holds(text, say(Message("sheet.friendly", side=Message("side.blue")), language))
    left, right, near, far = EDGES[language]
    assert re.search(rf"wood\s[^右R]*{left}[^赤R]*{far}", text) and re.search(
        rf"wall\s[^左L]*{right}[^青B]*{near}", text
    )


@pytest.mark.parametrize("language", ["en", "ja"])
def test_it_says_all_that_was_agreed_as_text_and_holds_no_image(tmp_path, language):
    agreed = agree(replace(ODD, readings=ODD.readings.flipped("halo")), "佐藤 {x}", "<Ben>")
    reader, text = printed(tmp_path, agreed, language)
    (warning,) = check_table(agreed)
    readings = [reading_value(name, getattr(agreed.readings, name)) for name in READINGS]
    for words in (
        agreed.agreement.fingerprint,
        "佐藤 {x}",
        "<Ben>",
        "66 × 132 mm",
        warning.reason.message,
        meaning(Keyword.COVER),
        *readings,
    ):
        assert holds(text, say(words, language))
    assert not holds(text, say(meaning(Keyword.WATER), language))
    assert not any(page.images for page in reader.pages)


def test_a_changed_table_lists_its_changes_and_leaves_the_names_blank(tmp_path):
    changed = agree(ODD, "Ann", "Ben").without("wall")
    _, text = printed(tmp_path, changed)
    assert (
        holds(text, "Changed since agreed") and holds(text, "wall removed") and fingerprint(changed) in text
    )
    assert not holds(text, "Red player: Ann")


@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("ja", "letter")])
def test_twelve_pieces_with_the_most_objectives_and_some_warnings_take_two_pages_and_the_card_one(
    tmp_path, language, paper
):
    names = "boulder field forest hill house pond ruins structure swamp thorns tower wall"
    entries = ", ".join(f"{{id: {name}, preset: {name}, at: [0, 0]}}" for name in names.split())
    presets = files.loads(f"terrain: [{entries}]").terrain
    pieces = [
        replace(each, at=(9 + n % 4 * 18, 8 + n // 4 * 16), facing=n * 25) for n, each in enumerate(presets)
    ]
    scenario = max(load_scenarios().values(), key=lambda each: len(each.zones) + len(each.markers))
    usual = agree(set_out(table(*pieces), scenario), "Ann", "Ben")
    assert len(usual.terrain) == 12 and len(check_table(usual, True)) > 3
    assert save_sheet(tmp_path / "sheet.pdf", usual, language, paper, tournament=True) == 3
    assert (
        say(Message("referee.title"), language) in PdfReader(tmp_path / "sheet.pdf").pages[2].extract_text()
    )


def test_many_pieces_with_odd_names_on_a_huge_table_all_stay_on_the_page(tmp_path):
    names = ["W" * 5000, "森" * 300, "a\nb\0c", "😀한", "", "{size} %s \\ ("]
    pieces = [
        piece(f"p{n}", (20 + n * 30, 6), (5, 3), name=Name.plain(names[n] if n < 6 else f"piece{n}"))
        for n in range(30)
    ]
    reader, text = printed(tmp_path, replace(table(*pieces), table=(1000, 12), name=Name.plain(names[0])))
    assert figures_of(text, "piece29", "en") == ([892.5], [4.5])
    assert len(re.findall(r"(?:Left|Right) edge\s*\d", text)) == 30 and "□한" in text and names[5] in text
    spots = []
    for page in reader.pages:
        page.extract_text(
            visitor_operand_before=lambda name, values, *_: name == b"Td" and spots.append(values)
        )
    assert spots and all(20 < x < 575 and 20 < y < 822 for x, y in spots)


def test_an_empty_table_has_a_sheet_but_unknown_paper_has_none(tmp_path):
    assert holds(printed(tmp_path, table())[1], "Open warnings None.")
    with pytest.raises(BadInput):
        save_sheet(tmp_path / "sheet.pdf", table(), "en", "a3")


def test_the_command_writes_the_sheet_and_the_map(tmp_path, capsys):
    source, sheet, picture = (str(tmp_path / name) for name in ("table.yaml", "s.pdf", "map.PNG"))
    files.save(agree(ODD, "Ann", "Ben").without("idol"), source)
    assert main(["sheet", source, sheet, "--paper", "Letter", "--lang", "ja", "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert (data["agreed"], data["changes"]) == (False, [{"name": "idol", "text": "削除", "ids": []}])
    assert {"tag": "Z1", "id": "ford", "to": "centre", "points": [{"right": 22, "far": 19}]} in data[
        "measurements"
    ]
    assert PdfReader(sheet).pages[0].mediabox.height == 792
    assert main(["sheet", source, picture]) == 0
    assert Image.open(picture).width == 1800


@pytest.mark.parametrize("words", [["table.yaml"], ["s.txt"], ["missing/s.png"], ["s.pdf", "--paper", "a3"]])
def test_the_command_refuses_bad_input_and_spares_the_table(tmp_path, monkeypatch, capsys, words):
    monkeypatch.chdir(tmp_path)
    files.save(ODD, "table.yaml")
    assert main(["sheet", "table.yaml", *words]) == 2
    assert str(Path(words[-1])) in capsys.readouterr().err
    assert files.load("table.yaml") == ODD and len(list(tmp_path.iterdir())) == 1


def test_the_map_for_chat_gives_each_pieces_keywords():
    pieces = piece("wood", (20, 20), (8, 6), 4, "cover hindering"), piece("rug", (50, 20), (8, 6))
    assert [say(label.text, "en") for label in keywords_picture(table(*pieces))] == ["Cover and Hindering"]


def test_the_card_numbers_pieces_as_the_map_does(tmp_path):
    out_of_order = table(piece("wood", (60, 24), (6, 6), 3, "cover"), piece("rock", (10, 24), (4, 4), 1))
    text = printed(tmp_path, out_of_order)[1]
    assert holds(text, "rock (no. 1") and holds(text, "wood (no. 2")


def test_the_sheet_has_the_whole_of_a_house_rule_and_the_players_own_points(tmp_path):
    rule = "A regiment that ends its March in the river takes no wounds, unless it is Heavy or has charged."
    text = printed(tmp_path, replace(ODD, house_rules=(rule,), scoring=Scoring(zone=5, rounds=6)))[1]
    assert holds(text, rule) and holds(text, "6 rounds: 5 a zone each round")
