"""The ruling on a Clash, in words."""

from conquest.model import Message
from conquest.report import Report, Row, Section, Tone
from conquest.rulings.base.report import left_out_sections
from conquest.rulings.clash.rules import ClashRuling
from conquest.rulings.clash.siege import Attacker, FightRuling, Victory


def clash_report(ruling: ClashRuling) -> Report:
    subject = Message("report.versus", first=ruling.attacker.label, second=ruling.target.label)
    if not ruling.allowed:
        return Report(subject, Message("clash.refused"), Tone.BAD, reasons=ruling.reasons)
    return Report(
        subject,
        clash_verdict(ruling),
        Tone.GOOD,
        Message("clash.summary", face=Message(f"arc.{ruling.face}"))
        if ruling.face
        else Message("clash.summary.garrison"),
        ruling.reasons,
        left_out_sections(ruling),
    )


def clash_verdict(ruling: ClashRuling) -> Message:
    count = ruling.attacks
    return Message("clash.verdict.unknown") if count is None else Message("clash.verdict", count=count)


def fighting_stands(ruling: ClashRuling) -> Message:
    key = "fight.row.supported" if ruling.supporting else "fight.row.contact"
    return Message(key, front=len(ruling.in_contact), rest=len(ruling.supporting))


def fight_report(ruling: FightRuling) -> Report:
    occupier, count = ruling.occupier, len(ruling.attackers)
    if ruling.defense is None:
        summary = Message("fight.summary.bonus", bonus=ruling.defense_bonus)
    else:
        summary = Message("fight.summary.defense", defense=ruling.defense, bonus=ruling.defense_bonus)
    inside = Row(
        occupier.label, Message("fight.row.contact", front=ruling.in_contact), Tone.GOOD, (occupier.id,)
    )
    stands = Section(
        Message("fight.section"), (inside, *map(_row, ruling.attackers)), (Message("fight.no_dice"),)
    )
    return Report(
        subject=Message("fight.subject", regiment=occupier.label, piece=ruling.piece.label),
        verdict=Message("fight.verdict" if count else "fight.verdict.none", count=count),
        tone=Tone.WARN if count else Tone.PLAIN,
        summary=summary,
        reasons=ruling.reasons,
        sections=(*left_out_sections(ruling), *([stands] if count else [])),
    )


def stands_of(attacker: Attacker) -> Message:
    if attacker.instead:
        return Message("fight.row.instead", others=tuple(other.label for other in attacker.instead))
    key = "fight.row.supported" if attacker.supporting else "fight.row.contact"
    return Message(key, front=len(attacker.in_contact), rest=len(attacker.supporting))


def victory_report(victory: Victory) -> Report:
    occupation = victory.occupation
    key = "fight.victory.choice" if occupation.allowed else "fight.victory.reform"
    return Report(
        subject=Message("report.versus", first=occupation.regiment.label, second=victory.fallen.label),
        verdict=Message("fight.victory"),
        tone=Tone.GOOD,
        summary=Message(key, regiment=occupation.regiment.label, piece=occupation.piece.label),
        reasons=victory.reasons,
    )


def _row(attacker: Attacker) -> Row:
    regiment = attacker.regiment
    return Row(
        regiment.label, stands_of(attacker), Tone.BAD if attacker.instead else Tone.GOOD, (regiment.id,)
    )
