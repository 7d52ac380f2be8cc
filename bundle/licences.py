"""The licences of whatever went into a bundle, found from its files so that no list needs keeping."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from bundle import HERE

_LICENCE = re.compile(r"(?i)licen[cs]e|copying|notice|gpl")
_CODE = (".py", ".pyc", ".pyi")
_OURS = "conquest-sandbox"


def save_licences(sources: Iterable[Path], libraries: Iterable[Path], folder: Path) -> None:
    """`sources` are all the files that went in, and `libraries` the shared libraries among them."""
    used, strays = {each.resolve() for each in sources}, {each.resolve() for each in libraries}
    index = [_python(folder)]
    for package in sorted(distributions(), key=lambda each: each.name.lower()):
        own = {Path(file.locate()).resolve() for file in package.files or ()}
        strays -= own
        if own & used and package.name != _OURS:
            index.append(_package(package, folder))
    index += [_system_library(library, folder) for library in sorted(strays)]
    # pillow-heif names this licence, but does not carry it.
    shutil.copyfile(HERE / "x265-licence.txt", folder / "x265.txt")
    (folder / "INDEX.txt").write_text("\n".join(index) + "\n", "utf-8")


def _python(folder: Path) -> str:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts = [text for place in places for text in place.glob("LICENSE*.txt")]
    if not texts:
        raise SystemExit(f"Python's licence is not in {places[0]}.")
    _copy(texts[0], folder / "Python" / "LICENSE.txt")
    return f"Python {sys.version.split()[0]}: PSF-2.0, https://www.python.org/downloads/source/"


def _package(package: Distribution, folder: Path) -> str:
    texts = [file for file in package.files or () if _LICENCE.search(str(file)) and file.suffix not in _CODE]
    if not texts:
        raise SystemExit(f"{package.name} carries no licence, so it cannot go in a bundle.")
    for text in texts:
        # Short paths, for Windows.
        inside = [part for part in text.parts[1:] if part != "licenses"] or [text.name]
        _copy(Path(text.locate()), folder.joinpath(package.name, *inside))
    return f"{package.name} {package.version}: https://pypi.org/project/{package.name}/{package.version}/"


def _system_library(library: Path, folder: Path) -> str:
    """One that came from no wheel. Debian and its kin know whose it is."""
    if shutil.which("dpkg-query"):
        # By name, as /lib and /usr/lib are one folder that dpkg takes for two.
        found = subprocess.run(["dpkg-query", "-S", f"*/{library.name}"], capture_output=True, text=True)
        owner = found.stdout.partition(":")[0]
        if owner and (text := Path("/usr/share/doc", owner, "copyright")).exists():
            _copy(text, folder / owner / "copyright")
            return f"{library.name}: from the system's package {owner}"
    return f"{library.name}: came with Python or the system"


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
