"""Judging a lesson. Nothing is worked out here: each fact is read off the ruling that a game would get."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any, TypeVar

from shapely.geometry.base import BaseGeometry

from conquest.game.turns.allowed import refusal
from conquest.geometry.plane import to_table
from conquest.model import BadInput, Battlefield, Message, Reason
from conquest.model.game import ActionKind
from conquest.model.measuring import overlaps
from conquest.report import Report, Tone
from conquest.rulings.answering import Answer, Detail, answer
from conquest.rulings.attacks.odds import Forecast
from conquest.rulings.attacks.rolls import morale, save, to_hit
from conquest.rulings.base.arcs import Arc
from conquest.rulings.base.ruling import Ruling
from conquest.rulings.charge.question import Charge
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.clash.question import Clash, Siege, Storming
from conquest.rulings.clash.rules import clash, next_clash
from conquest.rulings.clash.siege import FightRuling, Victory
from conquest.rulings.march_out.aids import touching_pose
from conquest.rulings.march_out.question import Placement, WayOut
from conquest.rulings.march_out.rules import MarchOutRuling, PlacementRuling
from conquest.rulings.move.hazards import total_wounds
from conquest.rulings.move.question import March
from conquest.rulings.move.route import Route
from conquest.rulings.move.rules import MoveRuling
from conquest.rulings.move.steps import Step, StepKind
from conquest.rulings.objectives.report import zone_report
from conquest.rulings.objectives.rules import seize
from conquest.rulings.question import Question
from conquest.rulings.sight.question import Sight
from conquest.rulings.sight.rays import Ray
from conquest.rulings.volley.question import Volley
from conquest.setup.check.report import check_report
from conquest.setup.check.rules import Finding, Level, check_table
from conquest.teaching.lesson import FACTS, FactValue, Goal, Lesson, Position, Prediction, Topic
from conquest.terms import term

_R = TypeVar("_R", bound=Ruling[Any])
_CHOICES = 4
_SIDES_TRIED = 12
_SIGHT_RULES = "L3 L4 S1 S2 L5 L2"


@dataclass(frozen=True)
class Fact:
    """`rules` are the numbers of those that can decide it, the most telling first."""

    value: FactValue
    rules: str


@dataclass(frozen=True)
class Examined:
    """`faults` forbid what was tried. `ground` is where the regiment ends, if that is not where it stands.

    `crossed` has the ids of what its path, or a clear line from it, goes through. What is no `Question` has
    a `report` in place of an answer, and the check of a layout has `findings` too.
    """

    answer: Answer[Any] | None
    facts: Mapping[str, Fact]
    reasons: tuple[Reason, ...]
    faults: tuple[Reason, ...] = ()
    ground: BaseGeometry | None = None
    crossed: frozenset[str] = frozenset()
    findings: tuple[Finding, ...] = ()
    report: Report | None = None

    @property
    def ruling(self) -> Ruling[Any] | None:
        return self.answer.ruling if self.answer else None

    def why(self, fact: str) -> tuple[Reason, ...]:
        rules = self.facts[fact].rules.split()
        return tuple(reason for rule in rules for reason in self.reasons if reason.rule == rule)


@dataclass(frozen=True)
class Judgement:
    """`reasons` say why not, the most telling first."""

    passed: bool
    reasons: tuple[Reason, ...] = ()


@lru_cache(maxsize=16)
def examine(position: Position) -> Examined:
    """The ruling that the position asks for. Raises `BadInput` if the question makes no sense."""
    return _EXAMINERS[position.topic or Topic.LAYOUT](position)


def judge(lesson: Lesson, attempt: Position | FactValue) -> Judgement:
    """A position is held to the lesson's goal, and an answer to the ruling on its start."""
    aim = lesson.aim
    if isinstance(aim, Prediction):
        right = attempt == right_value(lesson.start, aim.fact)
        examined = examine(lesson.start)
        return Judgement(
            right, () if right else examined.why(aim.fact) or examined.faults or examined.reasons
        )
    if not isinstance(attempt, Position):
        raise TypeError("a goal is met by a Position")
    try:
        examined = examine(attempt)
    except BadInput as error:
        return Judgement(False, tuple(Reason("A1", message) for message in error.messages))
    if misplaced := _misplaced(lesson, attempt):
        return Judgement(False, misplaced)
    unmet = [fact for fact, accepted in aim.facts if examined.facts[fact].value not in accepted]
    why = examined.why(unmet[0]) if unmet else ()
    if examined.faults:
        # The rule being taught goes before a fault that is beside the point.
        reasons = dict.fromkeys((*examined.faults, *why))
        return Judgement(False, tuple(sorted(reasons, key=lambda reason: reason.rule not in lesson.rules)))
    return Judgement(False, why or examined.reasons) if unmet else _reached(aim, attempt, examined)


