"""The actions that a regiment could take, and at a glance what each would do to an enemy."""

from dataclasses import dataclass
from typing import Any

from conquest.model import BadInput, Battlefield, Message, Regiment, Value
from conquest.report import Row, Tone
from conquest.rulings.answering import Answer, Detail, answer
from conquest.rulings.attacks.report import headline
from conquest.rulings.base.contact import touching_enemies
from conquest.rulings.base.markers import touched_markers
from conquest.rulings.charge.reach import bars_to_charging
from conquest.rulings.clash.rules import engagements
from conquest.rulings.move.withdrawal import holds, may_withdraw
from conquest.rulings.question import Question
from conquest.rulings.questions import QUESTIONS
from conquest.rulings.volley.shooters import can_shoot

KINDS = {kind.name: kind for kind in QUESTIONS}
# Their target may be a marker.
ATTACKS = ("volley", "charge", "fight")


@dataclass(frozen=True)
class Offer:
    """`name` is its question's. An action that cannot be taken has `why_not`."""

    name: str
    label: Value
    why_not: Value = ""


@dataclass(frozen=True)
class Glance:
    """One action against one enemy, in a line or two."""

    offer: Offer
    answer: Answer[Any]

    @property
    def row(self) -> Row:
        return Row(self.offer.label, self.answer.plain_report.verdict, self.answer.plain_report.tone)

    @property
    def odds(self) -> Value:
        return "" if self.answer.plain_report.tone is Tone.BAD else headline(self.answer.odds)


def offers(table: Battlefield, regiment: Regiment) -> tuple[Offer, ...]:
    """Always as many, in the same order. Marching out, and coming on, take the place of moving."""
    names = [
        ("march_out" if regiment.garrison and name == "move" else name)
        for name in KINDS
        if name != "march_out"
    ]
    if regiment.id in table.waiting:
        why_not = Message("offer.in_tray", name=regiment.label)
        coming = Offer("move", Message("offer.bring_on"))
        return tuple(
            coming if name == "move" else Offer(name, Message(f"tool.{name}"), why_not) for name in names
        )
    return tuple(Offer(name, Message(f"tool.{name}"), _why_not(table, regiment, name)) for name in names)


def is_open(table: Battlefield, regiment: Regiment, action: str) -> bool:
    return any(offer.name == action and not offer.why_not for offer in offers(table, regiment))


def first_action(table: Battlefield, regiment: Regiment, mode: str) -> str | None:
    """What a click on a reserve or an occupier most likely asks. Any other regiment opens on its card."""
    if regiment.id in table.waiting:
        return "move"
    # In a dispute, the next click is on whoever it looks at.
    if mode == "settle":
        return None
    return None if not regiment.garrison else "fight" if opponents(table, regiment) else "march_out"


def opponents(table: Battlefield, regiment: Regiment) -> tuple[Regiment, ...]:
    """Those that it may Clash with, an occupier first and markers last."""
    if not (regiment.garrison or touching_enemies(table, regiment)):
        return touched_markers(table, regiment)
    struck = (target for attacker, target in engagements(table) if attacker.id == regiment.id)
    return *sorted(struck, key=lambda target: target.garrison is None), *touched_markers(table, regiment)


def question_for(table: Battlefield, action: str, *ids: str) -> Question[Any] | None:
    """With the options that the first regiment has gained."""
    return KINDS[action].from_clicks(ids, table.gains_of(ids[0]))


def glances(table: Battlefield, actor_id: str, enemy_id: str) -> tuple[Glance, ...]:
    """The line of sight, and then each attack that the regiment could try."""
    actor, lines = table.regiment(actor_id), []
    for offer in offers(table, actor):
        kind = KINDS[offer.name]
        if offer.why_not or not (kind.needs_only_regiments() and len(kind.regiment_fields()) == 2):
            continue
        if offer.name == "fight" and enemy_id not in (other.id for other in opponents(table, actor)):
            continue
        try:
            if question := question_for(table, offer.name, actor_id, enemy_id):
                lines.append(Glance(offer, answer(table, question, Detail.VERDICT).with_full_odds()))
        except BadInput:
            continue
    return tuple(lines)


def _why_not(table: Battlefield, regiment: Regiment, action: str) -> Value:
    name = regiment.label
    match action:
        case "volley" if not can_shoot(regiment):
            return Message("offer.no_barrage", name=name)
        case "volley" if enemies := touching_enemies(table, regiment):
            return Message("volley.engaged", shooter=name, enemies=tuple(enemy.label for enemy in enemies))
        case "move" if not (table.is_playing or may_withdraw(table, regiment)):
            return next((fault.reason.message for fault in holds(table, regiment)), "")
        case "charge" if regiment.garrison:
            return Message("offer.in_garrison", name=name)
        case "charge":
            return next((fault.reason.message for fault in bars_to_charging(table, regiment)), "")
        case "fight" if not opponents(table, regiment):
            return Message("offer.no_contact", name=name)
    return ""
