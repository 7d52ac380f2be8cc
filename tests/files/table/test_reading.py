import math
import re
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from conquest.files import clean_outline, dumps, load, loads
from conquest.files.yaml import parsing
from conquest.geometry.shapes import Ellipse
from conquest.i18n.catalogue import say
from conquest.model import BadInput, Battlefield, Garrison, Name, limits
from tests.files.refusals import faults, told
from tests.tables import regiment

CLEAN = """\
format: 1
name: 夜明けの　渡し場
table: [72, 48]
readings: {markers_block: false, on_hill: all_stands}
stand_mm: {infantry: [54, 54]}
terrain:
  - id: wood
    preset: forest
    at: [20, 24.5]
    facing: -15
  - id: keep
    at: [50, 24]
    shape: {circle: 5}
    size: 3
    keywords: [obstructing, impassable]
    garrison: {defense: 2, capacity: 4}
    colour: "#aabbcc"
regiments:
  - {id: archers, name: 弓兵, side: red, type: infantry, class: light, stands: 3, at: [20, 10], march: 6}
  - {id: guard, side: blue, type: infantry, stands: 4, garrison: keep}
"""
WIDE_DIGITS = str.maketrans("0123456789.", "０１２３４５６７８９．")


def changed(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new)


def test_defaults_and_presets_fill_in_what_is_left_out():
    table = loads(CLEAN)
    wood = table.piece("wood")
    assert (wood.size, wood.shape, wood.label, wood.facing) == (4, Ellipse(10, 6), Name("Forest", "森"), -15)
    assert table.regiment("guard") == regiment(
        "guard", side="blue", stands=4, files=3, march=6, garrison="keep"
    )
    assert table.stand_mm.infantry == (54, 54) and table.stand_mm.cavalry == (66, 66)


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "---\n", "{}", "terrain:\nregiments: []\n"])
def test_every_top_level_key_is_optional(text):
    assert loads(text) == Battlefield()


@pytest.mark.parametrize(
    ("keys", "garrison"),
    [("garrison: {capacity: 6}", Garrison(1, 6)), ("garrison: null", None), ("garrison: no", None)],
)
def test_any_key_overrides_the_presets(keys, garrison):
    tower = loads(f"terrain: [{{id: a, preset: tower, at: [9, 9], size: 0, keywords: [], {keys}}}]").terrain[
        0
    ]
    assert (tower.garrison, tower.size, tower.keywords) == (garrison, 0, frozenset())


def test_a_table_that_breaks_the_rules_of_the_game_opens():
    table = loads(
        "terrain: [{id: t, preset: tower, at: [9, 9], keywords: 'elevated, traversable'}]\n"
        "regiments:\n"
        "- {id: crowd, side: red, type: cavalry, stands: 9, garrison: t}\n"
        "- {id: near, side: blue, type: brute, stands: 3, files: 1, at: [9, 6]}\n"
        "- {id: gone, side: blue, type: brute, stands: 3, at: [-9, 6]}\n"
    )
    assert table.piece("t").has_keyword_conflict and len(table.regiments) == 3


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp932"])
def test_encodings_and_line_ends(tmp_path, encoding, newline):
    path = tmp_path / "戦場.YML"
    path.write_bytes(CLEAN.replace("\n", newline).encode(encoding))
    assert load(path) == loads(CLEAN)


