"""The panel that a phone's taps bring up: a card, or an action with its ruling and what can be done about
it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from conquest.cancelling import Cancelled, cancelled_after
from conquest.drawing.things import highlight
from conquest.game.apply import apply
from conquest.game.turns.orders import Act
from conquest.model import BadInput, Battlefield, Inches, Message, Regiment, Side, edits, limits
from conquest.model.battlefield import GAINS
from conquest.model.edits import Edit
from conquest.model.objectives import MarkerStand
from conquest.model.regiment import legal_files
from conquest.phone.cards import (
    AFRESH,
    adding_rows,
    arranging_rows,
    card_rows,
    head_rows,
    reserve_rows,
    teaching_rows,
    title_row,
)
from conquest.phone.game_panel import control_rows, game_panel, start_row
from conquest.phone.panel import ControlRow, Note, Panel, Switch, Typed, asking_rows, hint, stat_field
from conquest.phone.requests import Taps
from conquest.play import card, deeds
from conquest.play.asking import asking, position_rows
from conquest.play.card import Press, Stat
from conquest.play.card_rules import switches
from conquest.play.deeds import Deed
from conquest.play.game_controls import act_rows
from conquest.play.marching import coming_on, limit_picture, pulled
from conquest.play.offers import ATTACKS, KINDS, glances, is_open, opponents
from conquest.rulings.answering import Answer, answer, refusal_report
from conquest.rulings.attacks.attack import Attack, Pool
from conquest.rulings.attacks.automatic import hits_to_enter
from conquest.rulings.attacks.odds import Forecast
from conquest.rulings.attacks.report import headline
from conquest.rulings.attacks.rolls import after_saves, save
from conquest.rulings.base.markers import target_of
from conquest.rulings.base.picture import chosen, front_arc
from conquest.rulings.casualties.report import strength
from conquest.rulings.casualties.rules import wound
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.clash.rules import ClashRuling
from conquest.rulings.march_out.aids import touching_pose
from conquest.rulings.march_out.question import Placement, WayOut
from conquest.rulings.march_out.rules import PlacementRuling
from conquest.rulings.move.question import March, Reform
from conquest.rulings.move.rules import MoveRuling
from conquest.rulings.move.steps import Step, StepKind
from conquest.rulings.move.withdrawal import may_withdraw
from conquest.rulings.question import Question
from conquest.rulings.volley.rules import VolleyRuling
from conquest.setup.agreement.picture import changes_picture, numbers_picture
from conquest.setup.agreement.report import terms_report
from conquest.setup.agreement.rules import standing

_SEARCH_SECONDS = 10.0
# Inches within which a tapped March goes straight ahead, or uses all that is left of it.
_FINGER = 1.0


def panel_for(table: Battlefield, taps: Taps, side: Side) -> Panel:
    """What was tapped may since have left the table. It is then as if it had not been tapped."""
    id_ = taps.actor or ""
    actor = table.waiting[id_].regiment if id_ in table.waiting else table.things.get(id_)
    if taps.mode == "agree":
        terms = standing(table)
        return Panel(
            report=terms_report(table, terms), picture=changes_picture(table, terms) + numbers_picture(table)
        )
    if taps.mode == "setup" and actor:
        picture = chosen(table, actor) if isinstance(actor, Regiment) and id_ in table.things else []
        return Panel(
            (title_row(table, actor),),
            tuple(arranging_rows(table, actor)),
            picture=picture or highlight(table, [id_]),
        )
    if taps.mode == "setup":
        return Panel(
            body=(hint("page.hint.setup"), *reserve_rows(table, "card"), *adding_rows(table, taps.spot))
        )
    if taps.mode == "settle" and not isinstance(actor, Regiment):
        return _dispute(table, taps)
    if not isinstance(actor, Regiment):
        free_play = hint("page.hint.play"), *reserve_rows(table, "move"), _round_row(table), start_row(table)
        return game_panel(table, side) if table.game else Panel(body=free_play)
    if not is_open(table, actor, taps.action):
        taps = taps.model_copy(update={"action": "card"})
    try:
        with cancelled_after(_SEARCH_SECONDS):
            panel = _action_panel(table, actor, taps)
    except BadInput as error:
        panel = Panel(report=refusal_report(error.messages[0]))
    except Cancelled:
        panel = Panel(report=refusal_report(Message("phone.long_search")))
    return replace(panel, head=head_rows(table, actor, taps))


def pressed(panel: Panel, control_id: str, text: str) -> Deed:
    """The panel is of the table as it is now, so a move that has become illegal is not there to press."""
    for control in panel.controls:
        if isinstance(control, Press) and control.id == control_id and control.deed:
            return control.deed()
        if (
            isinstance(control, Typed)
            and control.id == control_id
            and (text in control.options or not control.options)
        ):
            return control.deed(text)
    raise BadInput(Message("phone.refused.stale"))


def _dispute(table: Battlefield, taps: Taps) -> Panel:
    shown = asking(table, taps.dispute)
    by_position = (hint("page.hint.settle"),) * (len(table.regiments) > 1 and not shown.head)
    return Panel(
        asking_rows(shown.head),
        asking_rows(shown.body),
        shown.report,
        shown.sketch.picture if shown.sketch else [],
        foot=(*asking_rows(shown.findings), *by_position),
        sketch=shown.sketch.table if shown.sketch else None,
    )


def _action_panel(table: Battlefield, actor: Regiment, taps: Taps) -> Panel:
    target = (
        target_of(table, actor, taps.target) if actor.id in table.things and taps.target != actor.id else None
    )
    if isinstance(target, MarkerStand) and taps.action not in (*ATTACKS, "card"):
        target = None
    match taps.action:
        case "card" if taps.rule and (rows := teaching_rows(table, actor, *taps.rule)):
            return Panel(body=tuple(rows))
        case "card":
            return _card(table, actor, target)
        case "move":
            return _move(table, actor, taps)
        case "march_out":
            return _march_out(table, actor, taps)
        case "fight" if target not in opponents(table, actor):
            target = opponents(table, actor)[0]
    ids = [regiment.id for regiment in (actor, target) if regiment]
    question = KINDS[taps.action].from_clicks(ids, {*taps.options, *table.gains_of(actor.id)})
    if question is None:
        return Panel(
            body=(hint("page.hint.target", name=actor.label),),
            picture=front_arc(table, actor) + chosen(table, actor),
        )
    result = _answer(table, question, taps)
    return _ruled(result, taps, *_attack_rows(table, result, actor, target, taps))


def _card(table: Battlefield, actor: Regiment, target: Regiment | None) -> Panel:
    """With a target it has a line for each action, as when the window's pointer is on an enemy."""
    if target and (lines := glances(table, actor.id, target.id)):
        rows = (
            (
                Switch(
                    f"glance.{line.offer.name}",
                    line.row.label,
                    {"action": line.offer.name},
                    finding=line.row.value,
                    note=line.odds,
                    tone=line.row.tone,
                ),
            )
            for line in lines
        )
        title = Note(Message("report.versus", first=actor.label, second=target.label), is_heading=True)
        return Panel(body=((title,), *rows, (_swap(actor, target),)), picture=lines[0].answer.picture)
    picture = front_arc(table, actor) + chosen(table, actor) if actor.id in table.things else []
    return Panel(body=tuple(card_rows(table, actor)), picture=picture)


