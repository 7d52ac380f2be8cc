"""All that other programs need. Nothing here needs a display, and importing it does not import pygame."""

from conquest.files import (
    Answers,
    dumps,
    import_army,
    load,
    load_army,
    load_presets,
    load_profiles,
    loads,
    loads_army,
    save,
)
from conquest.files.event import Event, load_event
from conquest.files.table.scenarios import find_scenario
from conquest.files.teaching.lessons import course, load_lesson
from conquest.game.apply import apply
from conquest.game.open_table import OpenTable
from conquest.game.record.keeping import noting, resuming, starting, table_at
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
from conquest.model.troops.special_rules import SpecialRule
from conquest.photo.locating import locate
from conquest.photo.zips import save_zip, unpack_zip
from conquest.picture.overlays.measures import measure_picture
from conquest.picture.overlays.sight import sight_picture
from conquest.picture.paper.battle_report import save_battle_report
from conquest.picture.paper.event_pack import save_pack
from conquest.picture.paper.export import save_ruling
from conquest.picture.paper.sheet import save_map, save_sheet
from conquest.picture.primitives import Picture
from conquest.rules.attacks import charge_odds, clash, volley_odds
from conquest.rules.casualties import wound
from conquest.rules.certainty.deciding import closeness
from conquest.rules.certainty.verdicts import is_certain
from conquest.rules.charge import charge, failed_charge, threat
from conquest.rules.common.objectives import stands_in_zone
from conquest.rules.common.ruling import Ruling
from conquest.rules.garrison import intrusions, occupy
from conquest.rules.garrison.fight import destroy_occupier, fight
from conquest.rules.march_out import check_placement, march_out
from conquest.rules.movement import move, reform
from conquest.rules.movement.entering import reinforcement_line
from conquest.rules.sight import line_of_sight, sightings
from conquest.rules.sight.visible_area import visible_area
from conquest.rules.volley import volley
from conquest.setup.agreement import agree, standing
from conquest.setup.balance import balance
from conquest.setup.check import check_table
from conquest.setup.event.planning import plan_event
from conquest.setup.fingerprint import fingerprint
from conquest.setup.generator import generate
from conquest.setup.scenarios import set_out
from conquest.setup.setting_out import setting_out
from conquest.setup.worth import army_worth
from conquest.teaching.lessons import check_lesson, judge
from conquest.text import Report, say
from conquest.text.reports.measures import measure_report
from conquest.text.reports.sight import sight_report
from conquest.wire.pictures import picture_data
from conquest.wire.rulings import ruling_data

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
    "balance",
    "charge",
    "charge_odds",
    "check_lesson",
    "check_placement",
    "check_table",
    "clash",
    "closeness",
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
    "load_army",
    "load_event",
    "load_lesson",
    "load_presets",
    "load_profiles",
    "loads",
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
    "reform",
    "reinforcement_line",
    "resuming",
    "ruling_data",
    "save",
    "save_battle_report",
    "save_map",
    "save_pack",
    "save_ruling",
    "save_sheet",
    "save_zip",
    "say",
    "set_out",
    "setting_out",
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
