"""All that a phone draws, as JSON. This runs in a worker, so that the window loses no frames to it."""

import hashlib
import json
import pickle
from collections.abc import Hashable
from functools import lru_cache

from conquest.drawing.view import View
from conquest.i18n.catalogue import say
from conquest.i18n.problems import listening
from conquest.model import Battlefield, Language, Reason, Regiment, Side, Thing
from conquest.phone.answers import panel_for, pressed
from conquest.phone.panel import Panel, rows_data
from conquest.phone.placing import placing
from conquest.phone.requests import FingerPress, FrameWanted, Gesture, Taps
from conquest.play.deeds import Deed
from conquest.play.offers import first_action
from conquest.rendering.browser import picture_data, placed_data
from conquest.rendering.focus import VEIL, focus_picture
from conquest.rendering.scene import Figure, scene
from conquest.report import Report, Section, SectionKind
from conquest.rulings.base.data import Data
from conquest.setup.agreement.rules import Standing, standing
from conquest.teaching.reference import reference

_CAVEATS = SectionKind.CAVEAT, SectionKind.DOUBTS


def report_data(report: Report, language: Language) -> Data:
    """The deciding reason and the `caveats` are always shown, and the rest on a tap."""

    def reason_data(reason: Reason) -> Data:
        return {"rule": reason.rule, "text": say(reason.message, language)}

    def section_data(section: Section) -> Data:
        rows = [
            {"label": say(row.label, language), "value": say(row.value, language), "tone": row.tone}
            for row in section.rows
        ]
        notes = [say(note, language) for note in section.notes if not section.reasons]
        return {
            "heading": say(section.heading, language),
            "rows": rows,
            "notes": notes,
            "reasons": list(map(reason_data, section.reasons)),
        }

    return {
        "subject": say(report.subject, language),
        "verdict": say(report.verdict, language),
        "tone": report.tone,
        "summary": say(report.summary, language),
        "deciding": report.deciding and reason_data(report.deciding),
        "reasons": list(map(reason_data, report.reasons)),
        "caveats": [section_data(section) for section in report.sections if section.kind in _CAVEATS],
        "sections": list(map(section_data, report.without(*_CAVEATS, SectionKind.CHECKS).sections)),
    }


# In pixels an inch. From further off, the names of the terrain would hide the table.
_ZOOM_FOR_NAMES = 10
_MOST_FIGURES = 20_000
_figures: dict[Hashable, tuple[str, list[Data]]] = {}


def frame_json(packed: bytes, revision: int, frame: FrameWanted, side: Side, language: Language) -> bytes:
    """Terrain art is most of a picture and seldom changes, so each figure is named, and sent only once."""
    panel = _panel(packed, frame.taps, side)
    table, report, is_sketch = panel.sketch or unpacked(packed), panel.report, panel.sketch is not None
    view = View(frame.size, frame.centre, frame.zoom, flipped=side is Side.BLUE)
    names_terrain = frame.zoom >= _ZOOM_FOR_NAMES and frame.taps.mode in ("setup", "agree")
    focus = focus_picture(table, report.ids) if report and report.reasons and not is_sketch else []
    labels = names_terrain or is_sketch or bool(focus)
    whole = scene(table, view, language, [*focus, *panel.picture], labels=labels, grid=not is_sketch)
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
        "targets": [] if is_sketch else _targets(table, frame.taps.mode),
        "size": table.size,
        "is_sketch": is_sketch,
        "head": rows_data(panel.head, language),
        "body": rows_data(panel.body, language),
        "report": report and report_data(report, language),
        "odds": say(panel.odds, language),
        "foot": rows_data(panel.foot, language),
        "wants_spot": panel.wants_spot,
        "rules": _cited(report, language) if report else {},
    }
    return json.dumps(data, separators=(",", ":")).encode()


@lru_cache(maxsize=2)
def unpacked(packed: bytes) -> Battlefield:
    """The bytes are the change queue's own. Nothing from the network is ever unpickled."""
    table: Battlefield = pickle.loads(packed)
    return table


def deed_of(packed: bytes, gesture: Gesture, error: float, side: Side) -> Deed:
    table = unpacked(packed)
    if isinstance(gesture, FingerPress):
        return pressed(_panel(packed, gesture.taps, side), gesture.control, gesture.text)
    return placing(table, gesture, error)


@lru_cache(maxsize=32)
def _panel(packed: bytes, taps: Taps, side: Side) -> Panel:
    """A pinch asks the same question again."""
    with listening():
        return panel_for(unpacked(packed), taps, side)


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
        for reason in (*report.reasons, *(step for section in report.sections for step in section.reasons))
        if (entry := reference().get(reason.rule))
    }


def _targets(table: Battlefield, mode: str) -> list[Data]:
    """What can be tapped, from the bottom up. An occupier is tapped on its garrison."""
    things: tuple[Thing, ...] = (*table.terrain, *table.markers * (mode == "play"), *table.regiments)
    return [
        {
            "id": thing.id,
            "side": thing.side
            if isinstance(thing, Regiment)
            else "marker"
            if thing in table.markers
            else None,
            "opens": (isinstance(thing, Regiment) and first_action(table, thing, mode)) or "card",
            "movable": thing.at is not None and not thing.locked,
            "middle": table.outline(thing).envelope.centroid.coords[0],
            "outline": [
                (round(x, 3), round(y, 3)) for x, y in table.outline(thing).convex_hull.boundary.coords
            ],
        }
        for thing in things
    ]