def right_value(position: Position, fact: str) -> FactValue:
    return examine(position).facts[fact].value


def choices(lesson: Lesson) -> tuple[FactValue, ...]:
    """The answers to offer for a prediction, the right one always among them."""
    if not isinstance(aim := lesson.aim, Prediction):
        return ()
    right, possible = right_value(lesson.start, aim.fact), FACTS[lesson.start.topic or Topic.LAYOUT][aim.fact]
    if not isinstance(possible, range):
        return tuple(value for value in possible if not aim.choices or value in (*aim.choices, right))
    if aim.choices:
        return tuple(sorted({*aim.choices, right}))
    first = min(int(right) - Random(lesson.id).randrange(_CHOICES), possible[-1] - _CHOICES + 1)
    first = max(first, possible[0])
    return tuple(number for number in range(first, first + _CHOICES) if number in possible)


def readings_at_stake(position: Position) -> tuple[str, ...]:
    """The readings that would change the ruling. The learner is told them first, as clubs differ on them."""
    ruling = examine(position).ruling
    if ruling is None or isinstance(ruling, FightRuling | Victory):
        return ()
    return tuple(dict.fromkeys(reading.reading for reading in ruling.readings))


def tries_to_leave(ruling: MarchOutRuling) -> list[PlacementRuling]:
    """The regiment in one rank against each side of its garrison, the nearest miss first."""
    table, regiment = ruling.before, ruling.regiment
    sides = (to_table((0, 1000), ruling.piece.at, n * 360 / _SIDES_TRIED) for n in range(_SIDES_TRIED))
    tries = (ruling.check(touching_pose(table, regiment.id, side, regiment.stands)) for side in sides)
    return sorted(tries, key=lambda tried: round(sum(fault.by or 0 for fault in tried.faults), 2))


def check_lesson(lesson: Lesson) -> None:
    """Raises `BadInput` if the lesson cannot be played as it is written."""
    examine(lesson.start)
    if not isinstance(aim := lesson.aim, Goal):
        return
    if judge(lesson, lesson.start).passed:
        raise BadInput(Message("lesson.error.already_met", title=lesson.title))
    before, after = lesson.start.table.things, aim.solution.table.things
    if fixed := tuple(id_ for id_ in before if before[id_] != after[id_] and id_ not in lesson.movable):
        raise BadInput(Message("lesson.error.not_movable", title=lesson.title, ids=fixed))
    if not (verdict := judge(lesson, aim.solution)).passed:
        why = (reason.message for reason in verdict.reasons)
        raise BadInput(Message("lesson.error.unsolved", title=lesson.title), *why)


def _misplaced(lesson: Lesson, attempt: Position) -> tuple[Reason, ...]:
    """A1: a goal is not met by setting something down where it could not be in a game."""
    table = attempt.table
    moved = {id_ for id_, thing in table.things.items() if thing != lesson.start.table.things.get(id_)}
    errors = (
        finding.reason
        for finding in (check_table(table) if moved else ())
        if finding.level is Level.ERROR and moved.intersection(finding.ids)
    )
    strays = (
        Reason("A1", Message("lesson.off_table", name=piece.label), (piece.id,))
        for piece in table.terrain
        if piece.id in moved and not table.area.contains(piece.outline.centroid)
    )
    return (*errors, *strays)


def _reached(goal: Goal, attempt: Position, examined: Examined) -> Judgement:
    table = attempt.table
    if goal.reach:
        regiment, thing = table.regiment(attempt.regiment), table.things[goal.reach]
        if not overlaps(examined.ground or table.outline(regiment), table.outline(thing)):
            message = Message("lesson.not_reached", regiment=regiment.label, name=thing.label)
            return Judgement(False, (Reason("M3", message, (thing.id,)),))
    if goal.through and goal.through not in examined.crossed:
        is_line = attempt.topic in (Topic.SIGHT, Topic.VOLLEY)
        key, rule = ("lesson.line_misses", "L2") if is_line else ("lesson.path_misses", "M3")
        message = Message(key, name=table.piece(goal.through).label)
        return Judgement(False, (Reason(rule, message, (goal.through,)),))
    return Judgement(True)