def _move(table: Battlefield, actor: Regiment, taps: Taps) -> Panel:
    real, entry, second = table, None, "second" in table.gains_of(actor.id)
    way = "withdraw" if actor.id in table.things and may_withdraw(table, actor) else "march"
    question: Question[MoveRuling]
    if actor.id in table.waiting:
        if taps.spot is None:
            return Panel(body=(hint("page.hint.reserve", name=actor.label),), wants_spot=True)
        entry, steps = coming_on(table, actor.id, taps.spot)
        table, question = apply(table, entry), March(actor.id, steps)
    elif taps.way == "reform":
        activation = table.game and table.game.activation
        question = Reform(actor.id, taps.files, taps.turn, free=bool(activation and activation.won))
    else:
        question = March(actor.id, (), way == "withdraw", second)
        still = question.rule(table)
        if taps.spot:
            question = replace(question, steps=pulled(still, still.route.end.centre, taps.spot, _FINGER))
        elif question.withdraw:
            question = replace(question, steps=(Step(StepKind.FORWARD, still.march),))
    result = _answer(table, question, taps)
    ruling, rows = result.ruling, list[ControlRow]()
    ways = tuple(
        Switch(
            f"move.mode.{name}",
            Message(f"move.mode.{name}"),
            AFRESH | {"way": name},
            (taps.way == "reform") == (name == "reform"),
        )
        for name in (way, "reform") * (entry is None and (way == "march" or table.is_playing))
    )
    limit = [] if ruling.is_reform else limit_picture(ruling.route.start, ruling.march)
    if not (ruling.steps or ruling.is_reform or ruling.occupies):
        ready = hint("page.hint.march", march=Inches.limit(ruling.march))
        return Panel(
            body=(ready, ways, *_guess_rows(table, actor)),
            picture=limit + chosen(table, actor),
            wants_spot=True,
        )
    if ruling.is_reform:
        rows.append(_steering(actor, taps))
    label = "move.confirm.occupy" if ruling.occupies else "move.confirm"
    confirm = _confirm(real, label, ruling, entry)
    panel = _ruled(result, taps, *rows, *confirm, ways, *_guess_rows(table, table.regiment(actor.id)))
    return replace(panel, picture=limit + panel.picture, wants_spot=not ruling.is_reform)


