import errno
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from conquest.files import dumps, load, loads, save, write_atomically
from conquest.geometry.shapes import Circle, Ellipse, Polygon, Rectangle
from conquest.model import (
    READINGS,
    Agreement,
    Battlefield,
    Distance,
    Garrison,
    Keyword,
    Marker,
    Name,
    Pattern,
    Photo,
    Piece,
    Readings,
    Recruit,
    RegimentClass,
    RegimentType,
    Ring,
    Side,
    StandSizes,
    Zone,
)
from tests.files.refusals import told
from tests.tables import piece, regiment, table, with_changes

# Never write this file again: it stands for the files that users have saved.
FORMAT_1 = Path(__file__).with_name("format-1.yaml")


def test_a_saved_format_1_file_keeps_its_meaning():
    wall = piece("wall", (30, 38), (8, 1), 1)
    forest = {"name": Name("Forest", "森"), "preset": "forest", "colour": "#3f7a45", "pattern": Pattern.TREES}
    wood = piece("wood", (20, 24), Ellipse(10, 6), 4, "traversable hindering cover", **forest)
    keep = piece("keep", (50, 34), Circle(5), 3, "obstructing", name=Name.plain("Old keep"))
    archers = regiment(
        "archers", (20, 10), 0.5, stands=5, files=4, name=Name.plain("弓兵"), march=5.5, size=2
    )
    archers = with_changes(archers, class_=RegimentClass.LIGHT, barrage=3, range=16, clash=1, defense=0)
    corners = ((10, 900), (1500, 910), (1300, 80), (200, 70))
    assert load(FORMAT_1) == Battlefield(
        name=Name("Every key", "すべてのキー"),
        table=(60, 44.5),
        round=3,
        scenario="breakout",
        readings=Readings(
            "all_stands", "viewer", "line", "always", False, "stand", True, "end_of_move", "nearest"
        ),
        stand_mm=StandSizes((54, 54), (66, 66), (66, 66), (66, 132), (108, 108)),
        terrain=(
            replace(wood, facing=15.125, locked=True, twin="copse"),
            replace(wood, id="copse", at=(40, 20.5), facing=195.125, size=3, twin="wood"),
            replace(keep, garrison=Garrison(2, 5), colour="#98543c", pattern=Pattern.TURRET),
            piece("010", (8, 8), Polygon(((0, 0), (4, 0), (4, 4), (2, 1.5), (0, 4))), 0, "impassable"),
            wall,
        ),
        zones=(Zone("centre", (30, 22), 9, Name.plain("中央"), True),),
        markers=(Marker("shrine", (30, 12), 45, Name.plain("Shrine"), True),),
        regiments=(
            with_changes(archers, all_round=True, broken=True, left_in_halo=True, locked=True),
            regiment("guard", side="blue", stands=4, garrison="keep", occupied_round=1),
        ),
        tray=(
            Recruit(regiment("wagons", stands=2), type_known=False),
            Recruit(regiment("giant", side="blue", type="monster", stands=1)),
        ),
        measures=(Distance("archers", (3, 4)), Ring("keep", 12)),
        photo=Photo(str(FORMAT_1.parent / "photos" / "table.jpg"), corners, (58, 42), (1, 1), 0.5),
        agreement=Agreement(
            "Red",
            "青",
            "0123-4567",
            Battlefield(
                table=(60, 44.5),
                terrain=(replace(wall, at=(30, 37)),),
                readings=Readings(cover_when_inside=False),
            ),
        ),
    )


AWKWARD = ["no", "null", "~", "010", "1e3", "<<", "- a", "a: b", "#1", "{x}", "<b>&</b>", 'a "b', "a，b：　c"]
texts = st.sampled_from(AWKWARD) | st.text(st.characters(codec="utf-8", min_codepoint=1), max_size=8)
names = st.none() | st.builds(Name, texts, texts) | st.builds(Name.plain, texts)
points = st.tuples(st.floats(-10_000, 10_000), st.floats(-10_000, 10_000))
sides = st.floats(0.001, 2000)
angles = st.floats(-720, 720)
statistics = st.integers(0, 99)
flags = st.booleans()
zigzags = (
    st.lists(st.floats(1, 9), min_size=2, max_size=40)
    .map(lambda heights: Polygon(((0, -1), *((x / 3, y) for x, y in enumerate(heights)))))
    .map(lambda shape: Polygon((*shape.points, (20, -1))))
)
pieces = st.builds(
    Piece,
    id=st.just(""),
    at=points,
    shape=st.builds(Rectangle, sides, sides)
    | st.builds(Ellipse, sides, sides)
    | st.builds(Circle, sides)
    | zigzags,
    size=st.integers(0, 4),
    keywords=st.frozensets(st.sampled_from(Keyword)),
    facing=angles,
    garrison=st.none() | st.builds(Garrison, statistics, statistics),
    name=names,
    preset=st.sampled_from([None, "tower", "forest", "not-on-this-machine"]),
    colour=st.sampled_from([None, "#000000", "#12Ab3c"]),
    pattern=st.none() | st.sampled_from(Pattern),
    locked=flags,
)
regiments = st.builds(
    regiment,
    id=st.just(""),
    side=st.sampled_from(Side),
    type=st.sampled_from(RegimentType),
    stands=st.integers(5, 60),
    files=st.integers(1, 5),
    at=points,
    facing=angles,
    name=names,
    class_=st.sampled_from(RegimentClass),
    march=st.floats(0, 2000),
    range=st.none() | st.floats(0, 2000),
    occupied_round=st.integers(0, 999),
    **dict.fromkeys(("size", "barrage", "clash", "defense"), st.none() | statistics),
    **dict.fromkeys(("all_round", "broken", "left_in_halo", "locked"), flags),
)
things = st.one_of(
    pieces,
    regiments,
    st.builds(Zone, st.just(""), points, sides, names, flags),
    st.builds(Marker, st.just(""), points, angles, names, flags),
)
bare_tables = st.builds(
    Battlefield,
    name=names,
    table=st.tuples(st.floats(12, 1000), st.floats(12, 1000)),
    round=st.integers(1, 999),
    readings=st.builds(Readings, **{name: st.sampled_from(each.values) for name, each in READINGS.items()}),
    stand_mm=st.builds(StandSizes, brute=st.tuples(st.floats(10, 500), st.floats(10, 500))),
    scenario=st.none() | texts,
)


