import json
import subprocess
import sys
from pathlib import Path

import shapely

from conquest.api import picture_data
from conquest.drawing.primitives import Area, Label, Line, Mark, Stroke
from conquest.model import Message

RED = (255, 0, 0, 128)


def test_each_primitive_becomes_plain_data():
    ring = shapely.box(0, 0, 4, 4) - shapely.box(1, 1, 2, 2)
    picture = [
        Area(ring, RED),
        Line(((0, 0), (1, 1 / 3)), Stroke(RED, 2, dashed=True)),
        Mark((1, 2), "cross", RED),
        Label((1, 2), Message("term.garrison"), RED, beside=ring),
    ]
    area, line, mark, label = json.loads(json.dumps(picture_data(picture, "ja"), allow_nan=False))
    outer, hole = area["polygons"][0]
    assert shapely.Polygon(outer, [hole]).equals(ring) and area["fill"] == "#ff000080"
    assert (line["points"], line["stroke"]["dashed"]) == ([[0, 0], [1, 0.3333]], True)
    assert (mark["sign"], label["text"], label["beside"]) == ("cross", "駐屯地", [0, 0, 4, 4])


def test_a_ruling_becomes_json_and_a_pdf_without_pygame(tmp_path):
    script = f"""
import sys
sys.modules["pygame"] = None
from conquest import api
table = api.load("assets/examples/ford-at-dawn.yaml")
ruling = api.line_of_sight(table, "crossbowmen", "pikemen")
assert api.picture_data(api.sight_picture(ruling))
api.save_ruling({str(tmp_path / "r.pdf")!r}, table, api.sight_picture(ruling), api.sight_report(ruling), "ja")
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 0
    assert (tmp_path / "r.pdf").read_bytes().startswith(b"%PDF")
