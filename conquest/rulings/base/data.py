"""Parts that the JSON of several rulings shares. Other programs rely on these keys."""

from collections.abc import Sequence

from conquest.i18n.catalogue import say
from conquest.model import Language, Pose, Reason
from conquest.rulings.base.ruling import Fault

Data = dict[str, object]


def reasons_data(reasons: Sequence[Reason], language: Language) -> list[Data]:
    return [{"rule": reason.rule, "text": say(reason.message, language)} for reason in reasons]


def fault_data(fault: Fault) -> Data:
    return {
        "code": fault.code,
        "ids": list(fault.reason.ids),
        "stands": [stand + 1 for stand in fault.stands],
        "shortfall": None if fault.by is None else round(fault.by, 4),
    }


def pose_data(pose: Pose | None) -> Data | None:
    if pose is None:
        return None
    return {"at": [round(part, 6) for part in pose.at], "facing": round(pose.facing, 6), "files": pose.files}
