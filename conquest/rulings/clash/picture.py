"""A fight: a dot on each stand that is in contact, and a ring on each that supports."""

from collections.abc import Iterable
from typing import Literal

from conquest.drawing.primitives import Area, Colour, Label, Mark, Picture, Stroke
from conquest.drawing.theme import BAD, BLACK, GOOD, PLATE, WHITE, faded
from conquest.drawing.things import occupier_formation
from conquest.model import Formation, Message
from conquest.rulings.clash.report import fighting_stands, stands_of
from conquest.rulings.clash.rules import ClashRuling
from conquest.rulings.clash.siege import Attacker, FightRuling


def fight_picture(ruling: FightRuling) -> Picture:
    piece = ruling.piece
    picture: Picture = [Area(piece.outline, stroke=Stroke(WHITE, 2))]
    picture += _marked(occupier_formation(ruling.occupier, piece), range(ruling.in_contact), "dot", GOOD)
    for attacker in ruling.attackers:
        picture += _attacker(attacker)
    key = "fight.label.bonus" if ruling.defense is None else "fight.label.defense"
    defense = Message(key, defense=ruling.defense or 0, bonus=ruling.defense_bonus)
    return [*picture, Label(piece.at, defense, WHITE, PLATE, bold=True, beside=piece.outline)]


def clash_picture(ruling: ClashRuling) -> Picture:
    table, attacker = ruling.before, ruling.attacker
    held = table.piece(attacker.garrison) if attacker.garrison else None
    formation = occupier_formation(attacker, held) if held else table.formation(attacker)
    picture: Picture = [Area(table.outline(ruling.target), stroke=Stroke(WHITE, 2))]
    picture += _marked(formation, ruling.supporting, "ring", WHITE)
    picture += _marked(formation, ruling.in_contact, "dot", GOOD)
    if ruling.allowed:
        picture.append(
            Label(formation.centre, fighting_stands(ruling), GOOD, PLATE, beside=table.outline(attacker))
        )
    return picture


def _attacker(attacker: Attacker) -> Picture:
    formation = attacker.formation
    tone = BAD if attacker.instead else GOOD
    return [
        *(
            [Area(formation.outline, stroke=Stroke(BAD, 2), hatch=faded(BAD, 220))]
            if attacker.instead
            else []
        ),
        *_marked(formation, attacker.supporting, "ring", WHITE),
        *_marked(formation, attacker.in_contact, "dot", GOOD),
        Label(formation.centre, stands_of(attacker), tone, PLATE, beside=formation.outline),
    ]


def _marked(
    formation: Formation, stands: Iterable[int], sign: Literal["dot", "ring"], tone: Colour
) -> Picture:
    picture: Picture = []
    for stand in (formation.stands[index] for index in stands):
        picture += [
            Area(stand, faded(BLACK, 90), Stroke(tone, 1.8, dashed=sign == "ring")),
            Mark((stand.centroid.x, stand.centroid.y), sign, tone),
        ]
    return picture
