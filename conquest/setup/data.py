"""Findings, measurements and imported armies as plain data."""

from conquest.i18n.catalogue import say
from conquest.model import Language
from conquest.rulings.base.data import Data
from conquest.setup.check.rules import Finding
from conquest.setup.sheet.setting_out import Placing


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
