"""L1-L5: whether one regiment sees another."""

from dataclasses import dataclass, field

from conquest.caching import cached_property
from conquest.model import BadInput, Battlefield, Message, Reason, Regiment
from conquest.model.effects import Part
from conquest.rulings.base.arcs import Arc, face_toward, front_rank_arcs, watched_faces
from conquest.rulings.base.ruling import Ruling, searched
from conquest.rulings.base.sizes import StandSize, footings
from conquest.rulings.base.slack import Doubt, Doubted, Slack
from conquest.rulings.sight.blockers import BlockerIndex
from conquest.rulings.sight.doubts import NUDGE, arc_doubts, edge_doubts
from conquest.rulings.sight.lines import Sightlines
from conquest.rulings.sight.margin import Margin, margin_of
from conquest.rulings.sight.rays import Ray
from conquest.rulings.sight.reasons import sight_reasons

_READINGS = ("on_hill", "sees_over", "arc", "obstructing", "markers_block")


@dataclass(frozen=True)
class SightRuling(Ruling[bool]):
    """The verdict and its lines. The rest is worked out when it is first read."""

    parts = Part.SEES, Part.SEEN

    viewer: Regiment
    target: Regiment
    visible: bool
    in_arc: bool
    rays: tuple[Ray, ...]
    lines: Sightlines = field(repr=False, compare=False)

    @property
    def before(self) -> Battlefield:
        return self.lines.blocker_index.given

    @property
    def verdict(self) -> bool:
        return self.visible

    @property
    def concerned(self) -> tuple[Regiment, ...]:
        return self.viewer, self.target

    @property
    def evidence(self) -> tuple[Ray, ...]:
        return self.rays

    @property
    def viewer_sizes(self) -> tuple[StandSize, ...]:
        """One for each stand that looks, from left to right, or one for a garrison."""
        return tuple(self.lines.viewer_sizes[stand] for stand in self.lines.looking)

    @property
    def target_sizes(self) -> tuple[StandSize, ...]:
        return self.lines.target_sizes

    @cached_property
    def arcs(self) -> tuple[tuple[Arc, ...], ...]:
        """R3: the target's arcs that each front-rank stand is in."""
        return front_rank_arcs(self.before, self.viewer, self.target)

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        return sight_reasons(self.lines, self.rays)

    @searched
    def deciding(self) -> Margin | None:
        """The margin, with the line and the place that decide it."""
        return margin_of(self.lines)

    @searched
    def margin(self) -> float | None:
        """Inches that all blockers could grow before sight is lost, or (negative) must shrink to give it.

        None if nothing could block, or if the arc is the cause.
        """
        return self.deciding.inches if self.deciding else None

    @searched
    def doubts(self) -> tuple[Doubt, ...]:
        """What to measure again."""

        def changes(slack: Slack) -> bool:
            return self.lines.varied(slack=slack).visible != self.visible

        all_doubts = [*arc_doubts(self.lines, changes), *edge_doubts(self.lines, changes)]
        if self.deciding and abs(self.deciding.inches) < NUDGE:
            all_doubts.insert(0, Doubt(Doubted.BLOCKER, (self.deciding.blocker.thing,), self.deciding.at))
        return tuple(all_doubts)

    @searched
    def close_call(self) -> bool:
        return bool(self.doubts)

    def _readings_at_stake(self) -> tuple[str, ...]:
        return sight_readings(self.before)

    def _verdict_on(self, table: Battlefield) -> bool:
        return self.lines.varied(table).visible


@dataclass(frozen=True)
class Sighting:
    """Whether a regiment sees an enemy, and whether that enemy sees it."""

    enemy: Regiment
    seen: bool
    seeing: bool
    # Whether moving the blockers or the arc by less than a tape can tell would change `seen`.
    close: bool = field(default=False, kw_only=True)


def line_of_sight(table: Battlefield, viewer_id: str, target_id: str) -> SightRuling:
    viewer = table.regiment(viewer_id)
    return sight_from(table, viewer, table.regiment(target_id), watched_faces(viewer))


def sight_readings(table: Battlefield) -> tuple[str, ...]:
    return *_READINGS, *(("terrain_stacks",) if footings(table) else ())


def sight_from(table: Battlefield, viewer: Regiment, target: Regiment, faces: tuple[Arc, ...]) -> SightRuling:
    """Sight from whichever of these faces is toward the target. A volley and a charge have their own."""
    if viewer.id == target.id:
        raise BadInput(Message("sight.error.itself", id=viewer.id))
    lines = Sightlines(BlockerIndex(table), viewer, target, face=face_toward(table, viewer, target, faces))
    rays = lines.rays()
    visible = lines.in_contact or any(ray.clear for ray in rays)
    return SightRuling(viewer, target, visible, lines.in_arc, rays, lines)


def sightings(table: Battlefield, regiment_id: str) -> tuple[Sighting, ...]:
    """One for each enemy on the table."""
    regiment, blocker_index = table.regiment(regiment_id), BlockerIndex(table)

    def sighting(enemy: Regiment) -> Sighting:
        face = face_toward(blocker_index.table, regiment, enemy, watched_faces(regiment))
        lines = Sightlines(blocker_index, regiment, enemy, face=face)
        by = NUDGE if lines.visible else -NUDGE
        close = lines.varied(slack=Slack(blockers=by, arc=-by)).visible != lines.visible
        return Sighting(enemy, lines.visible, sees(blocker_index, enemy, regiment), close=close)

    return tuple(map(sighting, table.enemies_of(regiment)))


def sees(blocker_index: BlockerIndex, viewer: Regiment, target: Regiment) -> bool:
    """The verdict alone."""
    face = face_toward(blocker_index.table, viewer, target, watched_faces(viewer))
    return Sightlines(blocker_index, viewer, target, face=face).visible
