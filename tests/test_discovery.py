"""Tools and commands are found in their folders, and imported only when they are wanted."""

import subprocess
import sys
from pathlib import Path

import pytest

from conquest.discovery import find, modules_in

ROOT = Path(__file__).parents[1]
LIBRARIES = {"aiohttp", "budoux", "cv2", "filelock", "fpdf", "pillow_heif", "pydantic", "segno"}
FIRST_FRAME = """
from conquest.app.window import Window
def run(window):
    window.step([])
    assert window.app.tool.report() and not window.app.dialog
Window.run = run
"""


def imported_by(*words, before=""):
    script = f"import sys\nfrom conquest.cli import main\n{before}\nprint(main(sys.argv[1:]), *sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script, *words], cwd=ROOT, errors="replace")
    status, *modules = printed.splitlines()[-1].split()
    assert status == "0"
    return {module.removeprefix("conquest.") for module in modules}


def inside(folder, modules):
    return {module.removeprefix(f"{folder}.") for module in modules if module.startswith(f"{folder}.")}


def defining(name, folder):
    modules = modules_in(f"conquest.{folder}", name)
    return inside(f"conquest.{folder}", (module.__name__ for module in modules))


def test_the_first_frame_imports_only_what_it_shows():
    modules = imported_by(before=FIRST_FRAME)
    unseen = {"phone", "photo", "teaching", "wire", "picture.paper", "setup.event", "app.learning"}
    assert modules & {*LIBRARIES, *unseen, "app.timeline"} == set()
    # The status bar counts the check's findings.
    assert inside("app.tools", modules) & defining("TOOL", "app.tools") == {"sight", "setup.check"}
    assert not inside("cli.commands", modules)


def test_a_command_imports_no_other_and_no_window():
    modules = imported_by("los", "assets/examples/ford-at-dawn.yaml", "crossbowmen", "pikemen", "--json")
    assert inside("cli.commands", modules) == {"los"}
    assert not modules & {*LIBRARIES, "pygame", "PIL", "app", "game", "setup"}


@pytest.mark.parametrize(("folder", "name"), [("app.tools", "TOOL"), ("cli.commands", "COMMAND")])
def test_each_is_found_by_its_name(folder, name):
    package = f"conquest.{folder}"
    known = [getattr(module, name) for module in modules_in(package, name)]
    assert len(known) > 10
    assert [find(package, name, each.name) for each in known] == known
    assert find(package, name, "common") is None


def test_a_file_need_not_be_called_after_its_tool(tmp_path, monkeypatch):
    (tmp_path / "club_tools").mkdir()
    (tmp_path / "club_tools" / "__init__.py").touch()
    (tmp_path / "club_tools" / "rings.py").write_text("class TOOL:\n    name = 'reach'")
    monkeypatch.syspath_prepend(tmp_path)
    assert find("club_tools", "TOOL", "reach").__module__ == "club_tools.rings"
