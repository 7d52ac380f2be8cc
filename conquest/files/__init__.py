"""Tables, presets and the user's own data, in and out of files.

To read another kind of YAML file, see `conquest.files.yaml.reading`.
"""

from conquest.files.disk import write_atomically
from conquest.files.table.presets import Presets, load_presets
from conquest.files.table.reading import load, loads
from conquest.files.table.saving import dumps, save, save_preset
from conquest.files.table.terrain import clean_outline

__all__ = [
    "Presets",
    "clean_outline",
    "dumps",
    "load",
    "load_presets",
    "loads",
    "save",
    "save_preset",
    "write_atomically",
]
