"""Occupying a garrison and fighting at one, in words."""

from conquest.model import Message
from conquest.rules.garrison.fight import Attacker, FightRuling, Victory
from conquest.rules.garrison.occupying import OccupyRuling
from conquest.text.certainty import left_out_sections
from conquest.text.report import Report, Row, Section, Tone


def occupy_report(ruling: OccupyRuling) -> Report:
    regiment, piece = ruling.regiment.label, ruling.piece.label
    key = "garrison.occupies" if ruling.allowed else "garrison.cannot_occupy"
    return Report(
        subject=Message("report.versus", first=regiment, second=piece),
        verdict=Message(key),
        tone=Tone.GOOD if ruling.allowed else Tone.BAD,
        summary=Message(f"{key}.summary", regiment=regiment, piece=piece),
        reasons=ruling.reasons,
        sections=left_out_sections(ruling),
    )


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


def _row(attacker: Attacker) -> Row:
    regiment = attacker.regiment
    return Row(
        regiment.label, stands_of(attacker), Tone.BAD if attacker.instead else Tone.GOOD, (regiment.id,)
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
