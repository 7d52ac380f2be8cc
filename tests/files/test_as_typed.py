"""Files as people type and paste them: read as meant, or with a warning that names the cause."""

import pytest

from conquest import files
from conquest.cli import main
from conquest.files import loads
from conquest.files.yaml import spellings
from conquest.i18n.catalogue import say
from conquest.i18n.problems import listening
from conquest.model import Name
from conquest.setup.agreement.rules import agree
from tests.files.refusals import faults

CENTIMETRES = pytest.approx((180 / 2.54, 120 / 2.54))


def read(text):
    """The table, and the warnings in English."""
    with listening() as heard:
        table = loads(text, "t.yaml")
    assert all(say(each, "ja") != say(each, "en") for each in heard)
    return table, [say(each, "en") for each in heard]


@pytest.mark.parametrize(
    ("written", "size"),
    [
        *((each, CENTIMETRES) for each in ("180 x 120 cm", "180x120CM", "180, 120cm", "180 120 cm")),
        *((each, CENTIMETRES) for each in ("[180 x 120 cm]", "１８０×１２０センチ", "180cm x 1200mm")),
        *(
            (each, (72, 48))
            for each in ("6 x 4 ft", "6x4'", "6×4フィート", "6*4ft", '[72, 48"]', "72 x 48 in.")
        ),
        ("6 x 4½ ft", (72, 54)),
    ],
)
def test_a_unit_after_a_pair_is_for_both_numbers(written, size):
    table, warnings = read(f"table: {written}")
    assert (table.size, warnings) == (size, [])


def test_so_it_is_for_shapes_and_stands():
    table, _ = read(
        "stand_mm: {infantry: 5 x 5 cm}\n"
        "terrain: [{id: wood, preset: forest, at: 1 x 2 ft, shape: {rectangle: 150 x 100 mm}}]"
    )
    wood = table.piece("wood")
    assert (wood.at, table.stand_mm.infantry) == ((12, 24), (50, 50))
    assert wood.outline.area == pytest.approx(150 * 100 / 25.4**2)


@pytest.mark.parametrize("written", ["[180, 120cm]", "180cm x 120"])
def test_a_unit_on_one_number_alone_gets_a_warning(written):
    table, [warning] = read(f"table: {written}")
    assert {180, 120} & set(table.size) and "line 1" in warning and "has no unit" in warning


@pytest.mark.parametrize(("written", "warned"), [("180 x 120 cm", True), ("72 x 48 in", False)])
def test_those_who_agreed_a_misread_table_are_warned(written, warned):
    saved = files.dumps(agree(loads("table: [72, 48]"), "Ann", "Ben"))
    _, warnings = read(saved.replace("table: [72, 48]", f"table: {written}", 1))
    assert ["the table that you agreed" in each for each in warnings] == [True] * warned


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("12-1/2", 12.5),
        ("12-½", 12.5),
        ("-12 1/2", -12.5),
        ("ー15", -15),
        ("１２。５", 12.5),
        ("ー１フィート", -12),
    ],
)
def test_numbers_from_a_tape_or_a_japanese_keyboard(written, value):
    assert loads(f"markers: [{{id: a, at: [{written}, 0]}}]").markers[0].at == (value, 0)


@pytest.mark.parametrize(
    "text",
    [
        "```yaml\nname: Ford\n```\nwhat do you think?\n",
        "```YAML\nname: Ford\n```",
        "Here it is:\n\n```yml \nname: Ford\n```\n\nOK? It's 6x4: the usual",
        "try this ```\nname: Ford```",
        "```yaml\nname: Ford\n",
    ],
)
def test_a_chat_message_is_read_for_its_code_block(text):
    assert read(text) == (loads("name: Ford"), [])


def test_nothing_in_a_chat_message_is_dropped_in_silence():
    assert "line 4: This line is outside" in read("```\nname: Ford\n```\nround: 2\n")[1][0]
    assert "line 5: There is more than one" in faults("```\nname: A\n```\nor\n```\nname: B\n```")[0]
    assert "line 3: round" in faults("Look\n```\nround: x\n```\nwell?")[0]
    assert loads("name: |\n  ```\n  a\n  ```\n").name == Name.plain("```\na\n```\n")


def test_curly_quotes_are_named():
    table, [warning] = read("round: 1\nmarkers: [{id: “idol”, at: [1, 2]}]")
    assert "line 2" in warning and "curly quotes" in warning and "“idol”" in warning
    assert read(files.dumps(table)) == (table, [])


@pytest.mark.parametrize(
    "text",
    [
        "name: Wood #2",
        "name: Wood, north # 2",
        "name: #2",
        "name: {en: Wood #2\n}",
        "markers:\n- id: a #2\n  at: 1x1",
    ],
)
def test_a_name_that_a_comment_cuts_short_gets_a_warning(text):
    [warning] = read(text)[1]
    assert '2" is a comment' in warning


@pytest.mark.parametrize(
    "text",
    [
        'name: "Wood #2"',
        "name: Wood#2",
        "name: Wood  # by the ford",
        "round: 2 #second",
        "name: King’s ‘Oak’",
        "{}",
    ],
)
def test_ordinary_comments_and_quotes_get_none(text):
    assert read(text)[1] == []


@pytest.mark.parametrize("text", ["", "\n\n", "# to do\n"])
def test_an_empty_table_gets_a_warning(text):
    assert "t.yaml is empty" in read(text)[1][0]


def test_a_flood_of_warnings_is_cut_short():
    warnings = read("markers:\n" + "".join(f"- {{id: “{n}”, at: [1, 2]}}\n" for n in range(50)))[1]
    assert len(warnings) == 5 and "46 more" in warnings[-1]


@pytest.mark.parametrize("data", [b"name: Red\x8cR\n", b"name: F\xe4hre \xa72\n"])
def test_a_few_bytes_are_read_in_the_encoding_that_is_announced(tmp_path, data):
    (tmp_path / "t.yaml").write_bytes(data)
    with listening() as heard:
        name = files.load(tmp_path / "t.yaml").name.en
    assert f"name: {name}\n" == data.decode(dict(heard[0].values)["encoding"])


def test_a_name_cannot_steer_the_terminal(tmp_path, capsys):
    (tmp_path / "t.yaml").write_text(
        'regiments:\n- {id: a, name: "A\\e[2J\\a\\r\\x9b",'
        " side: red, type: infantry, stands: 3, at: [20, 10]}\n"
        "- {id: b, side: blue, type: infantry, stands: 3, at: [20, 30]}"
    )
    assert main(["los", str(tmp_path / "t.yaml"), "a", "b"]) == 0
    assert main(["check", "\x1b[2J.yaml"]) == 2
    out, err = capsys.readouterr()
    assert r"A\x1b[2J\x07\r\x9b" in out and r"\x1b[2J.yaml" in err
    assert not set(out + err) & set("\x1b\a\r\x9b")


def test_a_thousand_misspelt_ids_are_each_compared_with_only_a_few(monkeypatch):
    compared, compare = [], spellings.get_close_matches

    def counting(word, choices, **options):
        compared.append(len(choices))
        return compare(word, choices, **options)

    monkeypatch.setattr(spellings, "get_close_matches", counting)
    pieces = (
        f"- {{id: forest-{n}, preset: forest, at: [1, 1], twin: forrest-{999 - n}}}\n" for n in range(1000)
    )
    refusals = faults("terrain:\n" + "".join(pieces))
    assert all(f'Did you mean "forest-{999 - n}"' in refusals[n] for n in range(200))
    assert max(compared) <= 40
