"""Tables and presets in and out of YAML. All validation happens here.

To read another kind of YAML file, see `conquest.files.document`.
"""

from conquest.files.battlefields import load, loads
from conquest.files.disk import write_atomically
from conquest.files.outlines import clean_outline
from conquest.files.presets import Presets, load_presets
from conquest.files.saving import dumps, save, save_preset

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
