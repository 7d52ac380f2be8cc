"""A dispute's controls. Each leads to another `Dispute`, so the window and the phone only lay them out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from conquest.model import BadInput, Battlefield, Message, Piece, Regiment, Side, Value
from conquest.model.effects import Effect
from conquest.model.known_rules import shipped
from conquest.play.card import regiment_stats
from conquest.play.dispute import MOST_BETWEEN, Dispute, Pick, between_picks, regiment_picks
from conquest.play.sketch import FIELDS, Sketch, sketch_of
from conquest.report import Report
from conquest.rulings.answering import Answer
from conquest.rulings.base.slack import CLOSE
from conquest.rulings.disputes.certainty import Disputed
from conquest.rulings.disputes.report import answer_words, finding_row
from conquest.rulings.disputes.settling import Settling
from conquest.rulings.volley.shooters import may_arc

# The effects of special rules that bear on sight or on the number of shots.
_SEEING = {"viewer": {Effect.ALL_ROUND, Effect.ALL_FRONT, Effect.SIZE}, "target": {Effect.SIZE}}
_SHOOTING = {
    "viewer": {
        Effect.COMMAND_BONUS,
        Effect.IGNORE_COVER,
        Effect.ALWAYS_NEAR,
        Effect.ARCING,
        Effect.FIRES_TO_FLANKS,
    },
    "target": {Effect.HALVE_SHOTS},
}


@dataclass(frozen=True)
class Choice:
    """With a `finding` it is a whole line."""

    id: str
    label: Value
    then: Dispute
    is_on: bool = False
    is_primary: bool = False
    finding: Value = ""


@dataclass(frozen=True)
class Blank:
    """What is typed in it goes to `Dispute.typing`."""

    id: str
    heading: Value
    text: str


@dataclass(frozen=True)
class Saying:
    text: Value
    style: Literal["heading", "prompt", "note"] = "heading"


AskingRow = tuple[Choice, ...] | tuple[Blank, ...] | Saying


@dataclass(frozen=True)
class Asking:
    """From the top: `head`, the report's verdict, `body`, its reasons, and the `findings` so far."""

    head: tuple[AskingRow, ...] = ()
    report: Report | None = None
    body: tuple[AskingRow, ...] = ()
    findings: tuple[AskingRow, ...] = ()
    sketch: Sketch | None = None


def position_rows(result: Answer[Any], dispute: Dispute, may_offer: bool) -> tuple[AskingRow, ...]:
    """For a ruling on a position. With `may_offer`, one that has no errors can be checked too."""
    if settling := result.settling:
        return *_check_rows(settling, dispute), *_finding_rows(settling, dispute)
    if not (may_offer and isinstance(ruling := result.ruling, Disputed)):
        return ()
    return (
        (Choice("dispute.check", Message("dispute.check"), Dispute(CLOSE), is_primary=ruling.close_call),),
    )


def asking(table: Battlefield, dispute: Dispute) -> Asking:
    """With no position."""
    picks = regiment_picks(table)
    if dispute.viewer not in picks:
        viewers = {key: (pick, Dispute(viewer=key)) for key, pick in picks.items()}
        return Asking(body=(Saying(Message("dispute.who"), "prompt"), *_pick_rows("viewer", viewers)))
    viewer = picks[dispute.viewer]
    again = Choice("dispute.again", Message("dispute.undo", name=viewer.label), Dispute())
    if dispute.target not in picks:
        side = viewer.thing.side if isinstance(viewer.thing, Regiment) else None
        targets = {
            key: (pick, Dispute(viewer=dispute.viewer, target=key))
            for key, pick in picks.items()
            if not (isinstance(pick.thing, Regiment) and pick.thing.side is side)
        }
        return Asking(
            ((again,),), body=(Saying(Message("dispute.whom"), "prompt"), *_pick_rows("target", targets))
        )
    label = Message("dispute.undo", name=picks[dispute.target].label)
    head: tuple[tuple[Choice, ...], ...] = (
        (again, Choice("dispute.other_target", label, Dispute(viewer=dispute.viewer))),
        _kinds(dispute),
    )
    try:
        sketch, mistake = sketch_of(table, dispute), None
    except BadInput as error:
        sketch, mistake = sketch_of(table, replace(dispute, typed=())), Saying(error.messages[0], "prompt")
    assert sketch
    if mistake or dispute.page == "values" or not sketch.settling:
        return Asking(head, body=(*filter(None, [mistake]), *_value_rows(sketch, dispute)), sketch=sketch)
    if dispute.page == "things":
        return Asking(head, body=tuple(_between_rows(table, dispute)), sketch=sketch)
    head = (*head[0], *_chosen(table, dispute)), head[1]
    body = *_check_rows(sketch.settling, dispute), *_presumed_rows(sketch.settling, dispute)
    return Asking(head, sketch.report, body, tuple(_finding_rows(sketch.settling, dispute)), sketch)


def _check_rows(settling: Settling, dispute: Dispute) -> Iterator[AskingRow]:
    if settling.check:
        yield Saying(settling.check.message, "prompt")
        yield tuple(
            Choice(key, Message(key), replace(dispute, answers=(*dispute.answers, holds)), is_primary=True)
            for key, holds in (("answer.true", True), ("answer.false", False))
        )
        yield Saying(Message("dispute.roll_off"), "note")


