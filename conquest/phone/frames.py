"""All that a phone draws, as JSON. This runs in a worker, so that the window loses no frames to it."""

import hashlib
import json
import pickle
from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache

from conquest.drawing.primitives import Picture
from conquest.drawing.view import View
from conquest.i18n.catalogue import say
from conquest.model import Battlefield, Language, Message, Side, Thing
from conquest.phone.answers import Shown, shown_for
from conquest.phone.requests import FrameWanted, Taps
from conquest.rendering.browser import picture_data, placed_data
from conquest.rendering.focus import VEIL, focus_picture
from conquest.rendering.names import name_labels
from conquest.rendering.scene import Figure, scene
from conquest.report import Report, SectionKind
from conquest.rulings.base.data import Data
from conquest.setup.agreement.rules import Standing, standing
from conquest.teaching.reference import reference


def report_data(report: Report, language: Language) -> Data:
    return {
        "subject": say(report.subject, language),
        "verdict": say(report.verdict, language),
        "tone": report.tone,
        "summary": say(report.summary, language),
        "reasons": [
            {"rule": reason.rule, "text": say(reason.message, language)} for reason in report.reasons
        ],
        "sections": [
            {
                "heading": say(section.heading, language),
                "decides": section.kind is SectionKind.MEASUREMENT,
                "rows": [
                    {"label": say(row.label, language), "value": say(row.value, language), "tone": row.tone}
                    for row in section.rows
                ],
                "notes": [say(note, language) for note in section.notes],
            }
            for section in report.sections
        ],
        "limits": say(Message("report.limits"), language),
    }


# In pixels an inch. From further off, the names of everything would hide the table and the ruling.
_ZOOM_FOR_NAMES = 10
_MOST_FIGURES = 20_000
_figures: dict[Hashable, tuple[str, list[Data]]] = {}


def frame_json(packed: bytes, revision: int, frame: FrameWanted, side: Side, language: Language) -> bytes:
    """Terrain art is most of a picture and seldom changes, so each figure is named, and sent only once."""
    table = unpacked(packed)
    report, overlay, measurable = _shown(packed, frame.taps)
    view = View(frame.size, frame.centre, frame.zoom, flipped=side is Side.BLUE)
    is_near = frame.zoom >= _ZOOM_FOR_NAMES
    names = [] if is_near or report else _regiment_names(table)
    focus = focus_picture(table, report.ids) if report and report.reasons else []
    whole = scene(table, view, language, [*focus, *overlay, *names], labels=is_near or bool(focus))
    figures = [(figure.key, *_drawn(figure)) for figure in whole.figures]
    data = {
        "revision": revision,
        "fingerprint": _standing(packed).fingerprint,
        "agreed": _standing(packed).holds,
        "below": picture_data(whole.below, language),
        "figures": [
            {"layer": layer, "id": id_, "name": name, "veil": VEIL * (id_ in whole.dimmed)}
            for (layer, id_), name, _ in figures
        ],
        "pictures": {name: picture for _, name, picture in figures if name not in frame.has},
        "above": picture_data(whole.above, language),
        "labels": placed_data(whole.labels, view),
        "targets": _targets(table, language),
        "tray": [
            {"id": id_, "name": say(recruit.regiment.label, language), "side": recruit.regiment.side}
            for id_, recruit in table.waiting.items()
            if recruit.type_known
        ],
        "report": report and report_data(report, language),
        "measurable": measurable,
        "rules": _cited(report, language) if report else {},
    }
    return json.dumps(data, separators=(",", ":")).encode()


@lru_cache(maxsize=2)
def unpacked(packed: bytes) -> Battlefield:
    """The bytes are the change queue's own. Nothing from the network is ever unpickled."""
    table: Battlefield = pickle.loads(packed)
    return table


@lru_cache(maxsize=32)
def _shown(packed: bytes, taps: Taps) -> Shown:
    """A pinch asks the same question again."""
    return shown_for(unpacked(packed), taps)


@lru_cache(maxsize=2)
def _standing(packed: bytes) -> Standing:
    return standing(unpacked(packed))


def _drawn(figure: Figure) -> tuple[str, list[Data]]:
    key = figure.key, figure.look, figure.at
    if key not in _figures:
        if len(_figures) >= _MOST_FIGURES:
            _figures.clear()
        picture = picture_data(figure.picture())
        _figures[key] = hashlib.sha256(json.dumps(picture).encode()).hexdigest()[:12], picture
    return _figures[key]


def _cited(report: Report, language: Language) -> dict[str, str]:
    """The wording of each rule that the reasons cite."""
    return {
        reason.rule: say(entry.text, language)
        for reason in report.reasons
        if (entry := reference().get(reason.rule))
    }


def _regiment_names(table: Battlefield) -> Picture:
    labels = name_labels(table, {regiment.id for regiment in table.regiments})
    return [replace(label, optional=True) for label in labels]


def _targets(table: Battlefield, language: Language) -> list[Data]:
    """What can be tapped: regiments, and the garrisons that nobody holds."""
    empty = [piece for piece in table.garrisons if table.occupier(piece.id) is None]
    things: tuple[Thing, ...] = (*table.regiments, *empty)
    sides = {regiment.id: regiment.side for regiment in table.regiments}
    movable = {regiment.id for regiment in table.standing}
    return [
        {
            "id": thing.id,
            "name": say(thing.label, language),
            "side": sides.get(thing.id),
            "movable": thing.id in movable,
            "outline": [
                (round(x, 3), round(y, 3)) for x, y in table.outline(thing).convex_hull.boundary.coords
            ],
        }
        for thing in things
    ]
