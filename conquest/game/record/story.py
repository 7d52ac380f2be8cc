"""What happened in a step, a round and a whole line, read from the positions alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from conquest.geometry.plane import Point
from conquest.model import Battlefield, Regiment, Thing
from conquest.model.game import ActionKind, GameEvent, Happened, Phase
from conquest.model.record import Did, Record, RecordStep


class HappeningKind(StrEnum):
    ARRIVES = "arrives"
    MOVES = "moves"
    TURNS = "turns"
    REFORMS = "reforms"
    CHARGES = "charges"
    OCCUPIES = "occupies"
    LEAVES = "leaves"
    WOUNDED = "wounded"
    LOSES = "loses"
    BREAKS = "breaks"
    RALLIES = "rallies"
    DESTROYED = "destroyed"
    REMOVED = "removed"


@dataclass(frozen=True)
class Happening:
    """`other` is the garrison or the target. `count` is of wounds or stands, and `path` is a move's ends."""

    kind: HappeningKind
    regiment: Regiment
    other: Thing | None = None
    count: int = 0
    path: tuple[Point, Point] | None = None

    @property
    def stands_lost(self) -> int:
        return self.count if self.kind in (HappeningKind.LOSES, HappeningKind.DESTROYED) else 0


@dataclass(frozen=True)
class Moment:
    """A step with the tables on either side of it. `number` counts along its line, from 0 at the start."""

    number: int
    step: RecordStep
    before: Battlefield
    after: Battlefield
    happenings: tuple[Happening, ...]

    @property
    def news(self) -> tuple[GameEvent, ...]:
        """What the game had to say of it. There is none for a change by hand."""
        was, game = self.before.game, self.after.game
        return game.news if game and (was is None or was.steps != game.steps or not self.number) else ()


def moment(record: Record, line: int, number: int) -> Moment:
    step = record.steps[record.lines[line].steps[number]]
    before, after = (Battlefield(**other.position) for other in (record.steps[step.after], step))
    shown = Moment(number, step, before, after, ())
    return replace(shown, happenings=tuple(_happenings(shown)))


def moments(record: Record, line: int) -> list[Moment]:
    return [moment(record, line, number) for number in range(len(record.lines[line].steps))]


def activations(record: Record, line: int) -> list[tuple[int, GameEvent, list[ActionKind]]]:
    """Those of the line's last game: each with its round, its first event, and the actions in its places."""
    found: list[tuple[int, GameEvent, list[ActionKind]]] = []
    for one in moments(record, line):
        if not one.before.is_playing:
            found = [] if one.after.is_playing else found
        for event in one.news:
            if event.kind is Happened.ACTIVATES:
                found.append((one.step.round, event, []))
            elif isinstance(event.kind, ActionKind) and found and not event.is_free:
                found[-1][2].append(event.kind)
    return found


def rounds(record: Record, line: int, first: int = 1) -> dict[int, list[Moment]]:
    """A line's steps from number `first` on, by round."""
    by_round: dict[int, list[Moment]] = {}
    for number in range(first, len(record.lines[line].steps)):
        other = moment(record, line, number)
        by_round.setdefault(other.step.round, []).append(other)
    return by_round


def casualties(moments: Sequence[Moment]) -> list[Happening]:
    """For each regiment that lost any, its last loss with the stands of all, less any that were put back."""
    lost: dict[str, Happening] = {}
    for one in moments:
        for id_, loss in lost.items():
            was, now = one.before.things.get(id_), one.after.things.get(id_)
            if isinstance(was, Regiment) and isinstance(now, Regiment) and now.stands > was.stands:
                lost[id_] = replace(loss, count=max(loss.count - (now.stands - was.stands), 0))
        for happening in (other for other in one.happenings if other.stands_lost):
            id_ = happening.regiment.id
            earlier = lost[id_].count if id_ in lost else 0
            lost[id_] = Happening(happening.kind, happening.regiment, count=earlier + happening.count)
    return [loss for loss in lost.values() if loss.count]


def games(record: Record, line: int) -> list[tuple[Battlefield, Battlefield]]:
    """The first and the last table of each game that was played on the line."""
    found: list[list[RecordStep]] = []
    was_playing = False
    for step in (record.steps[index] for index in record.lines[line].steps):
        game = step.position["game"]
        is_playing = game is not None and game.phase is not Phase.OVER
        if game and (not found or (is_playing and not was_playing)):
            found.append([step, step])
        elif game:
            found[-1][1] = step
        was_playing = is_playing
    return [(Battlefield(**first.position), Battlefield(**last.position)) for first, last in found]


def _happenings(shown: Moment) -> Iterator[Happening]:
    step, before, after = shown.step, shown.before, shown.after
    harmed = {event.target for event in shown.news if event.kind is Happened.HARM and event.count}
    acting = {event.regiment for event in shown.news if event.kind is not Happened.ACTIVATES}
    old = {regiment.id: regiment for regiment in before.regiments}
    for now in after.regiments:
        was = old.pop(now.id, None)
        if was is None:
            yield Happening(HappeningKind.ARRIVES, now)
            if now.id in harmed and now.id in before.waiting:
                yield from _harm(before.any_regiment(now.id), now)
        elif was is not now:
            # Casualties may shift a regiment's front, which is no move.
            if step.did is not Did.WOUND and (now.id in acting or not shown.news):
                yield from _movement(step, was, now, before, after)
            yield from _harm(was, now)
    # The ground can destroy a reserve on its way on.
    old |= {
        id_: before.any_regiment(id_)
        for id_ in before.waiting
        if id_ in harmed and not after.has_regiment(id_)
    }
    for was in old.values():
        kind = HappeningKind.DESTROYED if step.did is Did.WOUND or was.id in harmed else HappeningKind.REMOVED
        yield Happening(kind, was, count=was.stands)


def _movement(
    step: RecordStep, was: Regiment, now: Regiment, before: Battlefield, after: Battlefield
) -> Iterator[Happening]:
    other: Thing | None = None
    if was.garrison != now.garrison:
        kind = HappeningKind.OCCUPIES if now.garrison else HappeningKind.LEAVES
        other = after.piece(now.garrison) if now.garrison else before.piece(was.garrison or "")
    elif (was.at, was.facing) == (now.at, now.facing) and (was.files == now.files or step.did is Did.ARRANGE):
        return
    elif step.did is Did.CHARGE and getattr(after.things.get(step.target), "side", now.side) is not now.side:
        kind, other = HappeningKind.CHARGES, after.things[step.target]
    elif step.did is Did.REFORM:
        kind = HappeningKind.REFORMS
    else:
        kind = HappeningKind.MOVES if was.at != now.at else HappeningKind.TURNS
    yield Happening(kind, now, other, path=(before.middle(was), after.middle(now)))


def _harm(was: Regiment, now: Regiment) -> Iterator[Happening]:
    if now.stands < was.stands:
        yield Happening(HappeningKind.LOSES, now, count=was.stands - now.stands)
    elif now.wounded > was.wounded:
        yield Happening(HappeningKind.WOUNDED, now, count=now.wounded - was.wounded)
    if now.broken != was.broken:
        yield Happening(HappeningKind.BREAKS if now.broken else HappeningKind.RALLIES, now)
