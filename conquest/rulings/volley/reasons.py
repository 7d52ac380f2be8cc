"""The steps of a volley ruling: whether it may be fired, the lines, the range and the Cover."""

from collections.abc import Iterator

from conquest.model import Inches, Message, Reason
from conquest.model.effects import Effect
from conquest.rulings.base.arcs import Arc, arc_reasons
from conquest.rulings.base.sizes import tall_enough
from conquest.rulings.sight.reasons import blocking_reasons, face_reason, size_reasons
from conquest.rulings.sight.rules import SightRuling
from conquest.rulings.volley.fire import Fire, StandFire
from conquest.rulings.volley.shooters import may_arc


def volley_reasons(fire: Fire, sight: SightRuling, aimed: bool) -> tuple[Reason, ...]:
    lines = fire.lines
    arcs = arc_reasons(lines.table, lines.viewer, lines.target)
    if not fire.allowed:
        return (*_refusals(fire), *_arcing(fire, aimed), *(arcs if sight.visible else sight.reasons))
    rays = [stand.ray for stand in fire.stands if stand.ray]
    return (
        *_arcing(fire, aimed),
        *([] if lines.face is Arc.FRONT else [face_reason(lines)]),
        *_lines(fire),
        *(rule.line(lines.viewer.id) for rule in fire.main.each_rule(Effect.BARRAGE)),
        *_shooters(fire),
        *size_reasons(lines),
        *blocking_reasons(lines, rays),
        *_half_range(fire),
        *_cover(fire),
        *_halving(fire),
        *arcs,
    )


def _refusals(fire: Fire) -> Iterator[Reason]:
    shooter, target = fire.lines.viewer, fire.lines.target
    if shooter.side == target.side:
        yield Reason("V1", Message("volley.friend", shooter=shooter.label, target=target.label), (target.id,))
    if enemies := fire.engaged_by:
        message = Message(
            "volley.engaged", shooter=shooter.label, enemies=tuple(enemy.label for enemy in enemies)
        )
        yield Reason("V1", message, tuple(enemy.id for enemy in enemies))
    if not fire.lines.visible:
        yield Reason("V1", Message("volley.no_sight", target=target.label), (target.id,))


def _lines(fire: Fire) -> Iterator[Reason]:
    shooter, reach = fire.lines.viewer, Inches.limit(fire.range)
    if shooter.garrison:
        yield Reason("V5", Message("volley.garrison", count=shooter.all_stands), (shooter.garrison,))
    stands = _main_stands(fire)
    count = sum(stand.clear for stand in stands)
    case = "all" if count == len(stands) else "some" if count else "none"
    message = Message(f"volley.lines.{case}", count=count, total=len(stands), range=reach)
    yield Reason("V1", message, (shooter.id,))
    lengths = [stand.ray.length for stand in stands if stand.ray and stand.ray.clear and not stand.clear]
    if lengths:
        message = Message(
            "volley.too_far", count=len(lengths), length=Inches(min(lengths), fire.range), range=reach
        )
        yield Reason("V1", message, (fire.lines.target.id,))


def _half_range(fire: Fire) -> Iterator[Reason]:
    firing = [stand for stand in _main_stands(fire) if stand.clear]
    if not firing:
        return
    if rule := fire.main.rule(Effect.ALWAYS_NEAR):
        yield rule.cited(
            "special.always_near", fire.lines.viewer.id, barrage=fire.barrage, raised=fire.barrage + 1
        )
        return
    count = sum(stand.effective_range for stand in firing)
    message = Message(
        "volley.half.some" if count else "volley.half.none",
        count=count,
        half=Inches.limit(fire.lead.half),
        nearest=Inches(min(stand.distance for stand in firing), fire.lead.half),
        barrage=fire.barrage,
        raised=fire.barrage + 1,
    )
    yield Reason("V2", message, (fire.lines.viewer.id,))


def _cover(fire: Fire) -> Iterator[Reason]:
    """For each Cover piece that bears on a line: that it halves the Barrage, or why it does not."""
    lines = fire.lines
    counts: dict[tuple[str, str], int] = {}
    details: dict[tuple[str, str], int] = {}
    for stand in fire.stands:
        if not stand.clear or (ray := stand.ray) is None or stand.shooter.profile.rule(Effect.IGNORE_COVER):
            continue
        sizes = lines.sizes_of(ray)
        for blocker, piece in fire.covers.items():
            if lines.over:
                if blocker not in stand.covered_by:
                    continue
                case = "arcing"
            elif blocker in stand.covered_by:
                case = "halved" if blocker in ray.crosses else "inside"
            elif blocker in stand.avoided:
                case = "avoided"
            elif blocker in ray.crosses or fire.shelters(piece):
                case = fire.why_no_cover(piece, *sizes) or "missed"
            elif any(piece.id in size.on for size in lines.target_sizes):
                case = "missed"
            else:
                continue
            counts[piece.id, case] = counts.get((piece.id, case), 0) + 1
            details[piece.id, case] = tall_enough(lines.table.readings, *sizes)
    for (piece_id, case), count in counts.items():
        piece = lines.table.piece(piece_id)
        rule = "S2" if case == "too_low" else "V4" if case.endswith("_in") else "V3"
        message = Message(
            f"volley.cover.{case}",
            name=piece.label,
            size=piece.size,
            count=count,
            needed=details[piece_id, case],
        )
        yield Reason(rule, message, (piece_id,))
    if not counts and any(stand.clear for stand in fire.stands) and not fire.main.rule(Effect.IGNORE_COVER):
        yield Reason("V3", Message("volley.cover.none"))


def _main_stands(fire: Fire) -> list[StandFire]:
    """A character with a weapon of its own gets a sentence of its own."""
    return [stand for stand in fire.stands if stand.shooter.profile is fire.main]


def _shooters(fire: Fire) -> Iterator[Reason]:
    """X1 and R5: the stands that do not shoot as the rest do."""
    own = fire.lines.viewer.id
    for stand in fire.stands:
        shooter = stand.shooter
        if shooter.leader and shooter.barrage:
            yield shooter.leader.cited("special.leads", own, barrage=shooter.barrage)
        elif character := shooter.character:
            key = "character.shoots" if shooter.barrage else "character.unarmed"
            reach = Inches.limit(shooter.range)
            message = Message(
                key, name=character.name, barrage=shooter.barrage, range=reach, shots=stand.shots
            )
            yield Reason("R5", message, (own,))


def _halving(fire: Fire) -> Iterator[Reason]:
    target, firing = fire.lines.target, [stand for stand in fire.stands if stand.clear]
    for rule in dict.fromkeys(
        filter(None, (stand.shooter.profile.rule(Effect.IGNORE_COVER) for stand in firing))
    ):
        yield rule.cited("special.ignores_cover", fire.lines.viewer.id)
    if firing and (loose := target.profile.rule(Effect.HALVE_SHOTS)):
        yield loose.cited("special.halves_shots", target.id, target=target.label)


def _arcing(fire: Fire, aimed: bool) -> Iterator[Reason]:
    """X8: that it shoots over what is between or, where that might help, why it does not."""
    shooter = fire.lines.viewer
    if (rule := shooter.profile.rule(Effect.ARCING)) is None:
        return
    if fire.spotter:
        yield rule.cited("special.arcing", fire.spotter.id, friend=fire.spotter.label)
    elif not all(stand.ray and stand.ray.clear for stand in fire.stands):
        cause = "garrison" if shooter.garrison else "no_help" if may_arc(shooter, aimed) else "needs_aim"
        yield rule.cited(f"special.arcing.{cause}", shooter.id)