def test_a_file_that_is_not_text_is_refused(tmp_path):
    (tmp_path / "t").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x81\xff")
    assert "This is not text" in told(load, tmp_path / "t")[0]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("terrain:", "TERRAIN:"),
        ("size:", "Size:"),
        ("type: infantry", "Type: INFANTRY"),
        ("preset: forest", "preset: Forest"),
        ("garrison: keep", "garrison: Keep"),
        ("on_hill: all_stands", "On-Hill: All Stands"),
        ("false", "No"),
        ("false", "'FALSE'"),
        ("[obstructing, impassable]", "[オブストラクティング, イムパサブル]"),
        ("[obstructing, impassable]", "[ｲﾝﾊﾟｻﾌﾞﾙ、妨害]"),
        ("[obstructing, impassable]", "Obstructing, impassable"),
        ("[obstructing, impassable]", "オブストラクティング，　インパサブル"),
        ("side: red, type: infantry, class: light", "side: 赤, type: 歩兵, class: ライト"),
        ("[20, 24.5]", "[20, 24.5]".translate(WIDE_DIGITS)),
        ("[20, 24.5]", "[２０，　２４．５]"),
        ("[20, 24.5]", "［２０、２４．５］"),
        ("[20, 24.5]", "[　20,　24.5　]　"),
        ("[20, 24.5]", "[\"20\", '24.5']"),
        ("[20, 24.5]", '[20", 24.5″]'),
        ("[20, 24.5]", "[20, '24,5']"),
        ("[72, 48]", "6ft x 4ft"),
        ("[54, 54]", "[54mm, 5.4 cm]"),
        ("size: 3", "size:　３"),
        ("size: 3", "size：3"),
        ("size: 3", "size: 3.0　# 高さ"),
        ("size: 3", "size: '03'"),
        (", side: ", "，side："),
        ("\n    ", "\n　　"),
        ("\n    ", "\n　　　　"),
        (" ", "\u3000"),
        (" ", "\xa0"),
        ("march: 6", 'march: 6"'),
        ("march: 6", "march: 6in"),
        ("march: 6", "march: 6 Inches"),
        ("march: 6", "march: 152.4mm"),
        ("march: 6", "march: ６インチ"),
        ("-15", "−15°"),
        ("defense", "defence"),
        ('colour: "#aabbcc"', "color: #aabbcc"),
        ("{defense: 2, capacity: 4}", "{<<: {defense: 2, capacity: 9}, capacity: 4}"),
        ("format: 1", "---\nformat: '1'"),
    ],
)
def test_files_as_people_write_them(old, new):
    assert loads(changed(old, new)) == loads(CLEAN)


def test_a_table_pasted_from_a_chat_keeps_its_lines():
    assert loads(f"```yaml\n{CLEAN}```\n") == loads(CLEAN)
    assert "line 3" in faults("```\r\rround: x\r```")[0]


@pytest.mark.parametrize("word", ["no", "010", "1e3", "1.50", "null", "2026-01-02", "12:30", "Ａ１", "0x1F"])
def test_an_id_stays_text(word):
    assert loads(f"markers:\n- id: {word}\n  at: [1, 1]").markers[0].id == word


@pytest.mark.parametrize("name", ["{0} {file}", "<b>x</b> &amp;", "%s", "a,　b：c", "x: colour: #fff"])
def test_a_name_stays_plain_text(name):
    assert loads(f"name: '{name}'　# 注").name == Name.plain(name)
    assert name.replace("　", " ") in faults(f"round: '{name}'")[0]


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("    size", "\tsize", 14, "tab. Use spaces"),
        ("[20, 24.5]", "[20, 24,5]", 9, "decimal comma"),
        ("march: 6", "march: 6,5", 19, "decimal comma"),
        ("size: 3", "size: 1,000", 14, "Write 1000 or 1.000"),
        ("size: 3", "size: 3\n    SIZE: 2", 15, "repeated: it is also on line 14"),
        ("capacity: 4", "defence: 4", 16, "repeated"),
        ("facing", "facng", 10, 'Unknown key "facng". Did you mean "facing"?'),
        ("stands: 3", "stand: 3", 19, 'Did you mean "stands"?'),
        ("stands: 3", "stands:3", 19, "space after"),
        ("size: 3", "size:3", 14, "space after"),
        ("impassable", "impasible", 15, 'Did you mean "impassable"?'),
        ("impassable", "ヒンダリンク", 15, 'Did you mean "ヒンダリング"?'),
        ("impassable", "Obscuring", 15, 'older edition\'s keyword. Write "cover"'),
        ("impassable", "garrison", 15, "not a keyword"),
        ("id: archers", "id: wood", 19, '"wood" is repeated: it is also on line 7'),
        ("{circle: 5}", "{polygon: [[0, 0], [4, 4], [4, 0], [0, 4]]}", 13, "itself near (2, 2)"),
        ("{circle: 5}", "{circle: 5, ellipse: [1, 2]}", 13, "one shape"),
        ("{circle: 5}", "circle", 13, "one shape"),
        ("{circle: 5}", "{circle: 0}", 13, "out of range"),
        ("    shape: {circle: 5}\n", "", 11, '"shape" is missing'),
        (", at: [20, 10]", "", 19, '"at" is missing'),
        ("forest", "forrest", 8, 'Did you mean "forest"?'),
        ("garrison: keep", "garrison: kep", 20, 'Did you mean "keep"?'),
        ("garrison: keep", "garrison: wood", 20, "not a garrison"),
        ("at: [20, 10]", "garrison: keep", 20, "already held, on line 19"),
        ("stands: 3", "stands: 3, files: 4", 19, "at most 3"),
        ("stands: 3", "stands: 2.5", 19, "not a whole number"),
        ("size: 3", "size: 5", 14, "from 0 to 4"),
        ("size: 3", "size: true", 14, "not a finite number"),
        ("side: red", "side: green", 19, "red, blue"),
        ("[50, 24]", "[50, 24", 12, "not closed"),
        ("name: 夜", 'name: "夜\\q', 2, "quoted text"),
        ("    at: [20, 24.5]", "   at: [20, 24.5]", 9, "indentation"),
        ("name: 弓兵", "name: Bows, long", 19, "put the name in quotes"),
        ("name: 弓兵", "name: !!python/name:os.system x", 19, "tag"),
        ("name: 弓兵", "name: *bows", 19, "*bows"),
        ("name: 弓兵", "name: \a", 19, "U+0007"),
        ("regiments:", "---\nregiments:", 19, "second document"),
        ("format: 1", "format: 4\nweather: rain", 1, "format 4, which is newer"),
        ("format: 1", "format: one", 1, 'no format "one"'),
    ]
    + [("-15", odd, 10, "not a finite number") for odd in (".nan", "-.inf", "NaN", "inf", "1e999")],
)
def test_a_fault_gives_file_line_cause_and_mend(old, new, line, said):
    [message] = faults(changed(old, new))
    assert message.startswith(f"t.yaml, line {line}: ") and said in message


