import cmath
import math

import pytest

from conquest import files
from conquest.geometry.shapes import Polygon
from conquest.i18n.problems import listening
from conquest.model import Battlefield
from tests.tables import piece, regiment, table


def heard(shown, folder):
    files.save(shown, folder / "t.yaml")
    with listening() as notices:
        assert len(files.load(folder / "t.yaml").things) == len(shown.things)
    return [each.key for each in notices]


@pytest.mark.parametrize(
    ("count", "side", "said"), [(500, 48, []), (501, 48, ["heavy.heap"]), (501, 200, [])]
)
def test_a_heap_opens_with_a_warning(tmp_path, count, side, said):
    heap = Battlefield(table=(side, side)).put(*(regiment(f"r{n}", (20, 20)) for n in range(count)))
    assert heard(heap, tmp_path) == said


@pytest.mark.parametrize(("tooth", "said"), [(0, []), (0.5, ["heavy.jagged"])])
def test_a_long_jagged_outline_opens_with_a_warning(tmp_path, tooth, said):
    spokes = (cmath.rect(9 + tooth * (n % 2), math.tau * n / 1200) for n in range(1200))
    shape = Polygon(tuple((spoke.real, spoke.imag) for spoke in spokes))
    assert heard(table(piece("crag", (30, 24), shape)), tmp_path) == said
