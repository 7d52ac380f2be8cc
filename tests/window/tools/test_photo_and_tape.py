import threading
from dataclasses import replace

import numpy as np
import pygame
import pytest
from PIL import Image
from pypdf import PdfReader

from conquest import files
from conquest.model import Message, Name, Photo, edits
from conquest.positions.photo.accuracy import place_error
from conquest.window.tools.photo import loader
from tests.photos import TABLE_CORNERS, Camera
from tests.tables import regiment, table

CAMERA = Camera(size=(1000, 750))
CORNERS = tuple(map(CAMERA.pixel, TABLE_CORNERS))
PIKES = regiment("pikes", (45, 33), 200, "blue", stands=4, files=4)
FRONT = table().formation(PIKES).box[:2]


@pytest.fixture(autouse=True)
def small_underlays(monkeypatch):
    monkeypatch.setattr("conquest.positions.photo.straightening._MOST_PIXELS", 500_000)


@pytest.fixture
def path(tmp_path):
    CAMERA.photograph((table().formation(PIKES).box, "white")).save(tmp_path / "table.JPG")
    return tmp_path / "table.JPG"


@pytest.fixture
def tracing(drive, path):
    window = drive(replace(table(), photo=Photo(str(path), CORNERS, (72, 48), opacity=1)))
    window.choose("photo")
    window.settle()
    return window


def spot(pixel):
    """Where a pixel of the unstraightened photo is shown."""
    return pixel[0] / loader.PIXELS_AN_INCH, -pixel[1] / loader.PIXELS_AN_INCH


def marked(window, path, corners):
    window.drop_file(path)
    window.settle()
    if window.has("photo.way.table"):
        window.click("photo.way.table")
    for corner in corners:
        window.click(spot(corner))
    return window


def brightness(window, point):
    return min(window.window.display.surface.get_at([int(along) for along in window.pixel(point)])[:3])


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_dropped_photo_is_straightened_and_a_regiment_is_placed_on_it(drive, path, language):
    window = marked(drive(table(), language), path, CORNERS)
    window.click("photo.straighten")
    window.settle()
    assert window.shows(Message("photo.bases"))
    assert brightness(window, table().formation(PIKES).centre) > 170
    window.click("photo.side.blue")
    window.click("photo.place")
    for corner in FRONT:
        window.click(corner)
    (placed,) = window.table.regiments
    assert (placed.side, placed.files) == ("blue", 4)
    assert (*placed.at, placed.facing) == pytest.approx((45, 33, 200), abs=0.1)
    window.click("photo.turn_round")
    assert window.table.regiments[0].facing == pytest.approx(20, abs=0.1)


def test_crossed_corners_are_refused_until_they_are_dragged_right(drive, path):
    first, second, third, fourth = CORNERS
    window = marked(drive(table()), path, (first, second, (100, 50), third))
    assert window.shows(Message("photo.error.crossed"))
    window.click("photo.straighten")
    assert window.table.photo is None
    window.drag(spot(third), spot((500, 300)), spot(fourth))
    window.drag(spot((100, 50)), spot((500, 300)), spot(third))
    window.key("right")
    window.key("return")
    assert window.table.photo.corners[3] == pytest.approx(fourth, abs=0.1)
    assert window.table.photo.corners[2] == pytest.approx((third[0] + 2, third[1]), abs=0.1)


def test_corners_clicked_on_a_coarse_screen_have_a_slip_until_they_are_nudged(drive, path, tmp_path):
    window = marked(drive(table()), path, ())
    window.scroll("table", -6)
    for corner in CORNERS:
        window.click(spot(corner))
    pixels_a_step = loader.PIXELS_AN_INCH / window.app.camera.view.zoom
    window.key("return")
    window.settle()
    assert window.table.photo.slip == pytest.approx(0.75 * pixels_a_step, abs=0.05) and pixels_a_step > 2
    files.save(window.table, tmp_path / "saved.yaml")
    assert files.load(tmp_path / "saved.yaml").photo == window.table.photo
    (coarse,) = place_error(window.app.tool.loader.layers[0], [(36, 24)])
    window.click("photo.corners")
    window.settle()
    for corner in CORNERS:
        window.click(spot(corner))
        window.key("right")
    window.key("return")
    window.settle()
    assert window.table.photo.slip is None
    assert place_error(window.app.tool.loader.layers[0], [(36, 24)]) < coarse - 0.1