def test_all_faults_are_listed_at_once():
    text = changed("24.5", "24,5").replace("facing", "facng")
    text = text.replace("impassable", "obscuring, covr").replace("id: guard", "id: wood, id: x")
    assert [int(re.search(r"line (\d+)", message)[1]) for message in faults(text)] == [
        9,
        10,
        15,
        15,
        20,
        20,
    ]


def test_a_file_made_of_faults_lists_the_first_ones():
    messages = faults("zones:\n" + "- 1\n" * 4000)
    assert len(messages) == 201 and "more faults" in messages[-1]


def ring(count):
    turns = [step * math.tau / count for step in range(count)]
    return [[round(9 * math.cos(turn), 4), round(9 * math.sin(turn), 4)] for turn in turns]


def with_polygon(points):
    return f"terrain: [{{id: a, at: [9, 9], shape: {{polygon: {points}}}}}]"


def many(key, keys, count):
    return f"{key}:\n" + "".join(f"- {{id: {key}{n}, {keys}}}\n" for n in range(count))


TROOPS = "side: red, type: brute, stands: 1"


@pytest.mark.parametrize(
    ("written", "most", "past", "quoted"),
    [
        (lambda n: "#" * n, limits.FILE_BYTES, 1, "5 MB"),
        (lambda n: many("terrain", "at: [1, 1], preset: wall", n), 1000, 1, "1,000 pieces"),
        (lambda n: many("regiments", f"at: [1, 1], {TROOPS}", n), 1000, 1, "1,000 regiments"),
        (lambda n: many("regiments", f"at: [1, 1], {TROOPS}", 1) + many("tray", TROOPS, n), 999, 1, "1,000"),
        (lambda n: changed("stands: 3", f"stands: {n}"), 60, 1, "60"),
        (lambda n: with_polygon(ring(n)), 2000, 1, "2,000 vertices"),
        (lambda n: with_polygon([[f"{x}in", y] for x, y in ring(n)]), 2000, 1, "2,000 vertices"),
        (lambda n: f"table: [{n}, 48]", 1000, 0.01, "1,000″"),
        (lambda n: f"table: [72, {n}]", 12, -0.01, "12″"),
    ],
)
def test_limits_hold_at_their_boundary(written, most, past, quoted):
    loads(written(most))
    [message] = faults(written(most + past))
    assert quoted in message


