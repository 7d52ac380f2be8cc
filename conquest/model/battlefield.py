"""The whole table. An edit makes a new `Battlefield`."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import TypeVar

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.plane import Array, Point
from conquest.geometry.shapes import Rectangle, outline
from conquest.i18n.message import Message, Name
from conquest.i18n.problems import BadInput
from conquest.model.effects import Effect
from conquest.model.formation import Formation, form
from conquest.model.game import Game, Phase
from conquest.model.measuring import EQUAL
from conquest.model.notes import Measure, Photo
from conquest.model.objectives import Friend, Marker, Scoring, Zone
from conquest.model.profile import Profile, RegimentType, TypeSizes
from conquest.model.readings import Readings
from conquest.model.record import IN_PLAY, Record, RecordedPosition
from conquest.model.regiment import Pose, Recruit, Regiment, Side, StandSizes, Unjoined
from conquest.model.terrain import Piece

Thing = Piece | Regiment | Zone | Marker
# It has taken aim, is Inspired, has charged, or has made a March, so that its next is the second. Each is the
# name of an option of some question.
GAINS = ("aim", "inspired", "charged", "second")
_T = TypeVar("_T", bound=Thing)


@dataclass(frozen=True)
class Agreement:
    """Who agreed the table, and the table as they agreed it, without regiments."""

    red: str
    blue: str
    fingerprint: str
    agreed: "Battlefield"
    # Whether each player accepted the agreement on their own phone.
    on_phones: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class Battlefield:
    """Ids are unique across terrain, zones, markers, regiments and the tray."""

    name: Name | None = None
    table: tuple[float, float] = (72, 48)
    round: int = 1
    readings: Readings = field(default_factory=Readings)
    stand_mm: StandSizes = field(default_factory=StandSizes)
    terrain: tuple[Piece, ...] = ()
    zones: tuple[Zone, ...] = ()
    markers: tuple[Marker, ...] = ()
    regiments: tuple[Regiment, ...] = ()
    tray: tuple[Recruit, ...] = ()
    scenario: str | None = None
    measures: tuple[Measure, ...] = ()
    photo: Photo | None = None
    agreement: Agreement | None = None
    unjoined: tuple[Unjoined, ...] = field(default=(), kw_only=True)
    close_ups: tuple[Photo, ...] = field(default=(), kw_only=True)
    # Two tables are equal however they came about, so no ruling depends on the record.
    record: Record | None = field(default=None, kw_only=True, compare=False, repr=False)
    # The players' own words, which no ruling applies.
    house_rules: tuple[str, ...] = field(default=(), kw_only=True)
    type_size: TypeSizes = field(default_factory=TypeSizes, kw_only=True)
    # A regiment's id with each of the `GAINS` that it has in this round.
    gains: frozenset[tuple[str, str]] = field(default=frozenset(), kw_only=True)
    # The names of special rules, with their texts from the players' own files.
    glossary: tuple[tuple[str, str], ...] = field(default=(), kw_only=True)
    # The players' own, in place of the scenario's.
    scoring: Scoring | None = field(default=None, kw_only=True)
    game: Game | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        lists = (
            self.zones,
            self.terrain,
            self.markers,
            self.regiments,
            [recruit.regiment for recruit in self.tray],
        )
        ids = [thing.id for things in lists for thing in things]
        if len(set(ids)) < len(ids):
            raise BadInput(Message("error.repeated_id", id=Counter(ids).most_common(1)[0][0]))
        if self.gains:
            present = {regiment.id for regiment in self.regiments}
            object.__setattr__(self, "gains", frozenset(gain for gain in self.gains if gain[0] in present))

    def gains_of(self, regiment_id: str) -> tuple[str, ...]:
        return tuple(gain for gain in GAINS if (regiment_id, gain) in self.gains)

    @property
    def is_playing(self) -> bool:
        return self.game is not None and self.game.phase is not Phase.OVER

    def friend_of(self, objective: Zone | Marker) -> Side | None:
        """O2: unless the players say otherwise, a marker is the nearer edge's, and a zone nobody's."""
        if objective.friendly:
            return None if objective.friendly is Friend.NOBODY else Side(objective.friendly)
        beyond = objective.at[1] - self.centre[1]
        if isinstance(objective, Zone) or abs(beyond) <= EQUAL:
            return None
        return Side.BLUE if beyond > 0 else Side.RED

    @property
    def size(self) -> tuple[float, float]:
        """Width and depth. `table` is the same, under the name that files give it."""
        return self.table

    @property
    def position(self) -> RecordedPosition:
        """The fields that a game's record tracks from step to step."""
        return {name: getattr(self, name) for name in IN_PLAY}

    @cached_property
    def waiting(self) -> dict[str, Recruit]:
        """The tray by id."""
        return {recruit.regiment.id: recruit for recruit in self.tray}

    @cached_property
    def things(self) -> dict[str, Thing]:
        """Everything on the table by id, from the bottom up."""
        everything: tuple[Thing, ...] = (*self.zones, *self.terrain, *self.markers, *self.regiments)
        return {thing.id: thing for thing in everything}

    @cached_property
    def standing(self) -> tuple[Regiment, ...]:
        """The regiments that are not in a garrison."""
        return tuple(regiment for regiment in self.regiments if regiment.garrison is None)

    @cached_property
    def garrisons(self) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.terrain if piece.garrison)

    def pieces_near(self, area: BaseGeometry, gap: float = 0.0) -> list[Piece]:
        """The pieces whose boxes come within the gap of the area, in the table's order."""
        return _near(self.terrain, self._terrain_boxes, area, gap)

    def regiments_near(self, area: BaseGeometry, gap: float = 0.0) -> list[Regiment]:
        """As `pieces_near`."""
        return _near(self.regiments, self._regiment_boxes, area, gap)

    @cached_property
    def _regiment_boxes(self) -> Array:
        return _boxes(
            self.piece(one.garrison) if one.garrison else self.formation(one) for one in self.regiments
        )

    @cached_property
    def _terrain_boxes(self) -> Array:
        return _boxes(self.terrain)

    @cached_property
    def area(self) -> shapely.Polygon:
        return shapely.box(0, 0, *self.size)

    @property
    def centre(self) -> Point:
        return self.size[0] / 2, self.size[1] / 2

    def overhang(self, area: BaseGeometry) -> float:
        """How far an area reaches beyond the table's edge. Negative if it keeps inside."""
        left, near, right, far = area.bounds
        return max(-left, -near, right - self.size[0], far - self.size[1])

    def thing(self, thing_id: str) -> Thing:
        if thing_id not in self.things:
            raise BadInput(Message("error.unknown_thing", id=thing_id))
        return self.things[thing_id]

    def regiment(self, regiment_id: str) -> Regiment:
        thing = self.things.get(regiment_id)
        if isinstance(thing, Regiment):
            return thing
        if regiment_id in self.waiting:
            raise BadInput(Message("error.in_tray", id=regiment_id))
        raise BadInput(_unknown("regiment", regiment_id, self.regiments))

    def has_character(self, regiment_id: str, index: int) -> bool:
        return self.has_regiment(regiment_id) and index < len(self.any_regiment(regiment_id).characters)

    def has_regiment(self, regiment_id: str) -> bool:
        """On the table or in the tray."""
        return regiment_id in self.waiting or isinstance(self.things.get(regiment_id), Regiment)

    def enemies_of(self, regiment: Regiment) -> list[Regiment]:
        return [other for other in self.regiments if other.side is not regiment.side]

    def any_regiment(self, regiment_id: str) -> Regiment:
        """On the table or in the tray."""
        return (
            self.waiting[regiment_id].regiment if regiment_id in self.waiting else self.regiment(regiment_id)
        )

    def with_regiment(self, regiment: Regiment) -> "Battlefield":
        """As `put`, but one that is in the tray stays there."""
        if regiment.id not in self.waiting:
            return self.put(regiment)
        changed = replace(self.waiting[regiment.id], regiment=regiment)
        return replace(self, tray=tuple((self.waiting | {regiment.id: changed}).values()))

    def with_each_profile(self, change: Callable[[Profile], Profile]) -> "Battlefield":
        """Of every regiment and character, on the table and in the tray."""
        return replace(
            self,
            regiments=tuple(regiment.with_each_profile(change) for regiment in self.regiments),
            tray=tuple(replace(one, regiment=one.regiment.with_each_profile(change)) for one in self.tray),
            unjoined=tuple(
                replace(one, character=replace(one.character, profile=change(one.character.profile)))
                for one in self.unjoined
            ),
        )

    def piece(self, piece_id: str) -> Piece:
        thing = self.things.get(piece_id)
        if isinstance(thing, Piece):
            return thing
        raise BadInput(_unknown("piece", piece_id, self.terrain))

    def occupier(self, piece_id: str) -> Regiment | None:
        return next((regiment for regiment in self.regiments if regiment.garrison == piece_id), None)

    @property
    def photo_paths(self) -> tuple[str, ...]:
        return tuple(photo.path for photo in (self.photo, *self.close_ups) if photo)

    def own_size(self, regiment: Regiment) -> int:
        """R1, X11: its Size before any terrain."""
        profile = regiment.profile
        if profile.size is not None:
            return profile.size
        return profile.bonus(Effect.SIZE) or self.type_size.of(profile.type)

    def formation(self, regiment: Regiment, pose: Pose | None = None) -> Formation:
        """The regiment's stands where it is, or in another pose."""
        if pose is None:
            millimetres = getattr(self.stand_mm, regiment.profile.type)
            if millimetres not in regiment.formations:
                regiment.formations[millimetres] = self.formation(regiment, regiment.pose)
            kept: Formation = regiment.formations[millimetres]
            return kept
        stand = self.stand_mm.inches(regiment.profile.type)
        return form(regiment.all_stands, stand, pose, regiment.slots(pose.files))

    def outline(self, thing: Thing) -> shapely.Polygon:
        """The ground that a thing covers. A regiment in a garrison is the piece's outline (L5)."""
        if isinstance(thing, Regiment):
            return self.piece(thing.garrison).outline if thing.garrison else self.formation(thing).outline
        if isinstance(thing, Marker):
            return outline(Rectangle(*self.stand_mm.inches(RegimentType.CAVALRY)), thing.at, thing.facing)
        return thing.outline

    def middle(self, thing: Thing) -> Point:
        centroid = self.outline(thing).centroid
        return centroid.x, centroid.y

    def free_id(self, stem: str) -> str:
        """`stem`, or the first of `stem-2`, `stem-3`... that nothing has."""
        taken = self.things.keys() | self.waiting.keys()
        return next(id_ for n in count(1) if (id_ := stem if n == 1 else f"{stem}-{n}") not in taken)

    def put(self, *things: Thing) -> "Battlefield":
        """The table with these things added, each replacing the one of its kind with its id."""
        return replace(
            self,
            terrain=_merged(self.terrain, things, Piece),
            zones=_merged(self.zones, things, Zone),
            markers=_merged(self.markers, things, Marker),
            regiments=_merged(self.regiments, things, Regiment),
        )

    def without(self, *ids: str) -> "Battlefield":
        """The table without these things or their measures. An occupier stays where its garrison was."""
        gone = set(ids)
        return replace(
            self,
            terrain=tuple(
                replace(piece, twin=None) if piece.twin in gone else piece
                for piece in self.terrain
                if piece.id not in gone
            ),
            zones=tuple(zone for zone in self.zones if zone.id not in gone),
            markers=tuple(marker for marker in self.markers if marker.id not in gone),
            regiments=tuple(
                self.turned_out(regiment) if regiment.garrison in gone else regiment
                for regiment in self.regiments
                if regiment.id not in gone
            ),
            measures=tuple(measure for measure in self.measures if gone.isdisjoint(measure.anchors)),
        )

    def turned_out(self, regiment: Regiment) -> Regiment:
        """An occupier set down on the spot of its garrison, for when the piece stops being one."""
        there = Pose(self.middle(regiment), regiment.facing, regiment.files)
        formation = self.formation(regiment, there)
        out = regiment.placed(replace(there, at=formation.point(0, formation.depth / 2)))
        return replace(out, error=max(regiment.error, self.piece(regiment.garrison or "").error))


def _boxes(things: Iterable[Piece | Formation]) -> Array:
    """With the far sides negated, so that one comparison tries all four."""
    bounds = np.fromiter(chain.from_iterable(thing.bounds for thing in things), float)
    return np.asarray(bounds.reshape(-1, 4) * (1, 1, -1, -1))


def _near(things: tuple[_T, ...], boxes: Array, area: BaseGeometry, gap: float) -> list[_T]:
    left, near, right, far = area.bounds
    meeting = np.logical_and.reduce(boxes <= (right + gap, far + gap, gap - left, gap - near), axis=1)
    return [things[index] for index in meeting.nonzero()[0].tolist()]


def _merged(old: tuple[_T, ...], things: tuple[Thing, ...], kind: type[_T]) -> tuple[_T, ...]:
    new = {thing.id: thing for thing in things if isinstance(thing, kind)}
    return tuple(({thing.id: thing for thing in old} | new).values()) if new else old


def _unknown(kind: str, wanted: str, known: tuple[Thing, ...]) -> Message:
    if not known:
        return Message(f"error.no_{kind}s", id=wanted)
    return Message(f"error.unknown_{kind}", id=wanted, known=tuple(thing.id for thing in known))
