"""Writing a record."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

from conquest.files.table.games import game_data
from conquest.files.table.record_reading import LISTS, STATE, id_of
from conquest.files.table.regiments import gains_data
from conquest.files.yaml.writing import YamlData, name_data
from conquest.model import Battlefield, Regiment
from conquest.model.record import IN_PLAY, Did, PinnedRuling, Record, RecordedPosition, RecordStep

TableData = Callable[[Battlefield], Any]


def record_data(record: Record, table_data: TableData) -> YamlData:
    """`table_data` gives a table in its file's keys."""
    start = record.steps[0]
    written = [written_step(record, index, table_data) for index in range(1, len(record.steps))]
    return {
        "start": table_data(Battlefield(**start.position)),
        "current": record.current,
        **_said(**_remarks(start), steps=written),
    }


def written_step(record: Record, index: int, table_data: TableData) -> YamlData:
    step = record.steps[index]
    before, after = record.steps[step.after].position, step.position
    # Of a game that goes on, only the keys that change are given.
    goes_on = before["game"] and after["game"]
    others = {**after, "gains": before["gains"], "game": before["game"] if goes_on else after["game"]}
    data = _said(
        did=step.did is not Did.ARRANGE and step.did,
        target=step.target,
        **_changes(before, others, table_data),
        game=goes_on and game_data(after["game"], before["game"]),
        **_remarks(step),
    )
    if before["gains"] != after["gains"]:
        data["gains"] = gains_data(after["gains"])
    return data | ({} if step.after == index - 1 else {"after": step.after})


def _changes(before: RecordedPosition, after: RecordedPosition, table_data: TableData) -> dict[str, object]:
    gone: list[str] = []
    changed: list[YamlData] = []
    whole: dict[str, set[str]] = {}
    for key in (key for key in IN_PLAY if before[key] != after[key]):
        whole[key] = set()
        if key not in LISTS:
            continue
        old, new = ({id_of(entry): entry for entry in each[key]} for each in (before, after))
        staying = [id_ for id_ in old if id_ in new]
        # A list whose order has changed is given afresh.
        kept = set(staying) if staying == list(new)[: len(staying)] else set()
        gone += [id_ for id_ in old if id_ not in kept]
        for id_, entry in new.items():
            if id_ not in kept:
                whole[key].add(id_)
            elif entry is not old[id_] and entry != old[id_]:
                if isinstance(entry, Regiment) and (state := _state(old[id_], entry)):
                    changed.append(state)
                else:
                    whole[key].add(id_)
        if not whole[key]:
            del whole[key]
    return {"gone": tuple(gone), "set": whole and _whole(after, whole, table_data), "changed": changed}


def _state(was: Regiment, now: Regiment) -> YamlData | None:
    """The keys that differ, if they are all that a step may give alone."""
    state = {key: value for key in STATE if (value := getattr(now, key)) != getattr(was, key)}
    if None in state.values() or replace(was, **state) != now:
        return None
    if "places" in state:
        state["places"] = tuple(slot._asdict() for slot in now.places)
    return {"id": now.id, **state}


def _whole(position: RecordedPosition, wanted: dict[str, set[str]], table_data: TableData) -> YamlData:
    """The data of these keys and, in a list, of these ids, with whatever they link to."""
    ids = set().union(*wanted.values(), (piece.twin for piece in position["terrain"] if "terrain" in wanted))
    if "measures" in wanted:
        ids |= {anchor for measure in position["measures"] for anchor in measure.anchors}
    lists = {key: tuple(entry for entry in position[key] if id_of(entry) in ids) for key in LISTS}
    data = table_data(Battlefield(**{**position, **lists}))
    return {
        key: [entry for entry in data[key] if entry["id"] in wanted[key]] if key in LISTS else data.get(key)
        for key in wanted
    }


def _remarks(step: RecordStep) -> dict[str, object]:
    return {"note": name_data(step.note), "rulings": list(map(_ruling, step.rulings))}


def _ruling(ruling: PinnedRuling) -> YamlData:
    return _said(
        subject=name_data(ruling.subject),
        verdict=name_data(ruling.verdict),
        tone=ruling.tone,
        summary=name_data(ruling.summary),
        reasons=[{"rule": rule, "text": name_data(text)} for rule, text in ruling.reasons],
        lines=[_said(**asdict(trace)) for trace in ruling.traces],
    )


def _said(**values: object) -> dict[str, object]:
    """The mapping without its empty values."""
    return {key: value for key, value in values.items() if value}
