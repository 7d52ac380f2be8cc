"""The rulings, for other programs. Nothing here needs a display or imports pygame."""

from conquest.files import dumps, load, load_presets, loads, save
from conquest.model import BadInput, Battlefield, Pose, Readings
from conquest.rules.charge import charge
from conquest.rules.garrison.fight import fight
from conquest.rules.garrison.occupying import intrusions, occupy
from conquest.rules.march_out import check_placement, march_out
from conquest.rules.movement import move, reform
from conquest.rules.sight.rulings import line_of_sight
from conquest.rules.volley.rulings import volley
from conquest.setup.check import check_table
from conquest.text import say

__all__ = [
    "BadInput",
    "Battlefield",
    "Pose",
    "Readings",
    "charge",
    "check_placement",
    "check_table",
    "dumps",
    "fight",
    "intrusions",
    "line_of_sight",
    "load",
    "load_presets",
    "loads",
    "march_out",
    "move",
    "occupy",
    "reform",
    "save",
    "say",
    "volley",
]