def _ask(position: Position, question: Question[_R]) -> Answer[_R]:
    """A lesson's table is exact, so it has no use for margins and measurements."""
    return answer(position.table, question, Detail.VERDICT)


def _sight(position: Position) -> Examined:
    result = _ask(position, Sight(position.regiment, position.target))
    ruling = result.ruling
    arcs = {"flank" if arc in (Arc.LEFT, Arc.RIGHT) else str(arc) for faces in ruling.arcs for arc in faces}
    facts = {
        "visible": Fact(ruling.visible, _SIGHT_RULES if ruling.in_arc and ruling.rays else "L1"),
        "in_arc": Fact(ruling.in_arc, "L1"),
        "arc": Fact(arcs.pop() if len(arcs) == 1 else "mixed", "R3"),
    }
    return Examined(result, facts, ruling.reasons, crossed=_crossed_by(ruling.rays))


def _volley(position: Position) -> Examined:
    result = _ask(position, Volley(position.regiment, position.target, position.aim)).with_full_odds()
    ruling = result.ruling
    firing = [stand for stand in ruling.stands if stand.shots]
    covered = sum(stand.cover for stand in firing)
    if len(firing) < len(ruling.stands):
        deciding = f"V1 L1 {_SIGHT_RULES}"
    else:
        deciding = "V3 V2" if covered else "V5 V4 S2 V2 V1"
    facts = {
        "allowed": Fact(ruling.allowed, "V1"),
        "shots": Fact(ruling.shots, deciding),
        "firing": Fact(len(firing), f"V1 {_SIGHT_RULES}"),
        "near": Fact(sum(stand.effective_range for stand in firing), "V2"),
        "covered": Fact(covered, "V3 V4 S2"),
    }
    rays = (stand.ray for stand in firing if stand.ray)
    facts |= _dice_facts(result)
    return Examined(result, facts, (*ruling.reasons, *_working(result)), crossed=_crossed_by(rays))


def _clash(position: Position) -> Examined:
    result = _ask(position, Clash(position.regiment, position.target))
    facts = {"attacks": Fact(result.ruling.attacks or 0, "F1"), **_dice_facts(result)}
    return Examined(result, facts, (*result.ruling.reasons, *_working(result)))


def _working(result: Answer[Any]) -> tuple[Reason, ...]:
    return result.odds.working if result.odds else ()


def _dice_facts(result: Answer[Any]) -> dict[str, Fact]:
    """What the regiment's own dice need. Each is 0 if none is rolled."""
    hit = saved = resolve = 0
    if result.odds and not (attack := result.odds.attack).missing and attack.dice:
        pool = attack.pools[0]
        hit, saved, resolve = to_hit(attack, pool).number, save(attack, pool).number, morale(attack, 0).number
    return {"hits_on": Fact(hit, "F1 F2"), "saves_on": Fact(saved, "F3"), "morale_on": Fact(resolve, "F4")}


def _action(position: Position) -> Examined:
    regiment, action = position.table.regiment(position.regiment), position.action or ActionKind.MARCH
    forbidden = refusal(position.table, regiment, action)
    reasons = (
        forbidden or Reason("N4", Message("lesson.may_act", name=regiment.label, action=term(action))),
    )
    verdict = Message("lesson.refused" if forbidden else "lesson.allowed")
    report = Report(term(action), verdict, Tone.PLAIN, reasons=reasons)
    return Examined(None, {"allowed": Fact(not forbidden, reasons[0].rule)}, reasons, report=report)


def _seize(position: Position) -> Examined:
    ruling = next(ruling for ruling in seize(position.table) if ruling.zone.id == position.zone)
    facts = {"holder": Fact(str(ruling.holder or "nobody"), "O1")}
    return Examined(None, facts, ruling.reasons, report=zone_report(ruling))


def _crossed_by(rays: Iterable[Ray]) -> frozenset[str]:
    return frozenset(crossing.thing.id for ray in rays if ray.clear for crossing in ray.crosses)


def _travel(result: Answer[MoveRuling] | Answer[ChargeRuling], route: Route, **facts: Fact) -> Examined:
    ruling = result.ruling
    facts |= {
        "legal": Fact(ruling.legal, "P1 P2" if ruling.legal else ""),
        "dice": Fact(sum(hazard.dice for hazard in ruling.hazards), "P4"),
        "most_wounds": Fact(max(total_wounds(ruling.hazards)), "P4"),
    }
    faults = tuple(fault.reason for fault in ruling.faults)
    crossed = frozenset(piece.id for piece in ruling.before.terrain if overlaps(route.area, piece.outline))
    return Examined(result, facts, ruling.reasons, faults, route.end.outline, crossed)


