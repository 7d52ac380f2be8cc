"""F1: the ruling on a Clash, in the open or at a garrison."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from conquest.caching import cached_property
from conquest.model import BadInput, Battlefield, Character, Inches, Keyword, Message, Reason, Regiment
from conquest.model.effects import AttackKind, Effect, Part
from conquest.model.measuring import TOUCH, meets
from conquest.model.ranks import Role
from conquest.model.special_rules import Applied
from conquest.rulings.attacks.attack import Attack, Pool, Target, name_of
from conquest.rulings.attacks.automatic import trample, trample_hits, trample_reasons
from conquest.rulings.attacks.odds import (
    Forecast,
    Worth,
    garrison_worth,
    mean_wounds,
    odds_of,
    stripped,
    working,
)
from conquest.rulings.base.arcs import Arc
from conquest.rulings.base.contact import enemy_pairs, touching_enemies
from conquest.rulings.base.faces import face_touched
from conquest.rulings.base.markers import marker_reasons, with_target
from conquest.rulings.base.ruling import Ruling
from conquest.rulings.clash.sequence import followed_by
from conquest.rulings.move.hazards import StandsInTerrain, ignored_ground, stands_in_terrain
from conquest.rulings.move.route import Route


@dataclass(frozen=True)
class ClashRuling(Ruling[int | None]):
    """`inspired` and `charged` are as they were asked. The verdict is the number of attacks, or None if that
    is unknown. If only some of its `stands` strike this enemy (N7), those are given."""

    parts = Part.STRIKES, Part.STRUCK | Part.SUFFERS

    before: Battlefield = field(repr=False, compare=False)
    attacker: Regiment
    target: Regiment
    inspired: bool
    charged: bool = False
    close_call: bool = False
    stands: tuple[int, ...] | None = None

    @property
    def verdict(self) -> int | None:
        return self.attacks

    @property
    def attacks(self) -> int | None:
        return self.attack.dice

    @property
    def evidence(self) -> tuple[int, ...]:
        return self.in_contact

    @property
    def concerned(self) -> tuple[Regiment, ...]:
        return self.attacker, self.target

    @property
    def allowed(self) -> bool:
        return self._refusal is None

    @cached_property
    def face(self) -> Arc | None:
        """The target's face that is struck. A garrison has none."""
        return face_touched(self.before, self.attacker, self.target) if self.allowed else None

    @cached_property
    def in_contact(self) -> tuple[int, ...]:
        """The stands that touch the target, or count as if they did (G13, G14)."""
        if not self.allowed:
            return ()
        if self.attacker.garrison:
            return tuple(range(self.attacker.all_stands))
        formation, body = self.before.formation(self.attacker), self.before.outline(self.target)
        if self.target.garrison:
            return tuple(range(formation.files))
        return tuple(n for n in self._striking if meets(formation.stands[n], body))

    @property
    def supporting(self) -> tuple[int, ...]:
        return tuple(n for n in self._striking if self.allowed and n not in self.in_contact)

    @property
    def _striking(self) -> list[int]:
        return [n for n in range(self.attacker.all_stands) if self.stands is None or n in self.stands]

    @cached_property
    def is_outflanked(self) -> bool:
        """Whether the attacker is itself engaged in flank or rear, and no rule of its makes up for that."""
        if self._steadiness:
            return False
        faces = (face_touched(self.before, enemy, self.attacker) for enemy in self._enemies)
        return any(face not in (None, Arc.FRONT) for face in faces)

    @cached_property
    def attack(self) -> Attack:
        table, attacker = self.before, self.attacker
        target = Target.on(table, self.target, self.face)
        pools = clash_pools(attacker, self.in_contact, target, self.is_outflanked, self.charged, self.stands)
        return Attack(
            AttackKind.CLASH,
            attacker,
            pools if self.allowed else (Pool(attacker, 0),),
            target,
            self.inspired and not attacker.broken,
            wading(table, attacker).is_half,
            self.charged,
        )

    @cached_property
    def forecast(self) -> Forecast:
        attack = self.attack
        if attack.missing:
            return Forecast(attack, attack.missing)
        odds = odds_of(attack)
        worth = (*garrison_worth(attack, odds), *_water_worth(self.before, attack, odds.wounds.mean))
        forecast = Forecast(attack, (), odds, working(attack, odds), worth, left_out=self.not_applied)
        trampling = partial(trample, source_id=self.attacker.id, target_id=self.target.id)
        if not (self.allowed and trample_hits(self.attacker) and (hits := trampling(self.before)).dice):
            return forecast
        return replace(
            forecast,
            whole=followed_by(self.before, odds, trampling),
            then=(AttackKind.AUTOMATIC,),
            working=(*forecast.working, *trample_reasons(hits)),
        )

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        """Who strikes, and where. The dice are in the forecast's `working`."""
        if self._refusal:
            return (self._refusal,)
        steps = (Reason(rule, text, (self.attacker.id, self.target.id)) for rule, text in self._steps())
        return *steps, *self._rule_reasons(), *marker_reasons(self.target)

    @property
    def _steadiness(self) -> Applied | None:
        profile = self.attacker.profile
        return profile.rule(Effect.STEADY) or profile.rule(Effect.ALL_FRONT)

    def _rule_reasons(self) -> Iterator[Reason]:
        attacker = self.attacker
        rules = [self.attack.attacking(Effect.ATTACKS, pool) for pool in self.attack.pools]
        rules.append(self._steadiness if self.supporting and len(self._enemies) > 1 else None)
        yield from (rule.line(attacker.id) for rule in dict.fromkeys(filter(None, rules)))
        if attacker.at:
            yield from ignored_ground(
                self.before, attacker, Route(self.before.formation(attacker)), Keyword.WATER
            )

    @cached_property
    def _enemies(self) -> tuple[Regiment, ...]:
        return touching_enemies(self.before, self.attacker)

    @cached_property
    def _refusal(self) -> Reason | None:
        table, attacker, target = self.before, self.attacker, self.target
        if not meets(table.outline(attacker), table.outline(target)):
            gap = Inches(table.outline(attacker).distance(table.outline(target)), TOUCH)
            apart = Message("clash.apart", attacker=attacker.label, target=target.label, gap=gap)
            return Reason("M2", apart, (attacker.id, target.id))
        others = enemies_in_the_open(table, attacker) if target.garrison else ()
        return instead_reason(attacker, others) if others else None

    def _steps(self) -> Iterator[tuple[str, Message]]:
        attacker, profile = self.attacker, self.attacker.profile
        rule = "G14" if attacker.garrison else "G13" if self.target.garrison else "F1"
        yield rule, Message(f"clash.contact.{rule}", count=len(self.in_contact), target=self.target.label)
        if others := attacker.all_stands - len(self._striking):
            yield "N7", Message("clash.others_apart", count=others)
        slots = attacker.slots(attacker.files)
        if (leader := profile.rule(Effect.COMMAND_BONUS)) and any(
            slots[stand].role is Role.COMMAND for stand in self.in_contact
        ):
            yield "X1", Message("clash.leader", rule=leader.name)
        if self.supporting:
            support = profile.rule(Effect.SUPPORT)
            key = "plain" if not support else "outflanked" if self.is_outflanked else "rule"
            name, each = (support.name, support.amount) if support else ("", 1)
            yield "F1", Message(f"clash.support.{key}", count=len(self.supporting), rule=name, each=each)
        for pool in self.attack.pools:
            if isinstance(pool.owner, Character) and pool.dice is not None:
                yield "R5", Message("clash.character", name=name_of(pool.owner), count=pool.dice)
        if self.face:
            yield "R3", Message("odds.face", target=self.target.label, face=Message(f"arc.{self.face}"))
        if self.inspired and attacker.broken:
            yield "R8", Message("clash.broken")


