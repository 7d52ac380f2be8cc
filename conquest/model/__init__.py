"""Frozen values that describe a table."""

from conquest.i18n.message import LANGUAGES, Inches, Language, Message, Name, Reason, Value
from conquest.i18n.problems import BadInput
from conquest.model.battlefield import Agreement, Battlefield, Thing
from conquest.model.formation import Formation
from conquest.model.notes import Anchor, Distance, Measure, Photo, Ring
from conquest.model.objectives import Marker, Zone
from conquest.model.profile import Profile, RegimentClass, RegimentType
from conquest.model.readings import READINGS, Readings
from conquest.model.regiment import Character, Pose, Recruit, Regiment, Side, StandSizes, Unjoined
from conquest.model.terrain import Garrison, Keyword, Pattern, Piece

__all__ = [
    "LANGUAGES",
    "READINGS",
    "Agreement",
    "Anchor",
    "BadInput",
    "Battlefield",
    "Character",
    "Distance",
    "Formation",
    "Garrison",
    "Inches",
    "Keyword",
    "Language",
    "Marker",
    "Measure",
    "Message",
    "Name",
    "Pattern",
    "Photo",
    "Piece",
    "Pose",
    "Profile",
    "Readings",
    "Reason",
    "Recruit",
    "Regiment",
    "RegimentClass",
    "RegimentType",
    "Ring",
    "Side",
    "StandSizes",
    "Thing",
    "Unjoined",
    "Value",
    "Zone",
]
