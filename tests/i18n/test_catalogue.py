import ast
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest
import yaml
from fontTools.ttLib import TTFont

from conquest.i18n.catalogue import catalogue, say
from conquest.i18n.wrapping import shorten, wrap
from conquest.model import BadInput, Inches, Message, Name
from conquest.paths import ASSETS, font_file

SOURCE = Path(__file__).parents[2] / "conquest"


def blanks(template):
    """Those that are shown. A blank that only picks a plural may be in English alone."""
    return {name for _, name, forms, _ in Formatter().parse(template) if name and not forms}


def test_every_text_is_in_both_languages_with_the_same_blanks():
    assert [key for key, entry in catalogue().items() if set(entry) != {"en", "ja"}] == []
    assert [key for key, entry in catalogue().items() if blanks(entry["en"]) != blanks(entry["ja"])] == []


def test_no_key_is_given_twice():
    trees = (yaml.compose(path.read_text("utf-8")) for path in (ASSETS / "text").glob("*.yaml"))
    counts = Counter(key.value for tree in trees for key, _ in tree.value)
    assert [key for key, count in counts.items() if count > 1] == []


def test_every_message_in_the_source_has_its_text_and_its_values():
    wrong = []
    for path in SOURCE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            is_message = isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Message"
            if is_message and isinstance(call.args[0], ast.Constant):
                entry, given = catalogue().get(call.args[0].value), {keyword.arg for keyword in call.keywords}
                if entry is None or not (None in given or blanks(entry["en"]) <= given):
                    wrong.append((path.name, call.args[0].value))
    assert wrong == []


def test_the_font_has_every_character():
    used = {letter for entry in catalogue().values() for text in entry.values() for letter in text}
    assert used - set(map(chr, TTFont(font_file()).getBestCmap())) <= {"\n"}


def test_a_users_text_is_never_a_template():
    name = Name.plain("{second} <b>%s</b> {")
    assert (
        say(Message("report.versus", first=name, second="{first}"), "en") == "{second} <b>%s</b> { → {first}"
    )


def test_bad_input_reads_as_english_in_a_traceback():
    assert str(BadInput(Message("waiting.opening", name="a"))) == "Opening a…"


def test_lists_and_plurals():
    assert say(("a", "b", "c"), "en") == "a, b and c"
    assert say(("a", "b", "c"), "ja") == "a、b、c"
    assert [say(Message("outline.corners", count=n), "en") for n in (1, 2)] == [
        "1 corner so far",
        "2 corners so far",
    ]


@pytest.mark.parametrize(
    ("length", "shown"),
    [
        (Inches(0.996, 1), "0.996″"),
        (Inches(0.5, 1), "0.5″"),
        (Inches(0.004, 0), "0.004″"),
        (Inches(-0.001), "0″"),
        (Inches(10), "10″"),
        (Inches(1, 1), "1″"),
    ],
)
def test_a_figure_never_looks_equal_to_the_limit_it_missed(length, shown):
    assert say(length, "en") == shown


@pytest.mark.parametrize("width", range(8, 20))
def test_japanese_lines_never_start_with_punctuation_and_lose_nothing(width):
    text = "この連隊は「駐屯地」に入れません。チャージは、できます。"
    lines = wrap(text, width, len)
    assert "".join(lines) == text
    assert all(len(line) <= width and not re.match("[。、」ー]", line) and line[-1] != "「" for line in lines)


@pytest.mark.parametrize("width", range(12, 28))
def test_japanese_lines_break_between_words(width):
    lines = wrap("駐屯地を囲まれると、中の連隊は出られなくなります。丘を通る視線は遮られます。", width, len)
    assert all(
        any(word in line for line in lines) for word in ("駐屯地を", "連隊は", "視線は", "遮られます。")
    )


def test_a_polite_ending_is_not_left_half_on_a_line():
    assert wrap("配置できる場所があります。", 12, len) == ["配置できる場所が", "あります。"]
    assert wrap("通っています。1本通れば", 8, len) == ["通っています。", "1本通れば"]


def test_english_breaks_at_spaces_unless_a_word_is_too_long():
    assert wrap("one clear line\nabcdefghijkl", 9, len) == ["one clear", "line", "abcdefghi", "jkl"]
    assert shorten("Crossbowmen", 6, len) == "Cross…"
