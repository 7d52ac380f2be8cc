"""Pictures as plain data, for a painter in another program. Positions are table inches."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from conquest.drawing.primitives import Area, Colour, Label, Line, Mark, Primitive, Stroke
from conquest.drawing.view import View
from conquest.geometry.edges import polygons_of
from conquest.i18n.catalogue import say
from conquest.model import Language
from conquest.rendering.labels import PlacedLabel
from conquest.rulings.base.data import Data

_DECIMALS = 4


def picture_data(picture: Sequence[Primitive], language: Language = "en") -> list[Data]:
    """One object for each primitive, in the order of drawing."""
    return [_primitive(primitive, language) for primitive in picture]


def placed_data(labels: Sequence[PlacedLabel], view: View) -> list[Data]:
    """Labels where the view has room for them. `at` is the middle of a `box` of so many pixels."""
    return [
        {
            "at": _points(view.to_table(label.box.centre)),
            "box": (label.box.w, label.box.h),
            "text": label.text,
            "of": label.label.part_of,
            "size": label.pixels,
            "bold": label.label.bold,
            "colour": _colour(label.label.colour),
            "background": _colour(label.label.background),
        }
        for label in labels
    ]


def _primitive(primitive: Primitive, language: Language) -> Data:
    match primitive:
        case Area(geometry, fill, stroke, hatch, under):
            polygons = [
                [_points(ring.coords) for ring in shapely.get_rings(part)] for part in polygons_of(geometry)
            ]
            style = {"fill": _colour(fill), "stroke": _stroke(stroke), "hatch": _colour(hatch)}
            return {"kind": "area", "polygons": polygons, **style, "under": under}
        case Line(points, stroke, arrow):
            return {"kind": "line", "points": _points(points), "stroke": _stroke(stroke), "arrow": arrow}
        case Mark(at, sign, colour, radius):
            return {
                "kind": "mark",
                "at": _points(at),
                "sign": sign,
                "colour": _colour(colour),
                "radius": radius,
            }
        case Label(at, text, colour, background, size, bold, beside, optional):
            return {
                "kind": "label",
                "at": _points(at),
                "text": say(text, language),
                "colour": _colour(colour),
                "background": _colour(background),
                "size": size,
                "bold": bold,
                "beside": None if beside is None or beside.is_empty else _points(beside.bounds),
                "optional": optional,
            }


def _points(points: Any) -> object:
    return np.round(np.asarray(points, dtype=float), _DECIMALS).tolist()


def _stroke(stroke: Stroke | None) -> Data | None:
    if stroke is None:
        return None
    return {"colour": _colour(stroke.colour), "width": stroke.width, "dashed": stroke.dashed}


def _colour(colour: Colour | None) -> str | None:
    return None if colour is None else "#" + bytes(colour).hex()