def _march_out(table: Battlefield, actor: Regiment, taps: Taps) -> Panel:
    result: Answer[Any] = _answer(table, WayOut(actor.id), taps)
    placed = result.ruling.example
    if taps.spot:
        pose = touching_pose(table, actor.id, taps.spot, taps.files or actor.files, taps.turn)
        result = _answer(table, Placement(actor.id, pose, result.ruling), taps)
        placed = result.ruling
    if not taps.spot and result.ruling.outcome == "not_allowed":
        return _ruled(result, taps, _round_row(table))
    confirm = _confirm(table, "march_out.confirm", placed)
    how = _steering(actor, taps) if taps.spot else hint("page.hint.march_out")
    return replace(_ruled(result, taps, *confirm, how, *_guess_rows(table, actor)), wants_spot=True)


def _attack_rows(
    table: Battlefield, result: Answer[Any], actor: Regiment, target: Regiment | None, taps: Taps
) -> Iterator[ControlRow]:
    ruling = result.ruling
    if table.is_playing and isinstance(ruling, ChargeRuling | ClashRuling | VolleyRuling):
        yield from control_rows(act_rows(table, Act.of(ruling)))
    elif isinstance(ruling, ChargeRuling):
        yield from _confirm(table, "charge.apply", ruling)
        if ruling.legal and ruling.roll > 1:
            yield hint("charge.fails")
            yield tuple(
                Press(f"charge.fails.{roll}", roll, partial(deeds.failing, table, actor.id, roll))
                for roll in range(1, ruling.roll)
            )
        yield from _guess_rows(table, actor)
    elif result.odds and result.odds.attack.dice and target and not isinstance(target, MarkerStand):
        yield (Note(Message("report.row", label=target.label, value=strength(target))),)
        yield _wounds_row(table, target, result.odds.attack)
    for option in result.question.option_fields():
        if option in GAINS:
            yield card.gain_presses(table, actor, [] if table.is_playing else [option])
        else:
            ticked = sorted(taps.options ^ {option})
            yield (
                Switch(
                    option, Message(f"{taps.action}.{option}"), {"options": ticked}, option in taps.options
                ),
            )
    for regiment, part in ruling.roles:
        yield tuple(switches(table, regiment, part))
    if isinstance(ruling, ClashRuling) and ruling.allowed and not isinstance(target, MarkerStand):
        yield from _automatic_rows(table, actor, ruling.target)
    if result.odds and result.odds.wants_values:
        yield from _missing_rows(table, result.odds)
    if target and not isinstance(target, MarkerStand):
        yield (_swap(actor, target),)


