"""Tables, presets and army lists, in and out of files. All validation happens here.

To read another kind of YAML file, see `conquest.files.yaml.reading`.
"""

from conquest.files.armies.answers import Answers
from conquest.files.armies.importing import import_army
from conquest.files.armies.lists import load_army, loads_army
from conquest.files.armies.profiles import load_profiles
from conquest.files.disk import write_atomically
from conquest.files.table.outlines import clean_outline
from conquest.files.table.presets import Presets, load_presets
from conquest.files.table.reading import load, loads
from conquest.files.table.saving import dumps, save, save_preset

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
