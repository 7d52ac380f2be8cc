"""A generated table and the balance of a table, in words."""

from conquest.model import Battlefield, Inches, Message, Side
from conquest.report import Report, Row, Section, Tone
from conquest.rulings.attacks.report import with_and_without
from conquest.setup.fair.advice import Advice, advantages, favoured
from conquest.setup.fair.balance import NEAR_ZONE, Balance, Comparison
from conquest.setup.fair.generator import Generated
from conquest.setup.fair.mirror import unmatched
from conquest.setup.fair.worth import ArmyWorth
from conquest.terms import term


def generated_report(result: Generated) -> Report:
    subject = Message("generate.subject", seed=str(result.seed))
    if result.table is None:
        summary = Message("generate.nothing.summary")
        return Report(subject, Message("generate.nothing"), Tone.BAD, summary, result.reasons)
    verdict = Message("generate.done", count=len(result.table.terrain))
    if result.reasons:
        return Report(subject, verdict, Tone.WARN, Message("generate.done.but_regiments"), result.reasons)
    if unmatched(result.table):
        return Report(subject, verdict, Tone.WARN, Message("generate.done.but_uneven"))
    return Report(subject, verdict, Tone.GOOD, Message("generate.done.summary"))


def pieces_section(table: Battlefield) -> Section:
    rows = (
        Row(
            piece.id,
            Message("generate.place", x=Inches(piece.at[0]), y=Inches(piece.at[1]), facing=piece.facing),
        )
        for piece in table.terrain
    )
    return Section(Message("term.terrain"), tuple(rows))


def balance_report(balance: Balance, move: Advice | None = None) -> Report:
    grounds = tuple(
        _row(Message(f"balance.ground.{keyword}"), comparison)
        for keyword, comparison in balance.ground.items()
    )
    garrisons = _row(Message("balance.garrisons", gap=Inches(NEAR_ZONE)), balance.garrisons_near_zones)
    labels = Message("balance.hidden.whole"), Message("balance.hidden.a_third")
    hidden = (
        tuple(map(_row, labels, balance.hidden))
        if balance.hidden
        else tuple(Row(label, "…") for label in labels)
    )
    sections = (
        Section(Message("balance.ground"), grounds),
        Section(Message("balance.objectives"), (garrisons,)),
        Section(Message("balance.sight"), hidden, (Message("balance.hidden.note"),)),
        *worth_to_armies(balance.worth),
    )
    subject = Message("balance.subject")
    if advantages(balance):
        side = favoured(balance)
        verdict = Message("balance.favours", side=term(side)) if side else Message("balance.uneven")
        return Report(subject, verdict, Tone.WARN, _sentence(balance, side, move), sections=sections)
    summary = Message("balance.even.summary")
    return Report(subject, Message("balance.even"), Tone.GOOD, summary, sections=sections)


def _sentence(balance: Balance, side: Side | None, move: Advice | None) -> Message:
    def has(who: Side) -> Message:
        better = tuple(
            Message(f"balance.better.{name}") for name, side in advantages(balance).items() if side is who
        )
        return Message("balance.has", side=term(who), better=better)

    why = has(side) if side else Message("balance.then", first=has(Side.RED), second=has(Side.BLUE))
    if move is None:
        return Message("balance.then", first=why, second=Message("balance.no_move"))
    far = Inches(round(abs(move.to[1] - move.piece.at[1]), 1))
    edge = Message("place.edge.far" if move.to[1] > move.piece.at[1] else "place.edge.near")
    key = "balance.move.across" if move.across else "balance.move.centre"
    return Message("balance.then", first=why, second=Message(key, piece=move.piece.label, far=far, edge=edge))


def _row(label: Message, comparison: Comparison) -> Row:
    kind = "even" if comparison.is_even else "red" if comparison.red > comparison.blue else "blue"
    figures = Message(f"balance.figures.{kind}", red=round(comparison.red), blue=round(comparison.blue))
    return Row(label, figures, Tone.PLAIN if comparison.is_even else Tone.WARN, comparison.ids)


def worth_to_armies(army_worth: ArmyWorth) -> list[Section]:
    """For the balance report. Nothing if the armies or the terrain are not there."""
    rows = tuple(
        Row(
            Message(
                f"worth.garrison.{shelter.kind}" if shelter.is_garrison else "worth.cover",
                side=term(shelter.side),
            ),
            with_and_without(shelter.mean_with, shelter.mean_without),
            ids=shelter.ids,
        )
        for shelter in army_worth.shelters
    )
    notes = [Message("worth.note")] * bool(rows)
    notes += [Message("worth.left_out", count=len(army_worth.lacking))] * bool(army_worth.lacking)
    return [Section(Message("worth.heading"), rows, tuple(notes))] if notes else []
