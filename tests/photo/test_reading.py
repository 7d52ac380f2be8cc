import io
import random

import pillow_heif
import pytest
from PIL import Image, ImageOps

from conquest.model import BadInput
from conquest.photo import reading as photos
from conquest.photo.reading import read_photo

pillow_heif.register_heif_opener()


def encoded(kind, orientation=1):
    """A 64 x 32 image with a white top left corner, as the sensor saw it."""
    image, exif, stream = Image.new("RGB", (64, 32)), Image.Exif(), io.BytesIO()
    image.paste("white", (0, 0, 16, 16))
    exif[0x0112] = orientation
    image.save(stream, kind, exif=exif.tobytes())
    return stream.getvalue()


def white_corner(image):
    return image.convert("L").point(lambda level: 255 * (level > 128)).getbbox()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "HEIF"])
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
        (b"", "not a JPEG, PNG or HEIC"),
        (b"name: a table", "not a JPEG, PNG or HEIC"),
        (encoded("GIF"), "not a JPEG, PNG or HEIC"),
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
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "HEIF"])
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
