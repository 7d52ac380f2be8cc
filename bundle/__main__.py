"""`python3 -m bundle`. It installs the wheel apart, so that a bundle holds all of it, and no test tool."""

import subprocess
import sys

from bundle import BUILD, HERE
from start import require_python

_VENV = BUILD / "venv"
_PYTHON = _VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def main() -> int:
    require_python()
    for step in (
        [sys.executable, "-m", "venv", "--clear", _VENV],
        [_PYTHON, "-m", "pip", "install", "-q", "--prefer-binary", "--no-compile", ".[bundle]"],
        [_PYTHON, "-m", "bundle.assemble"],
    ):
        if status := subprocess.call([str(word) for word in step], cwd=HERE.parent):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
