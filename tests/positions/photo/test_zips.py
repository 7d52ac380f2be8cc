import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from conquest.api import BadInput, load, save, save_zip, unpack_zip
from conquest.model import Photo
from tests.tables import regiment, table

CORNERS = ((0, 90), (100, 90), (100, 0), (0, 0))


@pytest.fixture
def sent(tmp_path):
    """Its two photos have one name, in different folders."""
    photos = []
    for folder, width in (("whole", 100), ("close", 60)):
        path = tmp_path / "camera" / folder / "戦場 1.JPG"
        path.parent.mkdir(parents=True)
        Image.new("RGB", (width, 90)).save(path)
        photos.append(Photo(str(path), CORNERS, (72, 48)))
    return replace(table(regiment("bows", (9, 9))), photo=photos[0], close_ups=(photos[1],))


def test_the_photos_arrive_whether_we_unpack_the_zip_or_the_system_does(sent, tmp_path):
    assert save_zip(sent, tmp_path / "game.zip") == []
    shutil.rmtree(tmp_path / "camera")
    shutil.unpack_archive(tmp_path / "game.zip", tmp_path / "there")
    for path in (unpack_zip(tmp_path / "game.zip"), tmp_path / "there" / "table.yaml"):
        received = load(path)
        assert received.regiments == sent.regiments
        assert [Image.open(photo).width for photo in received.photo_paths] == [100, 60]


def test_a_missing_or_damaged_photo_stops_neither_sending_nor_opening(sent, tmp_path):
    Path(sent.photo.path).unlink()
    path = tmp_path / "game.zip"
    assert save_zip(sent, path) == ["戦場 1.JPG"]
    path.write_bytes(path.read_bytes().replace(b"JFIF", b"JFIX"))
    received = load(unpack_zip(path))
    assert (received.regiments, received.photo.corners) == (sent.regiments, CORNERS)
    assert not Path(received.close_ups[0].path).exists()


def test_only_photos_go_in_and_only_our_own_names_come_out(sent, tmp_path, home):
    (tmp_path / "notes.txt").write_text("private")
    odd = replace(sent, photo=replace(sent.photo, path=str(tmp_path / "notes.txt")), close_ups=())
    assert save_zip(odd, tmp_path / "game.zip") == ["notes.txt"]
    with zipfile.ZipFile(tmp_path / "game.zip", "a") as archive:
        archive.writestr("../stray.jpg", "stray")
    unpack_zip(tmp_path / "game.zip")
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["table.yaml"]


def test_another_zip_or_an_oversized_one_is_refused(sent, tmp_path, monkeypatch):
    other = shutil.make_archive(tmp_path / "other", "zip", tmp_path / "camera")
    for path in (other, sent.photo.path):
        with pytest.raises(BadInput, match="not a table that was saved with its photos"):
            unpack_zip(path)
    save_zip(sent, tmp_path / "game.zip")
    monkeypatch.setattr("conquest.positions.photo.zips.MOST_MEGABYTES", 0)
    with pytest.raises(BadInput, match="more than 0 MB"):
        unpack_zip(tmp_path / "game.zip")


def test_a_photo_that_was_sent_loose_is_found_beside_its_table(sent, tmp_path):
    save(sent, tmp_path / "game.yaml")
    (downloads := tmp_path / "downloads").mkdir()
    for path in (tmp_path / "game.yaml", sent.photo.path):
        shutil.move(path, downloads)
    assert load(downloads / "game.yaml").photo.path == str(downloads / "戦場 1.JPG")
