import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]


def listed(name):
    return [line for line in (ROOT / name).read_text("utf-8").splitlines() if line and line[0] != "#"]


def test_requirements_are_the_projects_dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert listed("requirements.txt") == project["dependencies"]
    assert listed("requirements-dev.txt") == project["optional-dependencies"]["dev"]
    assert any(line.startswith("pygame-ce") and line.endswith("<3") for line in project["dependencies"])


def test_ci_runs_the_readmes_test_command():
    (command,) = (line for line in (ROOT / ".ci" / "run").read_text().splitlines() if "pytest" in line)
    assert command.strip() in (ROOT / "README.md").read_text("utf-8").splitlines()