def _finding_rows(settling: Settling, dispute: Dispute) -> Iterator[AskingRow]:
    """An answer can be taken back, with those that came after it."""
    rows = [finding_row(finding) for finding in settling.findings if not finding.is_presumed]
    if rows:
        yield Saying(Message("dispute.answers.change"))
    for index, row in enumerate(rows):
        then = replace(dispute, answers=dispute.answers[:index])
        yield (Choice(f"finding.{index}", row.label, then, finding=row.value),)


def _presumed_rows(settling: Settling, dispute: Dispute) -> Iterator[AskingRow]:
    """A presumption can be turned round. The answers that came after it go."""
    given, choices = 0, []
    for finding in settling.findings:
        given += not finding.is_presumed
        if finding.is_presumed:
            check = finding.check
            then = replace(
                dispute, answers=dispute.answers[:given], denied=_switched(dispute.denied, check.topic)
            )
            label = Message("report.row", label=check.brief, value=answer_words(finding))
            choices.append(Choice(f"presumed.{check.topic}", label, then, check.topic in dispute.denied))
    if choices:
        yield Saying(Message("dispute.presumed.change"))
        yield tuple(choices)


def _kinds(dispute: Dispute) -> tuple[Choice, ...]:
    values = replace(dispute, page="values")
    kinds = (
        Choice(
            f"dispute.{name}",
            Message(f"tool.{name}"),
            replace(dispute, is_volley=is_volley, answers=()),
            is_volley == dispute.is_volley,
        )
        for name, is_volley in (("sight", False), ("volley", True))
    )
    return *kinds, Choice("dispute.values", Message("dispute.values"), values, dispute.page == "values")


def _pick_rows(role: str, picks: dict[str, tuple[Pick, Dispute]]) -> Iterator[AskingRow]:
    """Terrain, the players' own regiments by side, and the types each have a row."""
    rows: dict[Side | bool, list[Choice]] = {}
    for key, (pick, then) in picks.items():
        group = pick.thing.side if isinstance(pick.thing, Regiment) else isinstance(pick.thing, Piece)
        rows.setdefault(group, []).append(Choice(f"{role}.{key}", pick.label, then))
    for group, choices in rows.items():
        if len(rows) > 1:
            key = (
                f"dispute.group.{'terrain' if group else 'any'}"
                if isinstance(group, bool)
                else f"side.{group}"
            )
            yield Saying(Message(key))
        yield tuple(choices)


def _between_rows(table: Battlefield, dispute: Dispute) -> Iterator[AskingRow]:
    done, taken = replace(dispute, page="answer"), (dispute.viewer, dispute.target, *dispute.between)
    picks = {
        key: (pick, replace(done, between=(*dispute.between, key)[:MOST_BETWEEN], answers=()))
        for key, pick in between_picks(table).items()
        if not (isinstance(pick.thing, Regiment) and key in taken)
    }
    yield Saying(Message("dispute.between"), "prompt")
    yield from _pick_rows("between", picks)
    yield (
        Choice(
            "dispute.nothing", Message("dispute.nothing_more" if dispute.between else "dispute.nothing"), done
        ),
    )


def _chosen(table: Battlefield, dispute: Dispute) -> tuple[Choice, ...]:
    picks, between = between_picks(table), dispute.between
    removing = (
        Choice(
            f"dispute.remove.{index}",
            Message("dispute.undo", name=picks[key].label),
            replace(dispute, between=between[:index] + between[index + 1 :], answers=(), denied=()),
        )
        for index, key in enumerate(between)
        if key in picks
    )
    more = Choice("dispute.add", Message("dispute.add"), replace(dispute, page="things"))
    return *removing, *[more] * (len(between) < MOST_BETWEEN)


def _value_rows(sketch: Sketch, dispute: Dispute) -> Iterator[AskingRow]:
    typed = dict(dispute.typed)
    if not sketch.settling:
        yield Saying(Message("dispute.needs_barrage", name=sketch.viewer.label), "prompt")
    for role, regiment in ("viewer", sketch.viewer), ("target", sketch.target):
        stats = {stat.field: stat for stat in regiment_stats(sketch.table, regiment)}
        yield Saying(regiment.label)
        yield tuple(
            Blank(id_ := f"{role}.{field}", stats[field].heading, typed.get(id_) or stats[field].text)
            for field in FIELDS[role]
        )
        effects = _SEEING[role] | (_SHOOTING[role] if dispute.is_volley else set())
        has = {rule.name for rule in regiment.profile.special_rules}
        yield tuple(
            Choice(
                id_ := f"{role}.{entry.name}",
                entry.name,
                replace(dispute, rules=_switched(dispute.rules, id_), answers=()),
                entry.name in has,
            )
            for entry in shipped()
            if entry.has(*effects)
        )
    if dispute.is_volley and may_arc(sketch.viewer, aim=True):
        aiming = replace(dispute, aim=not dispute.aim, answers=())
        yield (Choice("volley.aim", Message("volley.aim"), aiming, dispute.aim),)
    if sketch.settling:
        yield (
            Choice("button.done", Message("button.done"), replace(dispute, page="answer"), is_primary=True),
        )


def _switched(some: tuple[str, ...], one: str) -> tuple[str, ...]:
    return tuple(sorted(set(some) ^ {one}))
