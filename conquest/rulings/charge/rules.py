"""The ruling on a charge."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

from conquest.caching import cached_property
from conquest.geometry.clearance import closest_points
from conquest.geometry.motion import signed
from conquest.geometry.plane import Point
from conquest.model import BadInput, Battlefield, Inches, Keyword, Message, Piece, Pose, Reason, Regiment
from conquest.model.edits import Move, SetGain
from conquest.model.effects import Effect, Part
from conquest.model.measuring import meets
from conquest.model.profile import RegimentClass
from conquest.model.special_rules import Applied
from conquest.rulings.base.arcs import Arc, arc_reasons
from conquest.rulings.base.markers import marker_reasons, with_target
from conquest.rulings.base.ruling import Fault, Ruling, march_reasons, searched, shortfall
from conquest.rulings.base.slack import CLOSE, Doubt
from conquest.rulings.charge.approach import MOST_WHEEL, Approach, Charger
from conquest.rulings.charge.reach import DIE, bars_to_charging, chance_of, reach_with, roll_for
from conquest.rulings.charge.steering import chosen, is_narrow, is_nearly_open, legal_approaches
from conquest.rulings.move.faults import MoveChecker, mover
from conquest.rulings.move.hazards import (
    IGNORING,
    Hazard,
    StandsInTerrain,
    hazards_of,
    ignored_ground,
    mean_wounds,
    stands_in_terrain,
    water,
)
from conquest.rulings.move.rules import moved, passed_friends
from conquest.rulings.sight.rules import SightRuling, sight_from

_NO_LOSS = (False, False, Fraction())


@dataclass(frozen=True)
class ChargeRuling(Ruling[bool]):
    """`distance` is between the closest points. An illegal charge has no chance, Impact or Inspired."""

    parts = (
        Part.SEES | Part.CHARGES | Part.IMPACTS | Part.STRIKES,
        Part.SEEN | Part.IMPACTED | Part.STRUCK | Part.SUFFERS,
    )

    regiment: Regiment
    target: Regiment
    sight: SightRuling
    distance: float
    approach: Approach
    wheel_is_set: bool
    _charger: Charger = field(repr=False, compare=False)
    _given: Battlefield = field(repr=False, compare=False)

    @property
    def before(self) -> Battlefield:
        return self._charger.checker.table

    @property
    def verdict(self) -> bool:
        return self.legal

    @property
    def concerned(self) -> tuple[Regiment, ...]:
        return self.regiment, self.target

    @property
    def face(self) -> Arc | None:
        """The target's face that it meets, or would have to. A garrison has none."""
        return self.approach.face or next(iter(self._charger.faces), None)

    @cached_property
    def in_contact(self) -> tuple[int, ...]:
        """The front-rank stands that touch the target at the end."""
        end = self.approach.route.end
        target = next(
            (regiment for regiment in self.approach.displaced if regiment.id == self.target.id), self.target
        )
        return tuple(n for n in range(end.files) if meets(end.stands[n], self.before.outline(target)))

    @property
    def evidence(self) -> tuple[Approach | Fault | Hazard, ...]:
        return self.approach, *self.faults, *self.hazards

    @property
    def margin(self) -> float | None:
        """Its longest reach, less the distance."""
        return self.reach - self.distance if self.legal else shortfall(self.faults)

    @property
    def legal(self) -> bool:
        return not self.faults

    @property
    def wheel(self) -> float:
        return self.approach.wheel

    @property
    def end(self) -> Pose | None:
        """Where it stands at contact, or None if it misses."""
        return self.approach.route.end.pose if self.approach.contact else None

    @property
    def reach(self) -> float:
        return reach_with(self.regiment, DIE)

    @property
    def roll(self) -> int:
        """The least roll that reaches. Above 6, none does."""
        return roll_for(self.regiment, self.distance)

    @property
    def rolls(self) -> bool:
        """X3: whether a die is rolled at all."""
        return not self.regiment.profile.rule(Effect.CHARGE_REACH)

    @property
    def roll_limit(self) -> int | None:
        """The roll whose reach is so near the distance that a tape might show it to be enough, or not."""
        nearest = round(self.distance - self.regiment.profile.pace)
        is_near = abs(self.distance - reach_with(self.regiment, nearest)) < CLOSE
        return nearest if self.legal and self.rolls and is_near and 1 <= nearest < DIE else None

    @property
    def short_of(self) -> float:
        """How far the best roll that fails would reach."""
        return reach_with(self.regiment, min(self.roll - 1, DIE))

    @property
    def shown_distance(self) -> Inches:
        return Inches.among(self.distance, self.short_of, reach_with(self.regiment, min(self.roll, DIE)))

    @property
    def span(self) -> tuple[Point, Point]:
        """The closest points of the charger and the target."""
        return closest_points(self._charger.start.outline, self._charger.outline)

    @property
    def chance(self) -> Fraction:
        return chance_of(self.regiment, self.roll) if self.legal else Fraction()

    @property
    def impact(self) -> bool:
        spread = self.regiment.profile.rule(Effect.NO_IMPACT)
        return self.legal and not (self.hindered.is_half or self.target.garrison or spread)

    @property
    def inspired(self) -> bool:
        is_light = self.regiment.profile.class_ is RegimentClass.LIGHT
        return self.legal and (not self.hindered.is_half or is_light or bool(self._keeps_inspired))

    @property
    def _keeps_inspired(self) -> Applied | None:
        profile = self.regiment.profile
        return profile.rule(Effect.KEEP_INSPIRED) or profile.rule(Effect.INSPIRED)

    def over(self, table: Battlefield) -> "ChargeRuling":
        """The same path, on a table that differs only in keywords that bar neither paths nor sight."""
        charger = Charger(MoveChecker(table, self.regiment, "P2"), self.target)
        return replace(self, _charger=charger, _given=table)

    @cached_property
    def hindered(self) -> StandsInTerrain:
        return stands_in_terrain(self.before, self.regiment, Keyword.HINDERING, self.approach.route)

    @cached_property
    def hazards(self) -> tuple[Hazard, ...]:
        return hazards_of(self.before, self.regiment, self.approach.route)

    @property
    def clash_modifier(self) -> int:
        return water(self.before, self.regiment, self.approach.route.end)[0]

    @property
    def edit(self) -> Move | None:
        """As if the roll succeeds."""
        if not (self.legal and self.end):
            return None
        return Move(self.regiment.id, self.end, charges=self.target.id, displaced=self.approach.displaced)

    @property
    def gains(self) -> tuple[SetGain, ...]:
        """What the charger has for the rest of its activation, once it is made."""
        return SetGain(self.regiment.id, "inspired", self.inspired), SetGain(self.regiment.id, "charged")

    @cached_property
    def after(self) -> Battlefield:
        return moved(self._given, self.edit) if self.edit else self._given

    @cached_property
    def at_contact(self) -> Battlefield:
        """As `after`, for the attacks that follow: a marker that is its target is still a stand (O2)."""
        return with_target(self.after, self.regiment.id, self.target.id)

    @property
    def table(self) -> Battlefield:
        return self.after

    @cached_property
    def faults(self) -> tuple[Fault, ...]:
        return (*self._declaration_faults(), *self.approach.faults)

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        table, route = self.before, self.approach.route
        reasons = [fault.reason for fault in self.faults]
        if self.approach.faults and not self.wheel_is_set:
            reasons.append(self._said("P2", "charge.no_wheel"))
        if self.sight.visible:
            reasons.append(self._said("P2", "charge.sees"))
        else:
            reasons += self.sight.reasons
        if self.roll <= DIE:
            reasons += self._roll_reasons()
        reasons += march_reasons(table, self.regiment)
        if self.sight.visible:
            reasons += arc_reasons(table, self.regiment, self.target)
        if self.legal:
            reasons += [*self._path_reasons(), *passed_friends(self._charger.checker, route)]
            reasons += [*self._bonus_reasons(), *water(table, self.regiment, route.end)[1]]
        return (*reasons, *(hazard.reason for hazard in self.hazards), *marker_reasons(self.target))

    @searched
    def near_misses(self) -> tuple[Reason, ...]:
        """What to measure again, apart from the sight: the limit of a roll's reach, and a path in doubt."""
        if not self._is_within_a_tape:
            return ()
        reasons = [self._said("P2", "charge.near_reach")] if abs(self.reach - self.distance) < CLOSE else []
        if roll := self.roll_limit:
            limit = Inches.limit(reach_with(self.regiment, roll))
            message = Message(
                "charge.near_roll",
                target=self.target.label,
                distance=self.shown_distance,
                roll=roll,
                limit=limit,
            )
            reasons.append(Reason("P2", message, (self.regiment.id, self.target.id)))
        if self.legal and (grazed := self._grazed(self.approach)):
            # The wheel with most contact often grazes something, where another has room to spare.
            if self.wheel_is_set or all(map(self._grazed, legal_approaches(self._charger))):
                reasons += grazed
        elif self.approach.faults:
            reasons.append(self._said("P2", "charge.nearly_open"))
        return tuple(reasons)

    @searched
    def doubts(self) -> tuple[Doubt, ...]:
        """The doubts about the line of sight, unless the charge is illegal whatever it sees."""
        return self.sight.doubts if self._is_within_a_tape else ()

    @searched
    def _is_within_a_tape(self) -> bool:
        """Whether it is legal, or each of its faults is by less than a tape can tell."""
        for fault in self._declaration_faults():
            is_close = self.sight.close_call if fault.code == "no_sight" else (fault.by or math.inf) < CLOSE
            if not is_close:
                return False
        return not self.approach.faults or self._is_nearly_open()

    def _grazed(self, approach: Approach) -> list[Reason]:
        charger = self._charger
        return list(charger.checker.near_misses(approach.route, charger.entered | {self.target.id}, 0))

    def _is_nearly_open(self) -> bool:
        return is_narrow(self.approach) if self.wheel_is_set else is_nearly_open(self._charger)

    @searched
    def close_call(self) -> bool:
        return bool(self.near_misses or self.doubts)

    @searched
    def better(self) -> "ChargeRuling | None":
        """The same charge by another wheel, if one is legal where this is not, is unhindered or is safer."""
        if any(fault.code != "wheel_too_far" for fault in self._declaration_faults()):
            return None
        best = self
        if self._loss > _NO_LOSS and (self.legal or self.wheel_is_set):
            # It is advice for a hand, which cannot wheel to the degree.
            for approach in legal_approaches(self._charger, apart=3):
                other = replace(self, approach=approach, wheel_is_set=True)
                if other._loss < best._loss:
                    other = replace(other, approach=self._charger.finished(approach))
                    best = other if other._loss < best._loss else best
                if best._loss == _NO_LOSS:
                    break
        return None if best is self else best

    def _readings_at_stake(self) -> tuple[str, ...]:
        if self.roll > DIE:
            return ()
        return *self.sight.depends_on, *(("halo",) if self.before.garrisons else ())

    def _verdict_on(self, table: Battlefield) -> bool:
        return charge(
            table, self.regiment.id, self.target.id, self.wheel if self.wheel_is_set else None
        ).legal

    @property
    def _loss(self) -> tuple[bool, bool, Fraction]:
        return not self.legal, self.hindered.is_half, mean_wounds(self.hazards)

    def _roll_reasons(self) -> Iterator[Reason]:
        profile, own = self.regiment.profile, self.regiment.id
        if self._fixed_reach:
            yield self._fixed_reach
            return
        yield self._said("P2", "charge.roll" if self.roll > 1 else "charge.any_roll")
        if self.roll > 1 and (again := profile.rule(Effect.REROLL_CHARGE)):
            yield again.cited("special.charge_reroll", own)

    @property
    def _fixed_reach(self) -> Reason | None:
        if not (fixed := self.regiment.profile.rule(Effect.CHARGE_REACH)):
            return None
        reach = Inches.limit(self.reach)
        return fixed.cited(
            "special.charge_reach", self.regiment.id, reach=reach, distance=self.shown_distance
        )

    def _declaration_faults(self) -> Iterator[Fault]:
        yield from bars_to_charging(self.before, self.regiment)
        if meets(self._charger.start.outline, self._charger.outline):
            yield Fault("in_contact", self._said("P2", "charge.in_contact"))
        if not self.sight.visible:
            yield Fault("no_sight", self._said("P2", "charge.no_sight"))
        if self.roll > DIE:
            reason = self._fixed_reach or self._said("P2", "charge.too_far")
            yield Fault("too_far", reason, by=self.distance - self.reach)
        if abs(self.wheel) > MOST_WHEEL:
            yield Fault("wheel_too_far", self._said("P2", "charge.wheel_too_far"))

    def _path_reasons(self) -> Iterator[Reason]:
        approach = self.approach
        way = "right" if self.wheel > 0 else "left" if self.wheel else "straight"
        yield self._said("P2", f"charge.path.{way}")
        pushed = [enemy for enemy in approach.displaced if enemy.id != self.target.id]
        for enemy in pushed:
            length = Inches(math.dist(enemy.pose.at, self.before.regiment(enemy.id).pose.at))
            yield Reason("P2", Message("charge.pushes", name=enemy.label, length=length), (enemy.id,))
        if not approach.flush:
            yield self._no_room()
        elif len(pushed) < len(approach.displaced):
            degrees = round(abs(signed(approach.displaced[-1].facing - self.target.facing)), 1)
            yield Reason(
                "P2", Message("charge.is_met", target=self.target.label, turn=degrees), (self.target.id,)
            )
        elif self.target.garrison:
            yield self._said("G12", "charge.lines_up")
        elif approach.turn:
            yield self._said("P2", "charge.turns")
        if self.face:
            key = "charge.face" if self.wheel_is_set else "charge.face.best"
            message = Message(key, face=Message(f"arc.{self.face}"), count=len(self.in_contact))
            yield Reason("P2", message, (self.target.id,))

    def _no_room(self) -> Reason:
        named = (id_ for fault in self.approach.cramped for id_ in fault.reason.ids)
        ids = tuple(id_ for id_ in dict.fromkeys(named) if id_ not in (self.regiment.id, self.target.id))
        others = tuple(self.before.thing(id_).label for id_ in ids)
        return Reason("P2", Message("charge.no_room.beside" if ids else "charge.no_room", others=others), ids)

    def _bonus_reasons(self) -> Iterator[Reason]:
        yield from ignored_ground(self.before, self.regiment, self.approach.route, *IGNORING)
        if self.hindered.is_half and self._keeps_inspired:
            yield self.hindered.reason("P5", "charge.hindered.impact")
            yield self._keeps_inspired.line(self.regiment.id)
        elif self.hindered.is_half:
            yield self.hindered.reason("P5", "charge.hindered.light" if self.inspired else "charge.hindered")
        elif self.hindered.stands:
            yield self.hindered.reason("P5", "charge.hindered.few")
        if self.target.garrison:
            yield self._said("G12", "charge.no_impact")
        elif spread := self.regiment.profile.rule(Effect.NO_IMPACT):
            yield spread.cited("special.no_impact", self.regiment.id)

    def _said(self, rule: str, key: str) -> Reason:
        message = Message(
            key,
            target=self.target.label,
            distance=self.shown_distance,
            march=Inches.limit(self.regiment.profile.pace),
            reach=Inches.limit(self.reach),
            roll=self.roll,
            wheel=abs(self.wheel),
            run=Inches(self.approach.run),
            turn=round(abs(self.approach.turn), 1),
        )
        return Reason(rule, message, (self.regiment.id, self.target.id))