def test_any_rectangle_will_do_from_any_side(drive, path):
    mat = [CAMERA.pixel(point) for point in ((12, 30), (12, 6), (42, 6), (42, 30))]
    window = marked(drive(table()), path, mat)
    window.click("photo.rename")
    window.click("photo.way.other")
    typed = {
        "photo.size.width": "30",
        "photo.size.depth": "24",
        "tape.from.left": "12",
        "tape.from.near": "6",
    }
    for field, text in typed.items():
        window.fill(field, text)
    window.click("photo.straighten")
    window.settle()
    assert window.table.table == (72, 48)
    assert all(
        brightness(window, stand.centroid.coords[0]) > 170 for stand in table().formation(PIKES).stands
    )


def test_the_magnifier_shows_what_is_under_the_pointer(drive, path):
    window = marked(drive(table()), path, ())
    surface = window.window.display.surface

    def white():
        return (pygame.surfarray.array3d(surface).min(axis=2) > 245).sum()

    window.move(spot((500, 700)))
    elsewhere = white()
    window.move(spot(CAMERA.pixel(table().formation(PIKES).centre)))
    assert white() > elsewhere + 5000


def test_the_window_answers_while_a_photo_is_read(drive, path, monkeypatch):
    gate, read = threading.Event(), loader.read_photo
    monkeypatch.setattr(loader, "read_photo", lambda path: gate.wait(30) and read(path))
    window = drive(table(PIKES))
    window.drop_file(path)
    window.click(table().formation(PIKES).centre)
    assert window.app.selection == (PIKES,)
    assert window.shows(Message("photo.reading"))
    gate.set()
    window.settle()
    assert window.shows(Message("photo.corners_title"))
    window.key("escape")
    assert window.table == table(PIKES)


def test_a_broken_image_is_refused(drive, path):
    path.write_bytes(path.read_bytes()[:3000])
    window = marked(drive(table()), path, ())
    assert window.shows(Message("photo.error.damaged", file=path.name))


def test_opacity_removal_and_undo(tracing):
    centre = table().formation(PIKES).centre
    tracing.click("photo.opacity")
    assert tracing.table.photo.opacity == pytest.approx(0.5, abs=0.02)
    assert 140 < brightness(tracing, centre) < 180
    tracing.click("photo.remove")
    assert brightness(tracing, centre) < 90
    tracing.key("mod+z")
    tracing.key("mod+z")
    assert brightness(tracing, centre) > 240


def test_terrain_is_traced_with_the_outline_tool(tracing):
    tracing.click("photo.trace")
    for corner in ((10, 10), (20, 10), (15, 18), (10, 10)):
        tracing.click(corner)
    assert tracing.table.terrain[0].outline.area == pytest.approx(40, abs=0.2)
    tracing.click("photo.back")
    tracing.click("photo.clear")
    assert not tracing.table.terrain


def test_a_regiment_on_the_table_is_moved_by_two_clicks_and_its_width_checked(tracing):
    tracing.app.edit(edits.Place((replace(PIKES, at=(10, 10), facing=0, files=2),)))
    tracing.click((9, 9))
    tracing.click("photo.move")
    for corner in FRONT:
        tracing.click(corner)
    assert tracing.shows("Check them again")
    tracing.click("tape.use_files")
    (moved,) = tracing.table.regiments
    assert (*moved.at, moved.facing, moved.files) == pytest.approx((45, 33, 200, 4), abs=0.1)