@st.composite
def tables(draw):
    by_id = draw(st.dictionaries(texts.filter(str.strip), things, max_size=5))
    drawn = draw(bare_tables).put(*(replace(thing, id=id_) for id_, thing in by_id.items()))
    anchors = points | st.sampled_from(list(by_id)) if by_id else points
    measures = st.builds(Distance, anchors, anchors) | st.builds(Ring, anchors, sides)
    agreed = replace(drawn, regiments=())
    return replace(
        drawn,
        tray=(Recruit(replace(draw(regiments), id="waiting in the tray", at=None)),),
        measures=tuple(draw(st.lists(measures, max_size=2))),
        agreement=draw(st.none() | st.builds(Agreement, texts, texts, texts, st.just(agreed))),
    )


@given(tables())
def test_any_table_opens_as_it_was_saved(any_table):
    text = dumps(any_table)
    assert loads(text) == any_table
    theirs = yaml.safe_load(text)
    assert [(each["id"], tuple(each["at"]), each["facing"]) for each in theirs.get("terrain", [])] == [
        (each.id, each.at, each.facing) for each in any_table.terrain
    ]


def test_saving_again_changes_nothing_and_lines_are_short():
    text = dumps(load(FORMAT_1))
    assert loads(text) == load(FORMAT_1)
    assert dumps(loads(text)) == text
    assert max(map(len, text.splitlines())) <= 120


def test_a_save_does_not_depend_on_the_presets_of_the_machine(home):
    original = loads("terrain: [{id: a, preset: forest, at: [9, 9], name: null}]")
    text = dumps(original)
    (home / "terrain_presets").mkdir()
    for preset in (
        "{name: Fort, size: 1, shape: {circle: 2}, keywords: [water], garrison: true}",
        "broken: [",
    ):
        (home / "terrain_presets" / "forest.yaml").write_text(preset)
        assert loads(text) == original


def test_a_save_spells_out_its_sizes_and_they_count():
    text = dumps(table(regiment("giant", (9, 9), type="monster", stands=1)))
    edited = loads(text.replace("monster: 3}", "monster: 4}"))
    assert edited.own_size(edited.regiment("giant")) == 4


def test_a_photo_moves_with_its_table(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    old.mkdir()
    photo = replace(load(FORMAT_1).photo, path=str(old / "写真" / "a.jpg"))
    save(Battlefield(photo=photo), old / "t.yaml")
    shutil.move(old, new)
    assert load(new / "t.yaml").photo == replace(photo, path=str(new / "写真" / "a.jpg"))


def test_links_to_things_that_are_gone_are_not_saved():
    lonely = replace(table(piece("a", (9, 9), (2, 2), twin="gone")), measures=(Ring("gone", 3),))
    assert loads(dumps(lonely)) == table(piece("a", (9, 9), (2, 2)))


@pytest.fixture
def old_file(tmp_path):
    """A file that must be as it was after the test, with nothing left beside it."""
    path = tmp_path / "t.yaml"
    path.write_text("name: old")
    yield path
    assert path.read_text() == "name: old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (errno.ENOSPC, "disk is full"),
        (errno.EROFS, "read-only"),
        (errno.EACCES, "read-only"),
        (errno.EIO, "oh"),
    ],
)
def test_a_failed_save_leaves_the_old_file(old_file, monkeypatch, step, code, cause):
    def fail(*_):
        raise OSError(code, "oh")

    monkeypatch.setattr(os, step, fail)
    [message] = told(save, Battlefield(), old_file)
    assert str(old_file) in message and cause in message


@pytest.mark.skipif(os.name != "posix" or os.geteuid() == 0, reason="permissions do not bind this user")
@pytest.mark.parametrize("folder", [True, False])
def test_a_read_only_folder_or_file_is_respected(old_file, folder):
    locked = old_file.parent if folder else old_file
    locked.chmod(0o500)
    assert "read-only" in told(save, Battlefield(), old_file)[0]
    locked.chmod(0o700)


def test_a_table_that_would_not_open_is_not_saved(old_file):
    first, cause = told(save, table(regiment("horde", (9, 9), stands=61)), old_file)
    assert "not saved" in first and "60" in cause


def test_a_missing_folder_and_a_folder_for_a_file_are_named(tmp_path):
    assert "folder does not exist" in told(write_atomically, tmp_path / "no" / "t.yaml", b"")[0]
    assert "is a folder" in told(write_atomically, tmp_path, b"")[0]
    assert "no such file" in told(load, tmp_path / "t.yaml")[0]


@pytest.mark.skipif(os.name != "posix", reason="links and modes")
def test_a_save_follows_a_link_and_keeps_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o640)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert link.is_symlink() and real.read_bytes() == b"new" and real.stat().st_mode & 0o777 == 0o640
