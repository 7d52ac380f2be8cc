"""Programs written against an earlier release keep working."""

import dataclasses
import doctest
import inspect
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from conquest.text.catalogue import catalogue

from conquest.model import Pose, Regiment, RegimentClass, RegimentType, Side
from conquest.old_paths import MOVED
from conquest.paths import ASSETS
from tests.tables import CASES, regiment, table

HERE = Path(__file__).parent
NAMES = (HERE / "names-1.0.txt").read_text("utf-8").splitlines()
EXAMPLES = re.findall(
    r"## (\S+)\n\n```\w+\n(.*?)```", (HERE / "examples-1.0.md").read_text("utf-8"), re.DOTALL
)


@pytest.mark.parametrize("line", NAMES)
def test_a_released_name_is_there_with_its_arguments_or_attributes(line):
    module, name, bracket, listed = re.fullmatch(r"([\w.]+):(\w+)(?:([({])(.*)[)}])?", line).groups()
    found, wanted = getattr(import_module(module), name), listed.split(", ") if listed else []
    if bracket == "{":
        assert set(wanted) <= {*dir(found), *(field.name for field in dataclasses.fields(found))}
    elif bracket == "(":
        given = inspect.signature(
            found.__init__ if name in ("BadInput", "IllegalAction") else found
        ).parameters
        named = [each for each in given.values() if each.name != "self" and "VAR" not in each.kind.name]
        assert [each.name for each in named[: len(wanted)]] == wanted
        assert all(
            each.kind is each.KEYWORD_ONLY and each.default is not each.empty for each in named[len(wanted) :]
        )


@pytest.mark.parametrize(("page", "code"), EXAMPLES, ids=[page for page, _ in EXAMPLES])
def test_an_example_from_the_old_manual_runs(page, code, tmp_path, monkeypatch):
    shutil.copytree(ASSETS / "examples", tmp_path / "assets" / "examples")
    shutil.copytree(CASES, tmp_path / "tests" / "cases")
    monkeypatch.chdir(tmp_path)
    if code.startswith(">>>"):
        example = doctest.DocTestParser().get_doctest(code, {}, page, None, 0)
        assert doctest.DocTestRunner().run(example).failed == 0
    else:
        exec(code, {})


def test_the_old_recipe_for_a_tool_works(drive, monkeypatch):
    module = {}
    exec(next(code for page, code in EXAMPLES if page == "extending"), module)
    for key in ("tool.reach", "tool.reach.hint"):
        monkeypatch.setitem(catalogue(), key, {"en": "Reach", "ja": "範囲"})
    window = drive(table(regiment("pikes", (20, 20), march=7)))
    window.app.tool_types["reach"] = module["TOOL"]
    window.app.use("reach")
    window.click((20, 19))
    assert window.shows("7″")
    window.app.edit(window.table.without("pikes"))
    assert not window.table.regiments


@pytest.mark.parametrize(("old", "new"), MOVED.items())
def test_an_old_path_is_the_new_module_itself(old, new):
    assert import_module(old) is import_module(new)


def test_an_old_path_works_as_a_programs_first_import():
    script = (
        "import conquest.rules.layout; from conquest.picture import export; conquest.rules.layout.check_table"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=HERE.parents[1]).returncode == 0


def test_a_regiment_takes_its_profile_in_the_old_order_and_by_the_old_names():
    values = None, RegimentClass.HEAVY, 7, 2, True, 3, 16, 2, 1, None, 1, True, False, True
    old = Regiment("a", Side.RED, RegimentType.BRUTE, 4, 2, (1, 2), 30, *values)
    assert (old.march, old.size, old.range, old.defense, old.locked) == (7, 2, 16, 1, True)
    assert old.pose == Pose((1, 2), 30, 2)
    assert dataclasses.replace(old, march=9, at=(3, 4)).profile == dataclasses.replace(old.profile, march=9)