def test_a_table_opens_without_its_photo_and_keeps_the_reference(drive, path, tmp_path):
    saved = replace(table(PIKES), photo=Photo(str(path), CORNERS, (72, 48)))
    files.save(saved, tmp_path / "t.yaml")
    moved = path.rename(tmp_path / "moved.jpg")
    window = drive(files.load(tmp_path / "t.yaml"))
    window.settle()
    assert window.table == saved
    assert window.shows(Message("photo.error.missing", file=str(path)))
    window.choose("photo")
    window.click("photo.find")
    window.fill("chooser.name", str(moved))
    window.settle()
    window.click("photo.straighten")
    assert window.table.photo == replace(saved.photo, path=str(moved))


@pytest.mark.parametrize(("answer", "left"), [("clear", []), ("keep", ["pikes"])])
def test_a_first_photo_asks_about_what_was_on_the_table(drive, path, answer, left):
    window = marked(drive(replace(table(PIKES), name=Name.plain("Example"))), path, CORNERS)
    window.click("photo.straighten")
    window.click(f"photo.earlier.{answer}")
    assert (list(window.table.things), bool(window.table.name)) == (left, bool(left))
    assert window.table.photo and not window.has("photo.earlier.keep")


def test_a_saved_ruling_shows_the_photo(drive, path, tmp_path):
    Image.new("RGB", CAMERA.size, "magenta").save(path)
    photo = Photo(str(path), CORNERS, (72, 48), opacity=1)
    window = drive(replace(table(PIKES, regiment("bows", (10, 5))), photo=photo))
    window.click("mode.settle")
    window.use("sight")
    window.settle()
    window.click("panel.save_ruling")
    window.type(str(tmp_path / "ruling.png"))
    window.key("return")
    window.settle()
    red, green, blue = np.moveaxis(np.asarray(Image.open(tmp_path / "ruling.png")).astype(int), 2, 0)
    assert (np.minimum(red, blue) - green > 100).mean() > 0.1
    window.click("panel.save_ruling")
    window.fill("chooser.name", str(tmp_path / "ruling.pdf"))
    red, green, blue = (
        PdfReader(tmp_path / "ruling.pdf").pages[0].images[0].image.convert("RGB").getpixel((50, 50))
    )
    assert min(red, blue) - green > 100


def test_the_controls_keep_still_as_the_prompt_changes(tracing):
    before = tracing.pixel("photo.side.blue")
    tracing.click("photo.place")
    tracing.click(FRONT[0])
    assert tracing.pixel("photo.side.blue") == before


def test_clicks_along_three_edges_place_the_photo_and_can_be_mended(drive, path):
    window = drive(table())
    window.drop_file(path)
    window.settle()
    for point in ((0, 10), (0, 40), (10, 48), (60, 48), (72, 40), (72, 10)):
        assert not window.app.ui.find("photo.straighten").on_click
        window.click(spot(CAMERA.pixel(point)))
    window.click("edges.edge.near")
    window.click(spot(CAMERA.pixel((30, 8))))
    window.click(spot(CAMERA.pixel((45, 0))))
    assert window.shows("No view of a table")
    window.drag(spot(CAMERA.pixel((30, 8))), spot((500, 300)), spot(CAMERA.pixel((25, 0))))
    window.click("photo.straighten")
    window.settle()
    assert brightness(window, table().formation(PIKES).centre) > 170
    photo = window.table.photo
    window.click("photo.corners")
    window.settle()
    window.click("photo.straighten")
    assert len(photo.edges) == 8 and window.table.photo == photo


@pytest.mark.parametrize(("typed", "inches"), [("12", 12), ('12"', 12), ("254mm", 10), ("2ft", 24)])
def test_a_rectangles_size_is_read_in_inches(drive, tmp_path, typed, inches):
    Image.new("RGB", (800, 600), "green").save(tmp_path / "mat.png")
    window = drive(table())
    window.drop_file(tmp_path / "mat.png")
    window.settle()
    window.click("photo.way.other")
    window.fill("photo.size.width", typed)
    assert window.app.tool._marking._size[0] == pytest.approx(inches)