def _move(position: Position) -> Examined:
    steps = tuple(Step(StepKind(kind), amount) for kind, amount in position.steps)
    result = _ask(position, March(position.regiment, steps))
    return _travel(
        result,
        result.ruling.route,
        occupies=Fact(result.ruling.occupies is not None, "G3"),
        clash_modifier=Fact(result.ruling.clash_modifier, "P6"),
    )


def _charge(position: Position) -> Examined:
    result = _ask(position, Charge(position.regiment, position.target, position.wheel))
    return _travel(
        result,
        result.ruling.approach.route,
        impact=Fact(result.ruling.impact, "G12 P5"),
        inspired=Fact(result.ruling.inspired, "P5"),
    )


@lru_cache(maxsize=4)
def _way_out(table: Battlefield, regiment_id: str) -> Answer[MarchOutRuling]:
    """Cached, as a lesson tries many placements on one table."""
    return answer(table, WayOut(regiment_id), Detail.VERDICT)


def _march_out(position: Position) -> Examined:
    table, regiment = position.table, position.table.regiment(position.regiment)
    way_out = _way_out(table, regiment.id)
    search = way_out.ruling
    pose = position.pose or (
        position.ghost and touching_pose(table, regiment.id, position.ghost, regiment.files)
    )
    tried = _ask(position, Placement(regiment.id, pose, search)) if pose else None
    placed, result = tried.ruling if tried else search.example, tried or way_out
    facts = {
        "outcome": Fact(str(search.outcome), "G5 G9 G8 G7"),
        "legal": Fact(bool(placed and placed.legal), "G7 G8"),
        "broken": Fact(bool(placed and placed.broken), "G8 G7"),
    }
    if placed is None:
        return Examined(result, facts, search.reasons, search.reasons)
    ground = (placed.step or placed).formation.outline
    return Examined(
        result, facts, result.ruling.reasons, tuple(fault.reason for fault in placed.faults), ground
    )


def _fight(position: Position) -> Examined:
    result = _ask(position, Siege(position.target))
    asked = [attacker for attacker in result.ruling.attackers if attacker.regiment.id == position.regiment]
    facts = {
        "in_contact": Fact(sum(len(attacker.in_contact) for attacker in asked), "G13 M2"),
        "supporting": Fact(sum(len(attacker.supporting) for attacker in asked), "G13 M2"),
    }
    return Examined(result, facts, result.ruling.reasons)


def _victory(position: Position) -> Examined:
    result = _ask(position, Storming(position.regiment, position.target))
    facts = {"occupies": Fact(result.ruling.occupation.allowed, "G3 G15")}
    return Examined(result, facts, result.ruling.reasons)


def _layout(position: Position) -> Examined:
    findings = check_table(position.table)
    reasons = tuple(finding.reason for finding in findings)
    facts, report = {"findings": Fact(len(findings), "A1 A2")}, check_report(findings, tournament=False)
    return Examined(None, facts, reasons, findings=findings, report=report)


_EXAMINERS: dict[Topic, Callable[[Position], Examined]] = {
    Topic.SIGHT: _sight,
    Topic.VOLLEY: _volley,
    Topic.MOVE: _move,
    Topic.CHARGE: _charge,
    Topic.MARCH_OUT: _march_out,
    Topic.FIGHT: _fight,
    Topic.VICTORY: _victory,
    Topic.LAYOUT: _layout,
    Topic.CLASH: _clash,
    Topic.ACTION: _action,
    Topic.SEIZE: _seize,
}


@lru_cache(maxsize=4)
def odds_to_follow(position: Position) -> Forecast | None:
    """Of the Clash that follows a move or a siege, to show what the terrain is worth."""
    match examine(position).ruling:
        case FightRuling() as ruling if any(
            attacker.regiment.id == position.regiment for attacker in ruling.attackers
        ):
            return clash(ruling.before, position.regiment, ruling.occupier.id).forecast
        case MoveRuling(after=table):
            mover = table.regiment(position.regiment)
            enemy = next(iter(table.enemies_of(mover)), None)
            return next_clash(table, mover, enemy) if enemy else None
    return None
