"""Close calls: the measurements that would change a verdict if they were out by less than 0.25″."""

from collections.abc import Callable, Iterable, Iterator

import shapely

from conquest.geometry.clearance import closest_points
from conquest.model import Battlefield, Keyword, Marker, Piece, Regiment
from conquest.model.measuring import EQUAL, TOUCH
from conquest.rulings.base.arcs import arc_area, sees_all_round
from conquest.rulings.base.sizes import just_on_or_off, raises, stand_sizes
from conquest.rulings.base.slack import CLOSE, Doubt, Doubted, Slack
from conquest.rulings.sight.lines import Sightlines

# M1: exactly 0.25″ is not less than 0.25″.
NUDGE = CLOSE - EQUAL
EITHER_WAY = (NUDGE, -NUDGE)

# Whether the verdict would be another with this slack.
Changes = Callable[[Slack], bool]


def arc_doubts(lines: Sightlines, changes: Changes) -> Iterator[Doubt]:
    if sees_all_round(lines.viewer) or lines.allowed_ends is None:
        return
    target = lines.table.outline(lines.target)
    limits = arc_area(lines.table.formation(lines.viewer), lines.face).boundary, lines.allowed_ends.boundary
    near = [limit for limit in limits if limit.dwithin(target, CLOSE + TOUCH)]
    if near and any(changes(Slack(arc=by)) for by in EITHER_WAY):
        yield Doubt(Doubted.ARC, (lines.viewer, lines.target), closest_points(near[0], target)[0])


def edge_doubts(lines: Sightlines, changes: Changes, keywords: Iterable[Keyword] = ()) -> Iterator[Doubt]:
    """Stands that are only just on, or only just off, a hill, a blocker or a piece with these keywords."""
    table, wanted = lines.table, {Keyword.OBSTRUCTING, *keywords}
    others = {
        blocker.thing.id: blocker.thing for blocker in lines.near if not isinstance(blocker.thing, Piece)
    }
    for thing in (lines.viewer, lines.target, *others.values()):
        left, near, right, far = table.outline(thing).bounds
        around = shapely.box(left - CLOSE, near - CLOSE, right + CLOSE, far + CLOSE)
        # Whatever else is in the way counts only by its Size, and so only by its highest hill.
        is_bystander = thing.id in others
        hills = [size.hill for size in stand_sizes(table, thing, hills_only=True)] if is_bystander else [None]
        for piece in table.pieces_near(around):
            matters = raises(piece) or (not is_bystander and wanted & piece.keywords)
            if not (matters and around.intersects(piece.outline)):
                continue
            if all(hill and hill is not piece and hill.size >= piece.size for hill in hills):
                continue
            slacks = [Slack(edge=by, edge_of=(thing.id, piece.id)) for by in EITHER_WAY]
            unsure = just_on_or_off(table, thing, piece, slacks)
            if is_bystander and not (unsure and _size_varies(table, thing, slacks)):
                continue
            # Being wholly inside Cover can be in doubt though no stand's being in it is.
            if (unsure or Keyword.COVER in wanted & piece.keywords) and any(map(changes, slacks)):
                at, _ = closest_points(piece.outline.boundary, unsure[0] if unsure else table.outline(thing))
                yield Doubt(Doubted.EDGE, (thing, piece), at)


def _size_varies(table: Battlefield, thing: Regiment | Marker, slacks: list[Slack]) -> bool:
    each_way = (stand_sizes(table, thing, slack, hills_only=True) for slack in slacks)
    return len({tuple(size.total for size in sizes) for sizes in each_way}) > 1
