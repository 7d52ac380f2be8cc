"""The arguments and the pieces of JSON that several commands have."""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from conquest.model import Language, Message
from conquest.rules.movement import Fault, Hazard, total_wounds
from conquest.rules.movement.hazards import Chances
from conquest.rules.sight.rays import Ray
from conquest.setup.check import Finding
from conquest.text import say


def add_pair(first: str, parser: ArgumentParser, language: Language) -> None:
    """FILE, the regiment that looks or shoots, and TARGET."""
    for name, kind in (("file", Path), (first, str), ("target", str)):
        help_ = say(Message(f"sight.argument.{name}"), language)
        parser.add_argument(name, metavar=name.upper(), type=kind, help=help_)


def ray_data(ray: Ray) -> dict[str, object]:
    return {
        "from": [round(part, 6) for part in ray.start],
        "to": [round(part, 6) for part in ray.end],
        "clear": ray.clear,
        "blocked_by": list(ray.blocked_by),
    }


def finding_data(finding: Finding, language: Language) -> dict[str, object]:
    return {
        "code": finding.code,
        "level": finding.level.value,
        "ids": list(finding.ids),
        "rule": finding.reason.rule,
        "text": say(finding.reason.message, language),
        "length": round(finding.length.value, 4) if finding.length else None,
    }


def path_data(faults: Sequence[Fault], hazards: Sequence[Hazard]) -> dict[str, object]:
    """The keys that a March and a charge share."""
    return {
        "legal": not faults,
        "faults": list(dict.fromkeys(fault.code for fault in faults)),
        "fault_details": [{"code": fault.code, "ids": list(fault.reason.ids)} for fault in faults],
        "hazards": [
            {
                "piece": hazard.piece.id,
                "dice": hazard.dice,
                "wounds": _chances_data(hazard.wounds),
                "keyword": hazard.keyword.value,
                "stands": [stand + 1 for stand in hazard.stands],
            }
            for hazard in hazards
        ],
        "wounds": _chances_data(total_wounds(hazards)),
    }


def _chances_data(chances: Chances) -> dict[str, float]:
    return {str(count): float(chance) for count, chance in chances.items()}
