import doctest
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from conquest.files import load_presets
from conquest.i18n.catalogue import catalogue
from conquest.rulings.answering import answer
from conquest.teaching.lesson_files import course
from tests import rules_page
from tests.tables import regiment, table

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
WITH_EXAMPLES = [page for page in PAGES if ">>>" in page.read_text("utf-8")]


def block(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[1]


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_the_python_examples_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


def test_every_link_leads_somewhere_and_every_page_and_picture_is_linked():
    links = {
        (page.parent / target).resolve()
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    }
    assert [link for link in links if not link.exists()] == []
    assert {path.resolve() for path in (ROOT / "docs").rglob("*.*")} <= links


def test_the_api_does_not_import_pygame():
    script = "import sys, conquest.api; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_the_example_preset_loads(home):
    (home / "terrain_presets").mkdir()
    (home / "terrain_presets" / "lava.yaml").write_text(block("maintainers/extending.md", "yaml"), "utf-8")
    assert load_presets().pieces["lava"].label.ja == "溶岩"


def test_the_example_ruling_works():
    module = {}
    exec(block("maintainers/extending.md", "python"), module)
    field = table(
        regiment("pikes", (20, 20), march=7), regiment("foe", (20, 26), 180), regiment("far", (20, 28), 180)
    )
    verdicts = [answer(field, module["Reach"]("pikes", id_)).report.verdict.key for id_ in ("foe", "far")]
    assert verdicts == ["reach.yes", "reach.no"]


def test_every_path_that_is_named_exists():
    named = {
        path
        for page in PAGES
        for path in re.findall(r"`((?:conquest|tests|benchmarks)/[\w/.]+)`", page.read_text("utf-8"))
    }
    assert len(named) > 20 and {path for path in named if not (ROOT / path).exists()} == {"conquest/_data/"}


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if page not in WITH_EXAMPLES and "```python" in page.read_text("utf-8")],
    ids=lambda page: page.name,
)
def test_the_python_blocks_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "assets" / "examples", tmp_path / "assets" / "examples")
    monkeypatch.chdir(tmp_path)
    for code in re.findall("```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        exec(code, {})


def test_every_link_to_a_heading_finds_it():
    def anchors(page):
        headings = re.findall("^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    lost = [
        (page.name, target, anchor)
        for page in PAGES
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text("utf-8"))
        if anchor not in anchors(page.parent / (target or page.name))
    ]
    assert lost == []


def test_the_menu_entries_that_are_named_exist():
    def named(language, pattern):
        texts = {each[language].rstrip("…") for each in catalogue().values()}
        paths = (path for page in PAGES for path in re.findall(pattern, page.read_text("utf-8")))
        steps = {step.strip(" 「」…") for path in paths for step in path.split("→")}
        assert len(steps) > 10
        return steps - texts

    assert named("en", r"\*\*(\w[^*\n|]* → [^*\n]+)\*\*") == set()
    assert named("ja", "「[^「」]+」(?:→「[^「」]+」)+") == set()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_rules_page_is_the_windows_reference(language):
    assert rules_page.PAGES[language].read_text("utf-8") == rules_page.page(language)


def test_the_manual_counts_the_lessons():
    assert f"All {len(course())}," in (ROOT / "docs/manual/learn.md").read_text("utf-8")
    assert f"全{len(course())}レッスン" in (ROOT / "docs/manual-ja/learn.md").read_text("utf-8")
