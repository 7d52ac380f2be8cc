"""Each ruling's verdict from its checks. These only choose what to ask, and leave the rules to the
rulings."""

from collections.abc import Callable

from conquest.model import Battlefield, Regiment
from conquest.rulings.base.arcs import Arc, chosen_face, sees_all_round, shooting_faces, watched_faces
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.disputes.checks import Engaged, InArc, Nearer, NearerFace, Spotted, Within
from conquest.rulings.disputes.facts import Facts
from conquest.rulings.disputes.fitting import ChargeFits, FitsOutside, FitsThere
from conquest.rulings.disputes.looking import Goal, Looking
from conquest.rulings.march_out.rules import MarchOutRuling, Outcome, PlacementRuling
from conquest.rulings.sight import certainty
from conquest.rulings.volley.shooters import Shooter, may_arc, shooters, spotters


def looking(
    facts: Facts, table: Battlefield, viewer: Regiment, target: Regiment, faces: tuple[Arc, ...]
) -> Looking:
    """X9, X10: from whichever of these faces is toward the target."""
    if len(faces) == 1 or sees_all_round(viewer):
        return Looking(facts, table, viewer, target)
    pair = table, viewer.id, target.id
    able = [face for face in faces if facts.ask(InArc(*pair, face))]
    face = chosen_face(viewer, able, lambda one, other: facts.ask(NearerFace(*pair, one, other)))
    return Looking(facts, table, viewer, target, face)


def sees(facts: Facts, table: Battlefield, viewer: Regiment, target: Regiment) -> bool:
    return looking(facts, table, viewer, target, watched_faces(viewer)).sees()


def shots(facts: Facts, table: Battlefield, shooter: Regiment, target: Regiment, aim: bool) -> int:
    if shooter.side is target.side or facts.ask(Engaged(table, shooter.id, target.id)):
        return 0
    direct = _shots(looking(facts, table, shooter, target, shooting_faces(shooter)))
    if not may_arc(shooter, aim):
        return direct
    # X8: it needs a friend that sees the target, and is used only where it has more shots.
    friends = spotters(table, shooter, target)
    if facts.has_position and not friends:
        return direct
    if (arcing := _shots(Looking(facts, table, shooter, target, over=True))) <= direct:
        return direct
    if not facts.has_position:
        return arcing if facts.ask(Spotted(table, shooter.id, target.id)) else direct
    friends.sort(key=lambda friend: not certainty.sees(table, friend, target, watched_faces(friend), True))
    return arcing if any(sees(facts, table, friend, target) for friend in friends) else direct


def may_charge(facts: Facts, ruling: ChargeRuling) -> bool:
    """P2. Whatever is expected to fail is asked first."""
    table, regiment, target = ruling.before, ruling.regiment, ruling.target
    pair = table, regiment.id, target.id
    reaches, fits = Within(*pair, ruling.reach), ChargeFits(*pair, ruling)
    needs: list[tuple[bool, Callable[[], bool]]] = [
        (not Engaged(*pair).expected, lambda: not facts.ask(Engaged(*pair))),
        (reaches.expected, lambda: facts.ask(reaches)),
        (ruling.sight.visible, Looking(facts, table, regiment, target).sees),
        (fits.expected, lambda: facts.ask(fits)),
    ]
    return all(is_met() for _, is_met in sorted(needs, key=lambda need: need[0]))


def way_out(facts: Facts, ruling: MarchOutRuling) -> Outcome:
    """G7 to G9."""
    pair, march = (ruling.before, ruling.regiment.id, ruling.piece.id), ruling.regiment.profile.pace
    if facts.ask(FitsOutside(*pair, march)):
        return Outcome.CLEAN
    return Outcome.BROKEN if facts.ask(FitsOutside(*pair, 2 * march)) else Outcome.TRAPPED


def placement(facts: Facts, ruling: PlacementRuling) -> str:
    """G7, G8."""
    pair, march = (ruling.before, ruling.regiment.id, ruling.piece.id), ruling.regiment.profile.pace
    near, far = (FitsThere(*pair, reach, ruling.formation.pose) for reach in (march, 2 * march))
    if facts.ask(near):
        return "legal"
    return "legal_broken" if facts.ask(far) and not facts.ask(FitsOutside(*pair, march)) else "illegal"


def _shots(look: Looking) -> int:
    by_range: dict[float, list[Shooter]] = {}
    for shooter in shooters(look.viewer, look.eyes, look.target):
        if shooter.barrage:
            by_range.setdefault(shooter.range, []).append(shooter)
    if not (look.may_have_line(Goal(max(by_range, default=0))) and look.is_in_arc() and look.sees()):
        return 0
    return sum(_shots_at_range(look, reach, some) for reach, some in by_range.items())


def _shots_at_range(look: Looking, reach: float, armed: list[Shooter]) -> int:
    """Cover and half range are asked only of the stands whose shots they would change."""
    target = look.target

    def count(shooter: Shooter, is_near: bool, in_cover: bool) -> int:
        return shooter.shots(target, 0 if is_near else shooter.half, in_cover)

    def stands(some: list[Shooter]) -> list[int]:
        return sorted({shooter.stand for shooter in some})

    in_range = look.with_line(stands(armed), Goal(reach))
    firing = [shooter for shooter in armed if shooter.stand in in_range]
    half = Nearer(look.table, look.viewer.id, target.id, armed[0].half, stands=())

    def may_be_near(shooter: Shooter) -> bool:
        return look.facts.leaning(half.about(shooter.stand), True)

    exposed = [
        one for one in firing if count(one, may_be_near(one), True) != count(one, may_be_near(one), False)
    ]
    covered = set(stands(exposed)) - look.with_line(stands(exposed), Goal(reach, avoids_cover=True))
    helped = [
        one
        for one in firing
        if count(one, True, one.stand in covered) != count(one, False, one.stand in covered)
    ]
    near = look.facts.which([half.about(stand) for stand in stands(helped)])
    return sum(count(shooter, shooter.stand in near, shooter.stand in covered) for shooter in firing)
