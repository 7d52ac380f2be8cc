"""With no position: which of the things between two regiments count, and why."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from conquest.model import Keyword, Message, Piece, Reason, Value
from conquest.model.effects import Effect
from conquest.rulings.base.sizes import tall_enough
from conquest.rulings.disputes.looking import Case, Looking
from conquest.rulings.sight.reasons import blocking_reason, footing_reasons, passing_reason


@dataclass(frozen=True)
class Count:
    """One thing's part in some of the lines: it `blocks`, gives `cover`, or does neither."""

    reason: Reason
    blocks: bool = False
    cover: bool = False


def counts(look: Looking, is_volley: bool) -> tuple[Count, ...]:
    """What counts comes first. Whoever is not known to be on a piece is taken to be off it."""
    return tuple(
        sorted(dict.fromkeys(_counts(look, is_volley)), key=lambda one: not (one.blocks or one.cover))
    )


def _counts(look: Looking, is_volley: bool) -> Iterator[Count]:
    readings, pair = look.table.readings, (look.viewer, look.target)
    level, raised = (Case(look.facts, is_best, {}) for is_best in (False, True))
    own, other = (look.sizes(regiment, level, helps_viewer=True) for regiment in pair)
    for regiment, sizes, role in (pair[0], own, "from"), (pair[1], other, "to"):
        yield from map(Count, footing_reasons(look.table, regiment, sizes, role))
    for ends in dict.fromkeys(product((own[eye] for eye in look.eyes), other)):
        for blocker, _ in look.blockers(raised):
            thing, why = blocker.thing, blocker.why_not_blocking(readings, *ends)
            if why is None:
                yield Count(blocking_reason(readings, blocker, *ends), blocks=True)
            elif (
                why == "not_obstructing" and isinstance(thing, Piece) and Keyword.COVER not in thing.keywords
            ):
                yield Count(Reason("L4", Message("dispute.never_blocks", name=thing.label), (thing.id,)))
            elif thing.id not in (regiment.garrison for regiment in pair):
                yield Count(passing_reason(readings, blocker, why, pair, ends))
        for piece in look.covers if is_volley else ():
            why = look.why_no_cover(piece, ends, (own, other), level)
            values: dict[str, Value] = {
                "name": piece.label,
                "size": piece.size,
                "needed": tall_enough(readings, *ends),
            }
            if sure := look.viewer.profile.rule(Effect.IGNORE_COVER):
                yield Count(
                    Reason("X7", Message("dispute.ignores_cover", rule=sure.name, **values), (piece.id,))
                )
            elif why:
                key = "dispute.stand_in" if why == "stand_in" else f"volley.cover.{why}"
                yield Count(Reason("S2" if why == "too_low" else "V4", Message(key, **values), (piece.id,)))
            else:
                yield Count(Reason("V3", Message("dispute.gives_cover", **values), (piece.id,)), cover=True)
