# PyInstaller's recipe. `python3 -m bundle` runs it, with the wheel installed.
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from conquest.paths import font_file

sys.path.append(str(Path(SPECPATH).parent))
from bundle import BUILD, HERE, NAME
from bundle.licences import save_licences

UNUSED_MODULES = [
    *("pygame_gui", "pygame.mixer", "pygame.mixer_music", "pygame.sndarray", "pygame.midi", "pygame.pypm"),
    *("tkinter", "readline", "curses", "sqlite3", "setuptools", "pkg_resources", "pip"),
]
UNUSED_LIBRARIES = (
    # Video and sound. Windows loads these on demand.
    *("opencv_videoio_ffmpeg", "SDL2_mixer.dll", "portmidi.dll", "libxmp.dll", "libwavpack-1.dll"),
    *("libogg-0.dll", "libopus-0.dll", "libopusfile-0.dll"),
    # Every Linux has its own, which must match its C library and its graphics drivers.
    *("libstdc++.so", "libgcc_s.so", "libmvec.so"),
)

fonts = font_file().parent
found = Analysis(
    [str(HERE / "launch.py")],
    # No import leads to the tools, actions and commands: they are found by listing their folders.
    hiddenimports=collect_submodules("conquest", on_error="raise"),
    datas=[
        *collect_data_files("conquest"),
        *collect_data_files("budoux", includes=["models/ja.json", "*.json"]),
        *((str(fonts / f"NotoSans*-{weight}.*"), "pygame_gui/data") for weight in ("Regular", "Bold")),
        # Never run. `font_file` finds the fonts by it.
        (find_spec("pygame_gui").origin, "pygame_gui"),
    ],
    excludes=UNUSED_MODULES,
)
binaries, datas = (
    [entry for entry in entries if not Path(entry[0]).name.startswith(UNUSED_LIBRARIES)]
    for entries in (found.binaries, found.datas)
)
# pygame's hook adds a second SDL on Windows, which `widgets/sdl` would load in place of the one that is running.
binaries = [entry for entry in binaries if entry[0] != "SDL2.dll"]
save_licences(
    [Path(source) for _, source, kind in [*found.scripts, *found.pure, *binaries, *datas] if kind != "SYMLINK"],
    [Path(source) for _, source, kind in binaries if kind == "BINARY"],
    BUILD / "licences",
)

modules = PYZ(found.pure)


def program(name, console):
    icon = str(BUILD / "icon.ico") if sys.platform == "win32" else None
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# Only on Windows must a program choose between having a console and having none.
if sys.platform == "win32":
    programs = [program(NAME, console=False), program("conquest", console=True)]
else:
    programs = [program("conquest", console=sys.platform != "darwin")]
folder = COLLECT(*programs, binaries, datas, name=NAME)

if sys.platform == "darwin":
    tables = {
        "CFBundleTypeName": "Conquest table",
        "CFBundleTypeExtensions": ["yaml", "yml"],
        "CFBundleTypeRole": "Editor",
        "LSHandlerRank": "Alternate",
    }
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(BUILD / "icon.icns"),
        bundle_identifier="conquest-sandbox",
        version=version("conquest-sandbox"),
        info_plist={"CFBundleDocumentTypes": [tables], "NSHighResolutionCapable": True},
    )
