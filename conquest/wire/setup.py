"""Findings, measurements and imported armies as plain data."""

from conquest.files.armies.importing import Enlisted
from conquest.messages.catalogue import say
from conquest.model import Battlefield, Language
from conquest.rules.common.ruling import not_applied
from conquest.setup.check import Finding
from conquest.setup.setting_out import Placing
from conquest.wire.rulings import Data


def finding_data(finding: Finding, language: Language) -> Data:
    return {
        "code": finding.code,
        "level": finding.level.value,
        "ids": list(finding.ids),
        "rule": finding.reason.rule,
        "text": say(finding.reason.message, language),
        "length": round(finding.length.value, 4) if finding.length else None,
    }


def placing_data(placing: Placing) -> Data:
    points = [
        {edge: round(distance, 6) for edge, distance in zip(placing.edges, pair, strict=True)}
        for pair in zip(*placing.distances, strict=True)
    ]
    return {"tag": placing.tag, "id": placing.thing.id, "to": placing.spots, "points": points}


def arrival_data(table: Battlefield, arrival: Enlisted) -> Data:
    regiment = arrival.recruit.regiment
    return {
        "id": regiment.id,
        "name": arrival.listed_as,
        "label": regiment.label.en,
        "stands": regiment.stands,
        "profile_found": arrival.profile is not None,
        "type": regiment.profile.type.value if arrival.recruit.type_known else None,
        "size": table.own_size(regiment)
        if arrival.recruit.type_known and "size" not in regiment.profile.guessed
        else None,
        "special_rules": list(map(str, regiment.profile.special_rules)),
        "not_applied": list(not_applied(regiment)),
        "guessed": sorted(regiment.profile.guessed),
    }