def clash(
    table: Battlefield, attacker_id: str, target_id: str, *, inspired: bool = False, charged: bool = False
) -> ClashRuling:
    """F1: a Clash at an enemy. The attacker may be `inspired`, and may have `charged` in this round.

    In a game, stands that touch only another enemy are kept for that one (N7).
    """
    table = with_target(table, attacker_id, target_id)
    attacker, target = table.regiment(attacker_id), table.regiment(target_id)
    if attacker.side is target.side:
        raise BadInput(Message("clash.error.friend", attacker=attacker.label, target=target.label))
    stands = groups(table, attacker, target)[target.id] if table.is_playing else None
    return ClashRuling(table, attacker, target, inspired, charged, stands=stands)


def enemies_in_the_open(table: Battlefield, attacker: Regiment) -> tuple[Regiment, ...]:
    """G13: those that it touches, and must fight instead of any garrison."""
    return tuple(enemy for enemy in touching_enemies(table, attacker) if not enemy.garrison)


def instead_reason(attacker: Regiment, others: tuple[Regiment, ...]) -> Reason:
    message = Message("fight.instead", regiment=attacker.label, others=tuple(one.label for one in others))
    return Reason("G13", message, (attacker.id, *(one.id for one in others)))


def groups(table: Battlefield, attacker: Regiment, first: Regiment) -> dict[str, tuple[int, ...]]:
    """N7: the stands that strike each enemy. The `first` has all that touch it, and all that touch none."""
    given: dict[str, tuple[int, ...]] = {first.id: ()}
    if attacker.garrison:
        return {first.id: tuple(range(attacker.all_stands))}
    enemies = first, *enemies_in_the_open(table, attacker)
    for n, stand in enumerate(table.formation(attacker).stands):
        enemy = next((enemy for enemy in enemies if meets(stand, table.outline(enemy))), first)
        given[enemy.id] = (*given.get(enemy.id, ()), n)
    return given


