import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from conquest.model import edits
from conquest.phone import uploads


@pytest.fixture
def host(host, photos):
    host.do(edits.Several((edits.Resize(photos.size), edits.SetPhoto(photos.reference))))
    return host


def encoded(image, kind="PNG"):
    image.save(data := io.BytesIO(), kind)
    return data.getvalue()


def test_a_photo_is_located_kept_without_its_metadata_and_shown(host, photos, home, monkeypatch):
    phone = host.phone()
    assert phone.send_photo(photos.close_up.read_bytes()).status == 200
    (close_up,) = host.work.table.close_ups
    assert Path(close_up.path).parent == home / "photos"
    assert b"at home" in photos.close_up.read_bytes() and b"at home" not in Path(close_up.path).read_bytes()

    reply = phone.request(f"underlay/{phone.watch().data['photos'][-1]['name']}")
    image, (x, y) = Image.open(io.BytesIO(reply.body)), photos.disc
    left, near, right, far = json.loads(reply.headers["Placement"])["bounds"]
    disc = image.width * (x - left) / (right - left), image.height * (far - y) / (far - near)
    assert min(image.getpixel(disc)) > 220

    monkeypatch.setattr(uploads, "MOST_STORED", 1)
    assert phone.send_photo(b"").status == 429
    assert phone.change("undo").status == 200 and host.work.table.close_ups == ()


def test_a_photo_that_is_refused_says_why_and_leaves_nothing(host, photos, home):
    phone, before = host.phone(), host.work.table
    for upload, cause in (
        (b"<script>", "not a JPEG"),
        (photos.close_up.read_bytes()[:5000], "damaged"),
        (encoded(Image.new("1", (12_000, 11_000))), "120 megapixels"),
        (encoded(ImageOps.mirror(Image.open(photos.close_up)), "JPEG"), "not located"),
    ):
        assert cause in phone.send_photo(upload).text
    assert phone.send_photo(b"", Content_Length=str(26 * 2**20)).status == 413
    host.change_queue.set_view_only(True)
    assert phone.send_photo(b"").status == 403
    assert host.work.table == before and not (home / "photos").exists()


def test_without_the_photo_of_the_whole_table_no_path_is_told(host, photos):
    phone = host.phone()
    host.do(edits.SetPhoto(replace(photos.reference, path="/private/gone.jpg")))
    underlay = phone.request(f"underlay/{phone.watch().data['photos'][0]['name']}")
    for reply in (underlay, phone.send_photo(photos.close_up.read_bytes())):
        assert reply.status == 422 and "gone" not in reply.text
    host.do(edits.SetPhoto(None))
    assert "Add that first" in phone.send_photo(b"").text


def test_one_photo_at_a_time_and_none_placed_by_a_reference_that_has_moved(host, photos, monkeypatch):
    begun, may_end = threading.Event(), threading.Event()

    def slowly(reference, size, upload):
        begun.set()
        may_end.wait(30)
        return replace(reference, path="close.jpg", part=((0, 0), (5, 0), (5, 5)))

    monkeypatch.setattr(uploads.photos, "located", slowly)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(host.phone().send_photo, b"")
        assert begun.wait(30) and host.phone().send_photo(b"").status == 429
        host.do(edits.SetPhoto(replace(photos.reference, at=(1, 0))))
        may_end.set()
    assert first.result().status == 409 and host.work.table.close_ups == ()


def test_a_regiment_that_is_traced_or_dragged_on_a_photo_gets_an_error_and_keeps_it(host):
    trace = {"regiment": "crossbowmen", "left": (10, 10), "right": (17.8, 10), "miss": 0.3}
    host.phone().change("trace", **trace)
    host.phone().change("drag", thing="knights", by=(-20, 5), miss=0.3)
    errors = [host.work.table.regiment(id_).error for id_ in ("crossbowmen", "knights")]
    assert all(0.3 < error < 1 for error in errors)
    host.do(edits.SetPhoto(None))
    host.phone().change("trace", **trace | {"left": (10, 11)})
    assert host.work.table.regiment("crossbowmen").error == errors[0]
