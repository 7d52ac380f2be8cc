import io
import random
import struct
import zlib

import pillow_heif
import pytest
from PIL import Image, ImageOps

from conquest.model import BadInput
from conquest.positions.photo import reading as photos
from conquest.positions.photo.reading import read_photo

pillow_heif.register_heif_opener()
KINDS = ["JPEG", "PNG", "HEIF", "WEBP", "AVIF"]


def encoded(kind, orientation=1):
    """A 64 x 32 image with a white top left corner, as the sensor saw it."""
    image, exif, stream = Image.new("RGB", (64, 32)), Image.Exif(), io.BytesIO()
    image.paste("white", (0, 0, 16, 16))
    exif[0x0112] = orientation
    image.save(stream, kind, exif=exif.tobytes())
    return stream.getvalue()


def white_corner(image):
    return image.convert("L").point(lambda level: 255 * (level > 128)).getbbox()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_upright(tmp_path, kind, orientation):
    (tmp_path / "写真.jpg").write_bytes(encoded(kind, orientation))
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(encoded("PNG", orientation))))
    snapshot = read_photo(tmp_path / "写真.jpg")
    assert snapshot.size == snapshot.image.size == upright.size
    assert white_corner(snapshot.image) == white_corner(upright)


@pytest.mark.parametrize(("mode", "level"), [("L", 128), ("I;16", 128 * 257), ("RGBA", (128, 128, 128, 255))])
def test_any_kind_of_png_keeps_its_brightness(tmp_path, mode, level):
    Image.new(mode, (8, 8), level).save(tmp_path / "a.png")
    assert read_photo(tmp_path / "a.png").image.getpixel((4, 4)) == (128, 128, 128)


def test_48_megapixels_are_kept_small_and_counted_in_full(tmp_path):
    Image.new("L", (8064, 6048), 90).save(tmp_path / "big.jpg")
    snapshot = read_photo(tmp_path / "big.jpg")
    assert (snapshot.size, snapshot.image.size) == ((8064, 6048), (4032, 3024))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a JPEG, PNG, HEIC, WebP or AVIF"),
        (b"name: a table", "not a JPEG, PNG, HEIC, WebP or AVIF"),
        (encoded("GIF"), "not a JPEG, PNG, HEIC, WebP or AVIF"),
        (encoded("JPEG")[:-30], "damaged"),
        (encoded("PNG")[:-40], "damaged"),
    ],
    ids=["empty", "text", "gif", "cut jpeg", "cut png"],
)
def test_a_broken_image_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "a.jpg").write_bytes(data)
    with pytest.raises(BadInput, match=cause):
        read_photo(tmp_path / "a.jpg")


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", KINDS)
def test_no_damage_gives_anything_but_a_photo_or_a_refusal(tmp_path, kind):
    dice, whole, refused = random.Random(1), encoded(kind, 6), 0
    for _ in range(60):
        data = bytearray(whole[: dice.choice([len(whole), dice.randrange(1, len(whole))])])
        data[dice.randrange(len(data))] = dice.randrange(256)
        (tmp_path / "a").write_bytes(data)
        try:
            assert read_photo(tmp_path / "a").image.mode == "RGB"
        except BadInput:
            refused += 1
    assert refused > 20


def test_a_missing_or_oversized_photo_is_refused(tmp_path, monkeypatch):
    for path in (tmp_path / "gone.jpg", tmp_path, tmp_path / "a\0.jpg"):
        with pytest.raises(BadInput, match="was not found"):
            read_photo(path)
    (tmp_path / "a.png").write_bytes(encoded("PNG"))
    monkeypatch.setattr(photos, "MOST_MEGAPIXELS", 0.002)
    with pytest.raises(BadInput, match="megapixels"):
        read_photo(tmp_path / "a.png")


@pytest.mark.parametrize(("name", "kind"), [("a.jfif", "JPEG"), ("a.webp", "WEBP"), ("a.AVIF", "AVIF")])
def test_the_window_takes_a_photo_saved_from_a_browser(drive, tmp_path, name, kind):
    (tmp_path / name).write_bytes(encoded(kind))
    window = drive()
    window.drop_file(tmp_path / name)
    window.settle()
    assert (window.app.tool.name, window.app.dialog) == ("photo", None)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "HEIF", "WEBP"])
def test_bad_exif_spoils_no_photo(tmp_path, kind, recwarn):
    dice, whole = random.Random(1), encoded(kind, 6)
    start = whole.index(b"MM\0*")
    for _ in range(60):
        data = bytearray(whole)
        data[start + dice.randrange(22)] = dice.choice([0, 2, 5, 43, 255, dice.randrange(256)])
        if kind == "PNG":
            data[start - 8 : start + 30] = chunk(b"eXIf", data[start : start + dice.choice([5, 26])])
        (tmp_path / "a").write_bytes(data)
        assert sorted(read_photo(tmp_path / "a").size) == [32, 64]
    assert not recwarn.list


def test_a_photo_within_our_limit_gets_no_warning_from_pillow(tmp_path, recwarn):
    Image.new("L", (12000, 9000)).save(tmp_path / "a.jpg")
    assert read_photo(tmp_path / "a.jpg").size == (12000, 9000) and not recwarn.list


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def noisy_png(colour_type, channels, bits):
    """50 x 41, with every kind of row filter, in many chunks, and with EXIF after the pixels."""
    dice, exif = random.Random(1), Image.Exif()
    exif[0x0112] = 6
    data = zlib.compress(
        b"".join(bytes([n % 5]) + dice.randbytes(50 * channels * bits // 8) for n in range(41))
    )
    chunks = [
        chunk(b"IHDR", struct.pack(">IIBBBBB", 50, 41, bits, colour_type, 0, 0, 0)),
        *(chunk(b"IDAT", data[start : start + 700]) for start in range(0, len(data), 700)),
        chunk(b"eXIf", exif.tobytes()[6:]),
        chunk(b"IEND", b""),
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


@pytest.mark.parametrize("layout", [(2, 3, 8), (6, 4, 8), (4, 2, 8), (2, 3, 16), (6, 4, 16)])
def test_every_layout_of_png_is_read_upright(tmp_path, layout):
    (tmp_path / "a.png").write_bytes(data := noisy_png(*layout))
    whole = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGB")
    snapshot = read_photo(tmp_path / "a.png")
    assert (snapshot.size, snapshot.image.tobytes()) == ((41, 50), whole.tobytes())
    (tmp_path / "a.png").write_bytes(data[: len(data) // 2])
    with pytest.raises(BadInput, match="damaged"):
        read_photo(tmp_path / "a.png")
