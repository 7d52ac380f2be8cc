import pytest

from conquest.cli import main
from conquest.files import load
from conquest.i18n.catalogue import say
from conquest.i18n.problems import listening
from conquest.model import Name

LEGACY = [("cp932", name, "Shift_JIS") for name in ("森", "暁の渡し場", "クロスボウ隊、前へ")] + [
    ("cp1252", name, "Windows-1252")
    for name in ("Forêt", "King’s Road", "Éperon", "Café", "Fähre §2", "Colline élevée", "Größe", "Peñón")
]


def saved(folder, name, encoding):
    (folder / "t.yaml").write_bytes(f"name: {name}\n".encode(encoding))
    return folder / "t.yaml"


@pytest.mark.parametrize(("encoding", "name", "called"), LEGACY)
def test_a_legacy_encoding_is_read_and_named(tmp_path, encoding, name, called):
    with listening() as heard:
        assert load(saved(tmp_path, name, encoding)).name == Name.plain(name)
    assert [called in say(each, "en") for each in heard] == [True]


@pytest.mark.parametrize("name", ["Red軍", "Team侍", "①", "森", "ﾀﾜｰ", "丘A", "A隊", "表", "茨", "弩兵"])
def test_a_japanese_system_takes_what_could_be_either_for_shift_jis(tmp_path, monkeypatch, name):
    monkeypatch.setenv("LANGUAGE", "ja")
    with listening() as heard:
        assert load(saved(tmp_path, name, "cp932")).name == Name.plain(name)
    assert ["Shift_JIS" in say(each, "ja") for each in heard] == [True]


@pytest.mark.parametrize("system", ["en", "ja"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("name", ["①", "Red軍", "a\u200bb", "ÃÃ©", "😀", "Łukasz", "coding=cp1252 é"])
def test_unicode_is_never_taken_for_a_legacy_encoding(tmp_path, monkeypatch, system, encoding, name):
    monkeypatch.setenv("LANGUAGE", system)
    with listening() as heard:
        assert load(saved(tmp_path, name, encoding)).name == Name.plain(name)
    assert heard == []


def test_a_program_a_command_and_the_window_each_hear_of_the_guess(tmp_path, capsys, drive):
    path = saved(tmp_path, "森", "cp932")
    with pytest.warns(UserWarning, match="Shift_JIS"):
        load(path)
    assert main(["check", str(path), "--json"]) == 0
    assert "Shift_JIS" in capsys.readouterr().err
    window = drive(language="ja")
    window.drop_file(path)
    assert window.shows("Shift_JIS として読みました")


@pytest.mark.parametrize(
    "data", [b"n\0a\0m\0e\0", bytes(range(1, 256)) * 3, b"\x89PNG\r\n\x1a\n\0\0\x81\xff"]
)
def test_what_is_not_text_gets_one_plain_message(tmp_path, capfd, caplog, data):
    (tmp_path / "t.yaml").write_bytes(data)
    assert main(["check", str(tmp_path / "t.yaml")]) == 2
    assert ["save it as UTF-8" in line for line in capfd.readouterr().err.splitlines()] == [True]
    assert not caplog.records


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_an_empty_file_is_an_empty_table(tmp_path, encoding):
    (tmp_path / "t.yaml").write_bytes("".encode(encoding))
    with pytest.warns(UserWarning, match="is empty"):
        assert not load(tmp_path / "t.yaml").things
