from dataclasses import replace

import pytest

from conquest.geometry.shapes import Circle, Ellipse, Polygon, extent
from conquest.model.notes import Edge
from conquest.positions.references import handiest, measured, references_for
from tests.tables import piece, regiment, table


@pytest.mark.parametrize(
    ("shape", "depth"),
    [((8, 5), 5), (Ellipse(8, 5), 5), (Circle(8), 11), (Polygon(((-4, 0), (0, -2), (4, 0), (0, 2))), 5.5)],
)
def test_a_piece_is_fitted_to_its_measured_length(shape, depth):
    hill = piece("hill", (20, 10), shape)
    fit = measured(table(hill), hill, (Edge.LEFT, Edge.NEAR), [(15, 10), (26, 10)])
    assert extent(fit.thing.shape) == pytest.approx((11, depth), abs=0.01)
    assert (fit.was, fit.warnings) == (pytest.approx(8), ()) and fit.thing.error < 0.2


def test_nothing_is_measured_from_a_thing_whose_own_place_is_in_doubt():
    hill, pikes = piece("hill", (36, 20), (8, 5)), regiment("pikes", (36, 26))
    assert "hill" in handiest(table(hill, pikes), pikes)
    assert "hill" not in references_for(table(replace(hill, error=0.2), pikes), pikes)
