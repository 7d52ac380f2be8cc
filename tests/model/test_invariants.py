from dataclasses import replace

import pytest

from conquest.files import dumps, loads
from conquest.model import BadInput, Battlefield, Recruit
from tests.tables import piece, regiment, table


def test_a_regiment_has_at_least_one_stand():
    with pytest.raises(BadInput, match="at least one stand"):
        regiment("a", stands=0, files=1)


def test_files_are_clamped_to_the_stands_so_that_a_save_changes_nothing():
    field = table(regiment("a", (5, 5), stands=2, files=3))
    assert field.regiment("a").files == 2
    assert loads(dumps(field)) == field


@pytest.mark.parametrize(
    "make",
    [
        lambda: table(regiment("a", (5, 5))).put(piece("a", (9, 9), (2, 2))),
        lambda: Battlefield(regiments=(regiment("a", (5, 5)), regiment("a", (9, 9)))),
        lambda: replace(table(regiment("a", (5, 5))), tray=(Recruit(regiment("a")),)),
    ],
)
def test_a_repeated_id_is_refused(make):
    with pytest.raises(BadInput, match='id "a"'):
        make()
