"""No printed figure contradicts its verdict."""

import pytest

from conquest.cli import main
from tests.tables import CASES


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("command", "figures"),
    [
        ("volley limits-that-round-alike.yaml a b", ["15.75″", "15.748″"]),
        ("move limits-that-round-alike.yaml a forward:6.38", ["6.38″", "6.375″"]),
        ("volley just-inside-half-range.yaml a b", ["7.996″"]),
    ],
)
def test_a_length_has_the_digits_that_tell_it_from_its_limit(command, figures, language, capsys, monkeypatch):
    monkeypatch.chdir(CASES)
    assert main([*command.split(), "--lang", language]) == 0
    printed = capsys.readouterr().out
    assert all(figure in printed for figure in figures)
