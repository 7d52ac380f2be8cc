"""The findings of a table check, each marked where it is."""

from collections.abc import Sequence

import shapely

from conquest.drawing import theme
from conquest.drawing.primitives import Area, Label, Line, Mark, Picture, Stroke
from conquest.model import Battlefield, Message, Value
from conquest.setup.check.report import LEVEL_TONES
from conquest.setup.check.rules import Finding, Level


def check_picture(table: Battlefield, findings: Sequence[Finding]) -> Picture:
    """Errors are outlined solid and warnings dashed. Errors are drawn last, so that nothing hides them."""
    return [primitive for finding in reversed(findings) for primitive in _marked(table, finding)]


def _marked(table: Battlefield, finding: Finding) -> Picture:
    tone = theme.TONES[LEVEL_TONES[finding.level]]
    stroke = Stroke(tone, 2, dashed=finding.level is Level.WARNING)
    outlines = [table.outline(table.things[id_]) for id_ in finding.ids]
    evidence, rule = finding.evidence, finding.reason.rule
    # A count is the fault of no one piece, and the table itself marks a regiment in a halo.
    if finding.code == "in_halo" or not 0 < len(outlines) <= 2:
        return []
    picture: Picture = [Area(outline, stroke=stroke) for outline in outlines]
    words: Value = Message("check.label", rule=rule, length=finding.length) if finding.length else rule
    if isinstance(evidence, shapely.LineString):
        start, end = ((x, y) for x, y in evidence.coords)
        picture += [Line((start, end), Stroke(tone, 2)), Mark(start, "dot", tone), Mark(end, "dot", tone)]
    elif evidence is not None:
        picture.append(Area(evidence, theme.faded(tone, 90), hatch=tone))
    spot = outlines[0] if evidence is None else evidence
    left, near, right, far = spot.bounds
    at = (left + right) / 2, (near + far) / 2
    beside = None if spot.length > 4 and not spot.area else spot
    return [*picture, Label(at, words, theme.BACKDROP, tone, bold=True, beside=beside)]
