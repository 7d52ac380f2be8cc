"""All that other programs need. Nothing here needs a display, and importing it does not import pygame."""

from conquest.armies.answers import Answers
from conquest.armies.importing import import_army
from conquest.armies.lists import load_armies, load_army, loads_armies, loads_army
from conquest.armies.profiles import load_profiles
from conquest.drawing.primitives import Picture
from conquest.events.file import Event, load_event
from conquest.events.pack import save_pack
from conquest.events.planning import plan_event
from conquest.files import dumps, load, load_presets, loads, save
from conquest.files.table.scenarios import find_scenario
from conquest.game.apply import apply
from conquest.game.computer.players import at_random, computer, played
from conquest.game.open_table import OpenTable
from conquest.game.record.battle_report import save_battle_report
from conquest.game.record.keeping import noting, resuming, starting, table_at
from conquest.i18n.catalogue import say
from conquest.model import (
    BadInput,
    Battlefield,
    Character,
    Name,
    Pose,
    Profile,
    Readings,
    Regiment,
    RegimentType,
    Ring,
    Side,
    edits,
)
from conquest.model.special_rules import SpecialRule
from conquest.positions.export import save_ruling
from conquest.positions.photo.locating import locate
from conquest.positions.photo.zips import save_zip, unpack_zip
from conquest.rendering.browser import picture_data
from conquest.report import Report
from conquest.rulings.answering import ruling_data
from conquest.rulings.base.ruling import Ruling
from conquest.rulings.casualties.rules import wound
from conquest.rulings.charge.failing import failed_charge
from conquest.rulings.charge.odds import charge_odds
from conquest.rulings.charge.reach import threat
from conquest.rulings.charge.rules import charge
from conquest.rulings.clash.rules import clash
from conquest.rulings.clash.siege import destroy_occupier, fight
from conquest.rulings.disputes.certainty import is_certain
from conquest.rulings.disputes.settling import settle
from conquest.rulings.garrison.halo import intrusions
from conquest.rulings.garrison.occupying import occupy
from conquest.rulings.march_out.rules import check_placement, march_out
from conquest.rulings.measures.picture import measure_picture
from conquest.rulings.measures.report import measure_report
from conquest.rulings.move.entering import reinforcement_line
from conquest.rulings.move.rules import move, reform
from conquest.rulings.objectives.rules import seize, stands_in_zone
from conquest.rulings.sight.picture import sight_picture
from conquest.rulings.sight.report import sight_report
from conquest.rulings.sight.rules import line_of_sight, sightings
from conquest.rulings.sight.visible_area import visible_area
from conquest.rulings.volley.odds import volley_odds
from conquest.rulings.volley.rules import volley
from conquest.setup.agreement.fingerprint import fingerprint
from conquest.setup.agreement.rules import agree, standing
from conquest.setup.check.rules import check_table
from conquest.setup.fair.balance import balance
from conquest.setup.fair.generator import generate
from conquest.setup.fair.scenarios import set_out
from conquest.setup.fair.worth import army_worth
from conquest.setup.sheet.pages import save_map, save_sheet
from conquest.setup.sheet.referee_card import save_card
from conquest.setup.sheet.setting_out import setting_out
from conquest.teaching.judging import check_lesson, judge
from conquest.teaching.lesson_files import course, load_lesson

__all__ = [
    "Answers",
    "BadInput",
    "Battlefield",
    "Character",
    "Event",
    "Name",
    "OpenTable",
    "Picture",
    "Pose",
    "Profile",
    "Readings",
    "Regiment",
    "RegimentType",
    "Report",
    "Ring",
    "Ruling",
    "Side",
    "SpecialRule",
    "agree",
    "apply",
    "army_worth",
    "at_random",
    "balance",
    "charge",
    "charge_odds",
    "check_lesson",
    "check_placement",
    "check_table",
    "clash",
    "computer",
    "course",
    "destroy_occupier",
    "dumps",
    "edits",
    "failed_charge",
    "fight",
    "find_scenario",
    "fingerprint",
    "generate",
    "import_army",
    "intrusions",
    "is_certain",
    "judge",
    "line_of_sight",
    "load",
    "load_armies",
    "load_army",
    "load_event",
    "load_lesson",
    "load_presets",
    "load_profiles",
    "loads",
    "loads_armies",
    "loads_army",
    "locate",
    "march_out",
    "measure_picture",
    "measure_report",
    "move",
    "noting",
    "occupy",
    "picture_data",
    "plan_event",
    "played",
    "reform",
    "reinforcement_line",
    "resuming",
    "ruling_data",
    "save",
    "save_battle_report",
    "save_card",
    "save_map",
    "save_pack",
    "save_ruling",
    "save_sheet",
    "save_zip",
    "say",
    "seize",
    "set_out",
    "setting_out",
    "settle",
    "sight_picture",
    "sight_report",
    "sightings",
    "standing",
    "stands_in_zone",
    "starting",
    "table_at",
    "threat",
    "unpack_zip",
    "visible_area",
    "volley",
    "volley_odds",
    "wound",
]
