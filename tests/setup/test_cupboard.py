import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from conquest import api
from conquest.cli import main
from conquest.files.user.club import Club, keep_club, load_club, save_club
from conquest.geometry.shapes import Ellipse, Rectangle, extent, resized
from conquest.model import BadInput, Battlefield
from conquest.setup.agreement.rules import unusual_pieces
from conquest.setup.cupboard import added, fitted, lacking
from conquest.setup.fair.generator import limited_to
from conquest.setup.fair.mirror import unmatched
from conquest.setup.fair.scenarios import set_out

PRESETS = api.load_presets().pieces
CLUB = """\
house_rules: [No dice on the floor]
terrain: {Hill: 2, 森: 3, big-rock: 2, tower: 1, pond: 0}
presets:
  big-rock: {name: Big rock, size: 3, keywords: [obstructing], shape: {polygon: [[0, 0], [5, 1], [2, 4]]}}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("our.club.yaml").write_text(CLUB, "utf-8")


def one_of_each(seed):
    """As a club that has traced every piece has."""
    random, cupboard = Random(seed), {}
    for kind in ("hill", "hill", "hill", "forest", "forest", "field", "house", "tower", "wall", "ruins"):
        shape = resized(
            PRESETS[kind].shape, *(side * random.uniform(0.7, 1.1) for side in extent(PRESETS[kind].shape))
        )
        cupboard[added(cupboard, PRESETS[kind], shape)] = 1
    return cupboard


def generated(capsys, *words):
    assert main(["generate", "--club", "our.club.yaml", *map(str, words), "out.yaml", "--json"]) == 0
    return json.loads(capsys.readouterr().out), api.load("out.yaml")


@pytest.mark.parametrize("seed", range(8))
def test_generate_uses_no_more_than_the_club_owns_and_stays_symmetric_if_it_can(capsys, seed):
    data, table = generated(capsys, "--seed", seed)
    used = Counter(piece.preset for piece in table.terrain)
    assert used <= Counter({"hill": 2, "forest": 3, "big-rock": 2, "tower": 1}) and used.total() >= 5
    assert not data["findings"] and not unmatched(table) and table.house_rules == ("No dice on the floor",)


@pytest.mark.parametrize("seed", range(8))
def test_pieces_with_no_double_stand_opposite_the_most_alike(seed):
    cupboard = one_of_each(seed)
    table = api.generate(set_out(Battlefield(), api.find_scenario("Melee")), cupboard, seed).table
    assert not lacking(cupboard, table.terrain) and not api.check_table(table, tournament=True)
    assert len(table.terrain) >= 5


def test_five_odd_pieces_make_a_table_and_four_are_refused(capsys):
    Path("our.club.yaml").write_text("terrain: {hill: 1, boulder: 1, forest: 1, field: 1, pond: 1}")
    assert len(generated(capsys, "--seed", 1, "--scenario", "Melee")[1].terrain) == 5
    Path("our.club.yaml").write_text("terrain: {hill: 2, forest: 2}")
    assert main(["generate", "--club", "our.club.yaml", "new.yaml"]) == 2
    assert "gives 4" in capsys.readouterr().err and not Path("new.yaml").exists()


def test_the_club_s_file_is_never_the_output(capsys):
    assert main(["generate", "--club", "our.club.yaml", "our.club.yaml"]) == 2
    assert Path("our.club.yaml").read_text("utf-8") == CLUB


def test_a_locked_piece_gets_no_twin_that_the_club_lacks():
    hill = replace(PRESETS["hill"], at=(15, 12), locked=True)
    cupboard = {PRESETS["hill"]: 1, PRESETS["boulder"]: 4, PRESETS["forest"]: 4}
    result = api.generate(Battlefield(terrain=(hill,)), cupboard, 1)
    assert result.table is None and result.reasons[0].message.key == "generate.no_twin"


def test_the_file_carries_the_user_s_own_presets_to_another_computer(home):
    (home / "terrain_presets").mkdir()
    (own := home / "terrain_presets" / "hill.yaml").write_text("shape: {rectangle: [7, 3]}\nsize: 1")
    club = load_club(Path("our.club.yaml"))
    save_club(club, Path("sent.club.yaml"))
    own.unlink()
    assert load_club(Path("sent.club.yaml")) == club and next(iter(club.cupboard)).shape == Rectangle(7, 3)


@pytest.mark.parametrize(
    ("clean", "typed", "cause"),
    [("Hill: 2", "hil: 2", "hill"), ("Hill: 2", "Hill: -1", "9,?999"), ("size: 3", "sise: 3", "size")],
)
def test_a_mistake_is_named(clean, typed, cause):
    Path("our.club.yaml").write_text(CLUB.replace(clean, typed), "utf-8")
    with pytest.raises(BadInput, match=cause) as caught:
        load_club(Path("our.club.yaml"))
    assert len(caught.value.messages) == 1


def test_a_published_layout_gets_the_nearest_pieces_with_their_lengths_in_line():
    layout = Battlefield(terrain=(replace(PRESETS["forest"], at=(20, 10), facing=30),))
    small, tall = (
        replace(PRESETS["forest"], id=id_, shape=Ellipse(*size))
        for id_, size in (("a", (3, 3)), ("b", (6, 11)))
    )
    (piece,) = fitted(layout, {PRESETS["hill"]: 1, small: 1, tall: 1})[0].terrain
    assert piece.preset == "b" and piece.outline.hausdorff_distance(layout.terrain[0].outline) < 0.6


@pytest.mark.parametrize("name", ["Wheel of War", "Cursed Sanctuaries", "Flames of Conquest"])
def test_a_published_layout_uses_only_what_is_owned(capsys, name):
    _, table = generated(capsys, "--scenario", name, "--as-published")
    published = set_out(Battlefield(), api.find_scenario(name)).terrain
    assert not lacking(load_club(Path("our.club.yaml")).cupboard, table.terrain)
    assert len(table.terrain) == min(len(published), 8)


def test_an_event_with_no_terrain_of_its_own_has_the_club_s():
    keep_club(Club(cupboard=(cupboard := one_of_each(1))))
    Path("event.yaml").write_text("tables: 1\nrounds: [Echelon]\nseed: 2")
    (layout,) = api.plan_event(api.load_event("event.yaml")).layouts
    assert not lacking(cupboard, layout.battlefield.terrain)


@pytest.mark.parametrize(("towers", "fits"), [(0, False), (1, False), (2, True)])
def test_a_locked_piece_that_is_not_ticked_still_needs_a_twin_from_the_cupboard(towers, fits):
    start = Battlefield().put(replace(PRESETS["tower"], at=(15, 15), locked=True))
    owned = {PRESETS["hill"]: 8, PRESETS["tower"]: towers}
    assert bool(api.generate(start, limited_to([PRESETS["hill"]], owned, start), 1).table) is fits


def test_the_club_s_second_forest_has_a_forest_s_usual_values():
    second = added({PRESETS["forest"]: 1}, PRESETS["forest"])
    assert [len(unusual_pieces(Battlefield().put(one))) for one in (second, replace(second, size=1))] == [
        0,
        1,
    ]
