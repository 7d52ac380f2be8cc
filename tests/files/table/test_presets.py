from dataclasses import replace

import pytest

from conquest.files import load, load_presets, loads, save_preset
from conquest.files.yaml.reading import files_in
from conquest.geometry.shapes import Circle, Ellipse, Rectangle
from conquest.i18n.catalogue import say
from conquest.model import Garrison, Keyword, Name
from conquest.paths import ASSETS
from conquest.rulings.march_out.rules import march_out
from conquest.rulings.sight.rules import line_of_sight
from tests.files.refusals import faults, told
from tests.tables import tower

SHIPPED = "forest hill field pond swamp thorns ruins wall boulder structure tower house"


@pytest.fixture
def folder(home):
    (home / "terrain_presets").mkdir()
    return home / "terrain_presets"


def test_the_shipped_presets_use_all_nine_keywords_and_break_no_advice():
    presets = load_presets()
    pieces = presets.pieces.values()
    assert not presets.problems and presets.pieces.keys() >= set(SHIPPED.split())
    assert {keyword for piece in pieces for keyword in piece.keywords} == set(Keyword)
    assert not any(piece.has_keyword_conflict or piece.has_many_keywords for piece in pieces)
    assert all(piece.colour and piece.pattern and piece.name.en != piece.name.ja for piece in pieces)


def test_forest_and_hill_follow_t1_and_the_garrisons_obstruct():
    forest, hill, round_tower, house = map(load_presets().pieces.get, ("forest", "hill", "tower", "house"))
    assert (forest.size, forest.shape) == (4, Ellipse(10, 6))
    assert forest.keywords == {"traversable", "hindering", "cover"}
    assert (hill.size, hill.keywords) == (2, {"obstructing", "elevated"})
    assert (round_tower.shape, house.shape) == (Circle(5), Rectangle(4, 4))
    assert all(
        (each.garrison, each.keywords) == (Garrison(1, 4), {"obstructing"}) for each in (round_tower, house)
    )


def test_a_new_file_is_a_preset_and_a_bad_one_stops_no_other(folder):
    (folder / "Hedge.YML").write_bytes("name: 生垣\nsize: 1\nshape: {circle: 2}".encode("cp932"))
    (folder / "bad.yaml").write_text("shape: {circle: 2}\nsize: 9")
    (folder / "._Hedge.yaml").write_bytes(b"\0\5\26\7")
    presets = load_presets()
    assert presets.pieces["Hedge"].name == Name.plain("生垣") and "forest" in presets.pieces
    [problem] = presets.problems
    assert "bad.yaml, line 2" in say(problem, "en")
    assert loads("terrain: [{id: a, preset: hedge, at: [1, 1]}]").terrain[0].size == 1
    assert "bad.yaml, line 2" in faults("terrain: [{id: a, preset: bad, at: [1, 1]}]")[0]


@pytest.mark.parametrize(
    ("name", "stems"),
    [
        ("Old Mill", ["old-mill", "old-mill-2"]),
        ("Forest", ["forest-2", "forest-3"]),
        ("../水車小屋", ["水車小屋", "水車小屋-2"]),
        ("CON", ["con-2", "con-3"]),
        ("?", ["piece", "piece-2"]),
    ],
)
def test_a_saved_preset_overwrites_none(home, name, stems):
    piece = tower(name=Name.plain(name), facing=30, locked=True, colour="#112233")
    assert [save_preset(piece) for _ in stems] == [
        home / "terrain_presets" / f"{stem}.yaml" for stem in stems
    ]
    expected = replace(piece, id=stems[0], preset=stems[0], at=(0, 0), facing=0, locked=False)
    assert load_presets().pieces[stems[0]] == expected


def test_a_preset_that_cannot_be_saved_says_so(home):
    (home / "terrain_presets").touch()
    assert "Cannot save" in told(save_preset, tower())[0]


@pytest.mark.parametrize("path", files_in(ASSETS / "examples"), ids=lambda path: path.stem)
def test_examples_are_named_in_both_languages(path):
    table = load(path)
    assert all(name.en != name.ja for name in (table.name, *(each.label for each in table.regiments)))


def test_the_opening_table_is_a_close_call_past_the_hill():
    table = load(ASSETS / "examples" / "ford-at-dawn.yaml")
    ruling = line_of_sight(table, "crossbowmen", "pikemen")
    assert ruling.visible and ruling.close_call and table.occupier("tower").side == "blue"


def test_the_hard_way_out_leaves_the_guard_broken():
    assert march_out(load(ASSETS / "examples" / "hard-march-out.yaml"), "guard").outcome == "broken"
