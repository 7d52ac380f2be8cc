"""Set up `.venv` in a checkout and run the program there, with one command for every shell.

    python3 start.py [ARGUMENTS]          as main.py
    python3 start.py pytest [ARGUMENTS]   the tests

Python 3.6 must be able to read this file and main.py, so that it can be told that it is too old.
"""

import shutil
import subprocess
import sys
from pathlib import Path

OLDEST = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

# The catalogue of texts cannot be read yet, so these come in both languages.
_TOO_OLD = (
    "Conquest Sandbox needs Python {0} or later, and this is Python {1}. "
    "Install a newer one from python.org, and run the command again in a new terminal.\n"
    "Conquest Sandbox には Python {0} 以降が必要です（現在は {1}）。"
    "python.org から新しい Python をインストールし、ターミナルを開き直してもう一度実行してください。"
)
_INSTALLING = (
    "Installing into .venv. This takes a minute. / .venv にインストールしています。少しお待ちください。"
)


def require_python() -> None:
    if sys.version_info[:2] < OLDEST:
        sys.exit(_TOO_OLD.format(*(".".join(map(str, each[:2])) for each in (OLDEST, sys.version_info))))


def set_up(*lists: str) -> None:
    """Needs the network only when one of these lists of requirements has changed."""
    if not _is_usable():
        subprocess.run([sys.executable, "-m", "venv", "--clear", str(VENV)], check=True)
    for name in lists:
        wanted, installed = ROOT / name, VENV / name
        if not installed.exists() or installed.read_bytes() != wanted.read_bytes():
            print(_INSTALLING, file=sys.stderr)
            # An older wheel is better than the newest source, which may compile for an hour in silence.
            pip = [str(PYTHON), "-m", "pip", "install", "-q", "--prefer-binary"]
            subprocess.run([*pip, "-r", str(wanted)], check=True)
            shutil.copyfile(wanted, installed)


def _is_usable() -> bool:
    """Not if an old Python made it, its Python is gone, or making it was cut short."""
    check = f"import pip, sys; sys.exit(sys.version_info < {OLDEST})"
    try:
        return subprocess.call([str(PYTHON), "-c", check], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def start(words: "list[str]") -> int:
    require_python()
    try:
        if words[:1] == ["pytest"]:
            set_up("requirements.txt", "requirements-dev.txt")
            return subprocess.call([str(PYTHON), "-m", *words], cwd=ROOT)
        set_up("requirements.txt")
        return subprocess.call([str(PYTHON), str(ROOT / "main.py"), *words])
    except subprocess.CalledProcessError as error:  # The step has said why.
        return error.returncode
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(start(sys.argv[1:]))