def clash_pools(
    regiment: Regiment,
    in_contact: Collection[int],
    target: Target,
    outflanked: bool = False,
    charged: bool = False,
    stands: Collection[int] | None = None,
) -> tuple[Pool, ...]:
    """F1, R5, X1: of all its stands, or of those given. A rider is in contact if its Monster is."""

    def attacks(owner: Regiment | Character, touches: bool, role: Role = Role.PLAIN) -> int | None:
        profile = owner.profile
        if not touches:
            return 1 if outflanked else max(profile.bonus(Effect.SUPPORT), 1)
        leads = profile.bonus(Effect.COMMAND_BONUS) if role is Role.COMMAND else 0
        more = profile.bonus(Effect.ATTACKS, target.occasion(AttackKind.CLASH, charged))
        return None if profile.attacks is None else max(profile.attacks + leads + more, 0)

    own, pools, characters = [], [], iter(regiment.on_foot)
    for stand, slot in enumerate(regiment.slots(regiment.files)):
        character = next(characters) if slot.role is Role.CHARACTER else None
        if stands is not None and stand not in stands:
            continue
        if character:
            pools.append(Pool(character, attacks(character, stand in in_contact)))
        else:
            own.append(attacks(regiment, stand in in_contact, slot.role))
    pools += [Pool(other, attacks(other, bool(in_contact))) for other in regiment.characters if other.rider]
    return Pool(regiment, None if None in own else sum(filter(None, own))), *pools


def wading(table: Battlefield, regiment: Regiment) -> StandsInTerrain:
    """P6. An occupier is dry."""
    if regiment.garrison:
        return StandsInTerrain((), (), regiment.all_stands)
    return stands_in_terrain(table, regiment, Keyword.WATER, Route(table.formation(regiment)))


def next_clash(table: Battlefield, attacker: Regiment, target: Regiment) -> Forecast | None:
    """What Water would cost the attacker, were its whole front rank to meet the target's where it stands."""
    struck = Target.on(table, target, None).in_the_open
    pools = clash_pools(attacker, range(attacker.files), struck)
    attack = Attack(AttackKind.CLASH, attacker, pools, struck, False, wading(table, attacker).is_half)
    if attack.missing:
        return None
    return Forecast(attack, clash_worth=tuple(_water_worth(table, attack, mean_wounds(attack))))


def _water_worth(table: Battlefield, attack: Attack, mean: float) -> Iterator[Worth]:
    for piece in wading(table, attack.attacker).pieces if attack.hampered and attack.dice else ():
        still = wading(stripped(table, piece, Keyword.WATER), attack.attacker).is_half
        yield Worth(piece, "P6", mean, mean_wounds(replace(attack, hampered=still)))


def engagements(table: Battlefield) -> tuple[tuple[Regiment, Regiment], ...]:
    """Every attacker and target between which a Clash is allowed."""
    pairs = enemy_pairs(table)
    busy = {attacker.id for attacker, target in pairs if not target.garrison}
    return tuple(pair for pair in pairs if not (pair[1].garrison and pair[0].id in busy))