def _automatic_rows(table: Battlefield, actor: Regiment, target: Regiment) -> Iterator[ControlRow]:
    """F8: what those hits are saved on, and a field for the saves that fail."""

    def suffering(attack: Attack, label: Message, text: str) -> Deed:
        failed = deeds.typed_count(text, label)
        counted = replace(attack, pools=(Pool(attack.attacker, failed),))
        return deeds.suffering(
            wound(table, attack.target.regiment.id, after_saves(counted).wounds(failed, 0, 0))
        )

    for attack in hits_to_enter(table, actor.id, target.id):
        number = save(attack, attack.pools[0]).number
        label = Message("page.automatic", name=attack.target.regiment.label, number=number)
        yield (Typed(f"dice.automatic.{attack.attacker.id}", label, "", partial(suffering, attack, label)),)


def _wounds_row(table: Battlefield, target: Regiment, attack: Attack) -> ControlRow:
    label = Message("page.wounds")

    def wounding(text: str) -> Deed:
        return deeds.suffering(wound(table, target.id, deeds.typed_count(text, label)), attack)

    return *(
        [Typed("wound.many", label, "", wounding)] * bool(target.profile.wounds)
    ), *card.casualty_presses(table, target)[:2]


def _missing_rows(table: Battlefield, forecast: Forecast) -> Iterator[ControlRow]:
    """The values that the odds lack, to type here."""
    for lack in forecast.missing:
        regiment = table.regiment(lack.regiment.id)
        if lack.owner in regiment.characters:
            typing = partial(deeds.typing_character, table, regiment, regiment.characters.index(lack.owner))
        else:
            typing = partial(deeds.typing, table, regiment)
        stat = Stat(lack.field, None)
        yield (
            replace(
                stat_field(stat, f"missing.{regiment.id}.{lack.name.en}.", typing),
                heading=Message("report.row", label=lack.name, value=stat.name),
            ),
        )


def _guess_rows(table: Battlefield, regiment: Regiment) -> Iterator[ControlRow]:
    if "march" in regiment.profile.guessed:
        stat = card.stat_line(regiment.profile)[0]
        field = stat_field(stat, "term.", partial(deeds.typing, table, regiment))
        yield (replace(field, heading=Message("card.guess", name=stat.name)),)


def _steering(actor: Regiment, taps: Taps) -> ControlRow:
    files, allowed = taps.files or actor.files, legal_files(actor.all_stands)
    turns = (
        Switch(f"steer.{by}", label, {"turn": (taps.turn + by + 180) % 360 - 180})
        for label, by in (("↺ 15°", -15), ("↻ 15°", 15))
    )
    widths = (
        Switch(f"files.{name}", Message(f"page.files.{name}"), {"files": files + by})
        for name, by in (("fewer", -1), ("more", 1))
        if files + by in allowed
    )
    return *turns, *widths


def _confirm(
    table: Battlefield,
    key: str,
    ruling: MoveRuling | ChargeRuling | PlacementRuling | None,
    entry: Edit | None = None,
) -> list[ControlRow]:
    """A reserve's `entry` sets it at the edge first."""
    if ruling and table.is_playing:
        return list(control_rows(act_rows(table, Act.of(ruling))))
    made = ruling and deeds.making(ruling)
    if made and entry:
        made = replace(made, edit=edits.Several((entry, made.edit)))
    deed = (lambda: made) if made else None
    return [(Press("confirm", Message(key), deed, is_primary=bool(made), tip=Message("page.not_legal")),)]


def _swap(actor: Regiment, target: Regiment) -> Switch:
    return Switch(
        "pair.swap",
        Message("page.swap", name=target.label),
        {"actor": target.id, "target": actor.id, **AFRESH},
    )


def _round_row(table: Battlefield) -> ControlRow:
    number = table.round + 1
    going_on = Deed(edits.SetRound(number), Message("deed.round", round=number))
    return (Press(f"round.{number}", Message("march_out.next_round", round=number), lambda: going_on),) * (
        number <= limits.ROUND[1] and not table.is_playing
    )


def _answer(table: Battlefield, question: Question[Any], taps: Taps) -> Answer[Any]:
    return answer(table, question).checked(taps.dispute.within, taps.dispute.answers)


def _ruled(result: Answer[Any], taps: Taps, *rows: ControlRow) -> Panel:
    checks = asking_rows(position_rows(result, taps.dispute, may_offer=taps.mode == "settle"))
    if result.is_overruled:
        return Panel((), checks, result.report, result.picture)
    return Panel((), (*checks, *rows), result.report, result.picture, headline(result.odds))
