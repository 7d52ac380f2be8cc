"""From an installed wheel to the folder that a player gets, and its archive."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from bundle import BUILD, DIST, HERE, NAME, archive_name
from bundle.icon import save_icons
from conquest.i18n.system import write

_FROZEN = BUILD / "frozen"


def main() -> None:
    folder = DIST / NAME
    for old in (folder, BUILD / "licences"):
        if old.exists():
            shutil.rmtree(old)
    save_icons(BUILD)
    # A Python from conda keeps its own DLLs here on Windows, and PyInstaller looks only on the path.
    os.environ["PATH"] += os.pathsep + str(Path(sys.base_prefix, "Library", "bin"))
    # -P keeps the checkout off the path, where it would hide the installed package and its data.
    places = ["--workpath", str(BUILD / "work"), "--distpath", str(_FROZEN)]
    command = [sys.executable, "-P", "-m", "PyInstaller", "--noconfirm", "--clean", *places]
    subprocess.run([*command, str(HERE / "conquest.spec")], check=True)

    DIST.mkdir(exist_ok=True)
    if sys.platform == "darwin":
        folder.mkdir()
        shutil.move(_FROZEN / f"{NAME}.app", folder)
    else:
        shutil.move(_FROZEN / NAME, folder)
    if sys.platform == "linux":
        _strip(folder / "_internal")
        shutil.copy(HERE / "add-to-menu.sh", folder)
        shutil.copy(BUILD / "icon.png", folder)
    shutil.move(BUILD / "licences", folder)
    shutil.copy(HERE / "README.txt", folder)

    archive = _packed(folder)
    size = sum(each.lstat().st_size for each in folder.rglob("*") if not each.is_dir())
    write(sys.stdout, f"{folder}: {size / 1e6:.0f} MB\n{archive}: {archive.stat().st_size / 1e6:.0f} MB")


def _strip(inside: Path) -> None:
    """Drop debugging symbols, except where a wheel's own libraries are linked: strip can break those."""
    for file in inside.rglob("*.so*"):
        if not file.is_symlink() and ".libs" not in file.parent.name and b".libs" not in file.read_bytes():
            subprocess.run(["strip", "--strip-debug", str(file)], check=True)


def _packed(folder: Path) -> Path:
    base = str(DIST / archive_name(version("conquest-sandbox")))
    if sys.platform == "darwin":  # Python's zip would lose the app's links, and with them its signature.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", str(folder), f"{base}.zip"], check=True)
        return Path(f"{base}.zip")
    if sys.platform == "win32":
        return Path(shutil.make_archive(base, "zip", DIST, folder.name))
    subprocess.run(["tar", "-czf", f"{base}.tar.gz", "-C", str(DIST), folder.name], check=True)
    return Path(f"{base}.tar.gz")


if __name__ == "__main__":
    main()
