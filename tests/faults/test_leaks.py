"""A table from someone else, and photos on their way out."""

import shutil
import unicodedata
import zipfile
from dataclasses import replace
from pathlib import Path

import pillow_heif
import pytest
from PIL import Image, PngImagePlugin

from conquest import api
from conquest.i18n.problems import listening
from conquest.model import BadInput, Name, Photo
from conquest.phone.shared_file import SharedFile
from tests.tables import regiment, table

CORNERS = (0, 90), (120, 90), (120, 0), (0, 0)
GPS, ORIENTATION = 0x8825, 0x0112


def with_photo(path):
    return replace(table(regiment("a", (9, 9))), photo=Photo(str(Path(path).absolute()), CORNERS, (72, 48)))


def picture(path, colour="green"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (120, 90), colour).save(path)
    return Path(path)


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_received_table_reaches_nothing_outside_its_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CONQUEST_HOME", str(tmp_path / "data"))
    picture(tmp_path / "Pictures" / "private.jpg")
    path = api.unpack_zip("received.zip")
    received = api.load(path)
    assert all(Path(photo).is_relative_to(path.parent) for photo in received.photo_paths)
    assert len(api.save_zip(received, "back.zip")) == 1
    assert sorted(members("back.zip")) == ["photos/0-g.jpg", "table.yaml"]


@pytest.fixture
def prying(tmp_path, folder):
    """A table that came without a zip, and names a picture elsewhere."""
    api.save(with_photo(picture(tmp_path / "Pictures" / "private.jpg")), folder / "sent.yaml")
    return folder / "sent.yaml"


@pytest.mark.parametrize("at_the_start", [True, False])
def test_the_window_asks_once_about_a_photo_from_another_folder(drive, prying, at_the_start):
    window = drive(api.load(prying), path=prying) if at_the_start else drive()
    if not at_the_start:
        window.drop_file(prying)
    assert "private.jpg" in str(window.app.dialog.paragraphs)
    window.click("outside.leave_out")
    assert window.table.regiments and window.table.photo is None and window.app.open_table.path is None
    window.drop_file(prying)
    window.click("outside.use")
    assert window.table.photo and window.app.open_table.path == prying
    assert drive(api.load(prying), path=prying).table.photo


def test_it_does_not_ask_about_a_table_that_it_saved(drive, prying, folder):
    window = drive(api.load(prying))
    window.key("mod+s")
    window.fill("chooser.name", str(folder / "mine.yaml"))
    window.choose("new")
    window.drop_file(folder / "mine.yaml")
    assert window.table.photo and window.app.dialog is None


def test_a_link_in_the_folder_is_no_way_round(drive, prying, folder, tmp_path):
    (folder / "photo.jpg").symlink_to(tmp_path / "Pictures" / "private.jpg")
    api.save(with_photo("photo.jpg"), prying)
    assert drive(api.load(prying), path=prying).table.photo is None


def test_share_shows_phones_no_such_photo_and_keeps_it_in_the_file(prying):
    with listening() as heard:
        shared = SharedFile(prying, lambda: None)
    assert (
        shared.change_queue.state.table.photo is None and b"private" not in shared.change_queue.state.packed
    )
    assert [each.key for each in heard] == ["share.photos_withheld"]
    shared.save()
    assert api.load(prying).photo


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".heic"])
def test_a_photo_in_a_zip_is_upright_and_has_no_metadata(tmp_path, suffix):
    pillow_heif.register_heif_opener()
    image, exif, notes = Image.new("RGB", (90, 120), "green"), Image.Exif(), PngImagePlugin.PngInfo()
    image.paste("white", (0, 0, 45, 60))
    exif[ORIENTATION], exif[0x010E] = 6, "SECRET"
    exif.get_ifd(GPS)[2] = (35.0, 39.0, 29.0)
    notes.add_text("Place", "SECRET")
    image.save(f"p{suffix}", exif=exif.tobytes(), xmp=b"<x>SECRET</x>", comment="SECRET", pnginfo=notes)
    assert b"SECRET" in Path(f"p{suffix}").read_bytes()
    sent = with_photo(f"p{suffix}")
    api.save_zip(replace(api.agree(sent, "Ann", "Ben"), photo=sent.photo), "t.zip")
    assert not any(
        word in data for data in members("t.zip").values() for word in (b"SECRET", bytes(tmp_path))
    )
    arrived = Image.open(api.load(api.unpack_zip("t.zip")).photo.path)
    assert not arrived.getexif() and arrived.size == (120, 90)
    assert min(arrived.getpixel((100, 20))) > 240 and arrived.getpixel((20, 20))[0] < 20


def test_a_zip_that_comes_again_leaves_the_edits_made_since():
    first = api.unpack_zip("received.zip")
    assert api.unpack_zip("received.zip") == first
    api.save(replace(api.load(first), name=Name.plain("Mine")), first)
    again = api.unpack_zip("received.zip")
    assert (api.load(first).name, api.load(again).name) == (Name.plain("Mine"), None)
    assert Path(api.load(again).photo.path).exists()


@pytest.mark.parametrize(
    "respelt",
    [str, lambda name: unicodedata.normalize("NFD", name), lambda name: name.encode("cp932").decode("cp437")],
    ids=["as it was", "decomposed", "garbled"],
)
def test_a_zip_that_was_zipped_again_with_its_folder_opens_with_its_photo(respelt):
    api.save_zip(with_photo(picture("ゲーム.jpg")), "t.zip")
    with zipfile.ZipFile("again.zip", "w") as archive:
        for name, data in members("t.zip").items():
            archive.writestr(f"__MACOSX/game/._{Path(name).name}", b"\0")
            archive.writestr(f"game/{respelt(name)}", data)
    assert Image.open(api.load(api.unpack_zip("again.zip")).photo.path).size == (120, 90)


def test_a_photo_with_decomposed_kana_is_sent_and_found():
    decomposed = picture(unicodedata.normalize("NFD", "ゲーム.jpg"))
    api.save(with_photo("ゲーム.jpg"), "t.yaml")
    assert Path(api.load("t.yaml").photo.path).samefile(decomposed)
    assert api.save_zip(api.load("t.yaml"), "t.zip") == [] and "photos/0-ゲーム.jpg" in members("t.zip")


def test_a_zip_that_cannot_be_decompressed_is_refused():
    with pytest.raises(BadInput, match=r"lzbad\.zip is damaged"):
        api.unpack_zip("lzbad.zip")


def test_anothers_zip_is_kept_beside_ours():
    sent = with_photo(picture("p.jpg"))
    shutil.copy("received.zip", "t.zip")
    with listening():
        for name in ("One", "Two"):
            api.save_zip(replace(sent, name=Name.plain(name)), "t.zip")
    assert [path.read_bytes() for path in Path().glob("t.old*")] == [Path("received.zip").read_bytes()]
