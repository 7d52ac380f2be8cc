from types import SimpleNamespace

import pytest
from PIL import ImageDraw

from benchmarks.rendering import Camera, clicked, mat, photograph
from conquest.files import load
from conquest.paths import ASSETS


@pytest.fixture
def ford():
    return load(ASSETS / "examples" / "ford-at-dawn.yaml")


@pytest.fixture(scope="session")
def photos(tmp_path_factory):
    """Of a small table: its `reference`, and a `close_up` with a white disc on the table's point `disc`."""
    folder, size, disc = tmp_path_factory.mktemp("photos"), (36, 24), (20, 14)
    above, close = Camera((18, 11), 38, 20), Camera((17, 12), 15, 30, 140, size=(1000, 760))
    photograph(mat(1, size), above, 0, regiments=4).save(folder / "whole.jpg", quality=92)
    image = photograph(mat(1, size), close, 5, regiments=4)
    ImageDraw.Draw(image).circle(close.pixels([disc])[0].tolist(), 16, "white")
    image.save(folder / "close.jpg", quality=92, comment="taken at home")
    reference = clicked(str(folder / "whole.jpg"), above, size)
    return SimpleNamespace(size=size, reference=reference, close_up=folder / "close.jpg", disc=disc)


@pytest.fixture
def host(ford, share):
    return share(ford)