def aliases(levels, width):
    rows = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * width)}]" for n in range(1, levels)]
    return "\n".join(["a0: &a0 [lol]", *rows])


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("name: " + "[" * 19 + "]" * 19, "Expected plain text"),
        ("name: " + "[" * 20 + "]" * 20, "20 levels"),
        ("[" * 100_000, "20 levels"),
        ("- " * 100_000, "20 levels"),
        (aliases(19, 1), "Unknown key"),
        (aliases(20, 1), "20 levels"),
        (aliases(12, 9), "5 MB"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 60}]", "5 MB"),
        ("name: &a [*a]", "no finished anchor"),
        (str([[1] * 4000] * 70), "250,000"),
    ],
    ids=range(10),
)
def test_nesting_and_size_are_counted_with_aliases_expanded(text, quoted):
    assert quoted in faults(text)[0]


def test_a_large_file_is_refused_by_its_bytes(tmp_path):
    (tmp_path / "t").write_text("#" + "森" * (limits.FILE_BYTES // 3 + 1), encoding="utf-8")
    assert "5 MB" in told(load, tmp_path / "t")[0]


def test_a_name_may_look_like_a_polygon_and_a_comment_may_interrupt_one():
    name = f"polygon: {ring(20)}"
    assert loads(f'name: "{name}"').name == Name.plain(name)
    rows = [f"    - {point}" for point in ring(20)]
    rows.insert(18, "# nearly there")
    text = "terrain:\n- id: a\n  at: [1, 1]\n  shape:\n    polygon:\n" + "\n".join(rows)
    assert len(loads(text).terrain[0].shape.points) == 20


def test_without_libyaml(monkeypatch):
    expected = loads(CLEAN)
    monkeypatch.setattr(parsing, "LOADER", yaml.BaseLoader)
    assert loads(CLEAN) == expected
    assert "line 14: This line is indented with a tab" in faults(changed("    size", "\tsize"))[0]
    assert "20 levels" in faults("[" * 5000)[0]


def test_repeated_and_nearly_equal_vertices_are_cleaned():
    points = [(0, 0), (4, 0), (4, 0), (4, 4), (4.0004, 4.0004), (4.0004, 3.9996), (0, 4), (0.0005, 0)]
    assert clean_outline(points).points == ((0, 0), (4, 0), (4, 4), (0, 4))


@pytest.mark.parametrize(
    ("points", "said"),
    [
        ([], "at least 3"),
        ([(0, 0), (1, 1), (1, 1), (0, 0)], "at least 3"),
        ([(0, 0), (0.1, 0.1), (0.3, 0.3)], "in a line"),
        ([(0, 0), (4, 0), (4, 4), (2, 0), (0, 4)], "touches itself near (2, 0)"),
        ([(0, 0), (4, 0), (9, 0), (4, 0), (4, 4)], "itself"),
        ([(0, 0), (4, 0), (math.nan, 4)], "within 10,000″"),
    ],
)
def test_a_bad_outline_is_explained(points, said):
    assert said in told(clean_outline, points)[0]


def test_a_fractional_angle_survives_a_save_and_turns_the_shape_about_at():
    table = loads("terrain: [{id: a, at: [10, 10], facing: 90, shape: {polygon: [[0, 0], [1, 0], [0, 4]]}}]")
    assert table.terrain[0].outline.bounds == pytest.approx((10, 9, 14, 10))
    turned = table.put(replace(table.terrain[0], facing=100 / 3))
    assert loads(dumps(turned)).terrain[0].outline.equals_exact(turned.terrain[0].outline, 0)


SCRAPS = [
    *"[]{}:,-#&*!|>'\"%@`?\t\n 　：，\\",
    "null",
    "<<: ",
    "&a ",
    "*a",
    "1e999",
    "---\n",
    "[]",
    "{}",
    "\ud800",
]
TOKENS = re.findall(r"\w+|\W", CLEAN)
edits = st.lists(st.tuples(st.integers(0, len(TOKENS) - 1), st.sampled_from(SCRAPS + TOKENS)), max_size=4)
mangled = edits.map(lambda swaps: "".join(dict(swaps).get(n, token) for n, token in enumerate(TOKENS)))


@settings(max_examples=400)
@given(
    mangled.map(lambda text: text.encode(errors="surrogatepass")) | st.text().map(str.encode) | st.binary()
)
def test_any_file_opens_or_is_refused_in_words(tmp_path, data):
    (tmp_path / "t").write_bytes(data)
    try:
        table = load(tmp_path / "t")
    except BadInput as error:
        assert error.messages
        assert all(
            str(tmp_path) in say(each, language) for each in error.messages for language in ("en", "ja")
        )
    else:
        assert loads(dumps(table)) == table
