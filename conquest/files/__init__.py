"""Tables, presets and army lists, in and out of files. All validation happens here.

To read another kind of YAML file, see `conquest.files.document`.
"""

from conquest.files.answers import Answers
from conquest.files.armies import import_army
from conquest.files.army_lists import load_army, loads_army
from conquest.files.battlefields import load, loads
from conquest.files.disk import write_atomically
from conquest.files.outlines import clean_outline
from conquest.files.presets import Presets, load_presets
from conquest.files.profiles import load_profiles
from conquest.files.saving import dumps, save, save_preset

__all__ = [
    "Answers",
    "Presets",
    "clean_outline",
    "dumps",
    "import_army",
    "load",
    "load_army",
    "load_presets",
    "load_profiles",
    "loads",
    "loads_army",
    "save",
    "save_preset",
    "write_atomically",
]