def charge(table: Battlefield, regiment_id: str, target_id: str, wheel: float | None = None) -> ChargeRuling:
    """P2: a charge at an enemy, or at the garrison that it holds. `wheel` is in degrees to the right.

    With no wheel given it takes the legal one that makes most contact.
    """
    given, table = table, with_target(table, regiment_id, target_id)
    regiment, target = mover(table, regiment_id), _target(table, target_id)
    if target.side is regiment.side:
        raise BadInput(Message("charge.error.friend", regiment=regiment.label, target=target.label))
    if wheel is not None and not -360 <= wheel <= 360:
        raise BadInput(Message("charge.error.wheel", given=f"{wheel:g}"))
    charger = Charger(MoveChecker(table, regiment, "P2"), target)
    approach = charger.finished(chosen(charger) if wheel is None else charger.approach(wheel))
    distance = charger.start.outline.distance(charger.outline)
    sight = sight_from(table, regiment, target, (Arc.FRONT,))
    return ChargeRuling(regiment, target, sight, distance, approach, wheel is not None, charger, given)


def _target(table: Battlefield, target_id: str) -> Regiment:
    piece = table.things.get(target_id)
    if not (isinstance(piece, Piece) and piece.garrison):
        return table.regiment(target_id)
    if (occupier := table.occupier(target_id)) is None:
        raise BadInput(Message("charge.error.empty", piece=piece.label))
    return occupier
