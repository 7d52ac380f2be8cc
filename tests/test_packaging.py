import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_requirements_are_the_projects_dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    assert [line for line in lines if line and not line.startswith("#")] == project["dependencies"] + project[
        "optional-dependencies"
    ]["dev"]


def test_ci_runs_the_readmes_test_command():
    (command,) = (line for line in (ROOT / ".ci" / "run").read_text().splitlines() if "pytest" in line)
    assert command.strip() in (ROOT / "README.md").read_text("utf-8").splitlines()
