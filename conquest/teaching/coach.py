"""The coach's notes: each rule, and when in a game it matters. The handout prints the same notes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from conquest.game.turns.allowed import open_actions
from conquest.game.turns.playing import active_regiment, game_of
from conquest.model import Battlefield, Keyword, Message, Piece, Side
from conquest.model.game import ActionKind, DueKind, GameEvent, Happened, Phase, Purpose
from conquest.model.objectives import FIRST_SCORING_ROUND
from conquest.rulings.base.sizes import raises
from conquest.rulings.charge.reach import DIE, reach_with
from conquest.rulings.garrison.occupying import may_hold


@dataclass(frozen=True)
class CoachNote:
    id: str
    rules: tuple[str, ...]

    @property
    def title(self) -> Message:
        return Message(f"coach.{self.id}")

    @property
    def text(self) -> Message:
        return Message(f"coach.{self.id}.text")


# In the order in which they are given, if several matter at once.
NOTES = tuple(
    CoachNote(id_, tuple(rules.split()))
    for id_, rules in {
        "goal": "O1 O3",
        "round": "N1",
        "dice": "F1 F3",
        "wounds": "R7",
        "impact": "F1 P5",
        "morale": "F4",
        "broken": "R8 R9",
        "reinforcements": "N2",
        "stack": "N3",
        "supremacy": "N3",
        "activation": "N4",
        "arriving": "P8",
        "march": "P1 P7",
        "volley": "V1 V2 N5",
        "charge": "P2",
        "clash": "F1 N5 R6",
        "seizing": "O1",
        "hill": "L4 S1",
        "forest": "V3 P5",
        "garrison": "G2 G3 G6",
        "markers": "O2",
    }.items()
)
_BY_PHASE = {Phase.REINFORCEMENTS: "reinforcements", Phase.COMMAND: "stack", Phase.SUPREMACY: "supremacy"}
_BY_THROW = {
    Purpose.RED: "supremacy",
    Purpose.CHARGE: "charge",
    Purpose.HIT: "dice",
    Purpose.MORALE: "morale",
}
_BY_EVENT: dict[str, str] = {
    Happened.SCORES: "seizing",
    Happened.OCCUPIES: "garrison",
    Happened.REACHES: "charge",
}
_BY_DICE = {DueKind.VOLLEY: "volley", DueKind.CLASH: "clash", DueKind.IMPACT: "impact"}


def notes_for(table: Battlefield, side: Side, news: Sequence[GameEvent]) -> list[CoachNote]:
    """Those that bear on this news, or on what the side has to decide."""
    ids = {"goal", "round", _BY_PHASE.get(game_of(table).phase), *_on_news(news), *_on_choices(table, side)}
    return [note for note in NOTES if note.id in ids]


def already_met(table: Battlefield) -> set[str]:
    """The notes that a game which is taken up again has no more need of, going by its earlier rounds."""
    steps = table.record.steps if table.record else ()
    earlier = [game for step in steps if step.round < table.round and (game := step.position["game"])]
    basics = {"goal", "round", "stack", "supremacy", "activation", "march"} if earlier else set()
    return basics | {id_ for game in earlier for id_ in _on_news(game.news) if id_}


def _on_news(news: Sequence[GameEvent]) -> Iterator[str | None]:
    for event in news:
        yield from (_BY_THROW.get(throw.purpose) for throw in event.throws)
        if event.kind is Happened.HARM and event.by:
            yield _BY_DICE.get(event.by)
            yield "wounds" if event.count else None
            yield event.state
        yield _BY_EVENT.get(event.kind)


def _on_choices(table: Battlefield, side: Side) -> Iterator[str]:
    regiment = active_regiment(table)
    if regiment is None or regiment.side is not side:
        return
    yield "activation"
    if regiment.id in table.waiting:
        yield "arriving"
        return
    actions, body = open_actions(table, regiment), table.outline(regiment)
    yield from (str(kind) for kind in actions if kind is not ActionKind.CHARGE)
    enemies = (table.outline(other) for other in table.regiments if other.side is not side)
    if ActionKind.CHARGE in actions and any(body.dwithin(one, reach_with(regiment, DIE)) for one in enemies):
        yield "charge"
    if table.round >= FIRST_SCORING_ROUND:
        yield from ["seizing"] + ["markers"] * bool(table.markers)
    kinds: dict[str, Callable[[Piece], object]] = {
        "hill": raises,
        "forest": lambda piece: Keyword.COVER in piece.keywords,
        "garrison": lambda piece: piece.garrison and may_hold(table, regiment, piece),
    }
    near = [piece for piece in table.terrain if body.dwithin(piece.outline, 2 * regiment.profile.pace)]
    yield from (name for name, is_one in kinds.items() if any(map(is_one, near)))
