"""Findings, measurements and imported armies as plain data."""

from conquest.files.armies.importing import Arrival
from conquest.messages.catalogue import say
from conquest.model import Language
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


def arrival_data(arrival: Arrival) -> Data:
    regiment = arrival.recruit.regiment
    return {
        "id": regiment.id,
        "name": regiment.label.en,
        "stands": regiment.stands,
        "profile_found": arrival.profile is not None,
        "type": regiment.profile.type.value if arrival.recruit.type_known else None,
    }
