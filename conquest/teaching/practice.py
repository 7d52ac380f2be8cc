"""Practice without end: seeded positions whose answer is plain to anyone who knows the rule."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

from conquest.model import Battlefield, Message, StandSizes
from conquest.rulings.march_out.rules import MarchOutRuling
from conquest.rulings.sight.rules import SightRuling
from conquest.rulings.volley.rules import VolleyRuling
from conquest.setup.check.rules import Level, check_table
from conquest.teaching.drills import DRILLS, Stage
from conquest.teaching.judging import examine, readings_at_stake, right_value
from conquest.teaching.lesson import FactValue, Lesson, Position, Prediction, Topic

ASKED = {Topic.SIGHT: "visible", Topic.VOLLEY: "shots", Topic.MARCH_OUT: "outcome"}
_OUTCOMES = ("clean", "broken", "trapped")
_CHOICES = 4
# An answer must survive an error of this many inches, and of this share of a stand's size.
_BY_EYE = 0.5
_STAND_BY_EYE = 0.04


def next_rule(seed: int, owed: Mapping[str, int], topic: Topic | None = None) -> str:
    """The rule to drill. While any are `owed`, every second seed returns to one of them."""
    dice = Random(f"rule {seed}")
    rules = [rule for rule, drill in DRILLS.items() if topic in (None, drill.topic)]
    if seed % 2 and (weak := [rule for rule in rules if owed.get(rule)]):
        return dice.choices(weak, [owed[rule] for rule in weak])[0]
    return dice.choice(rules)


def deal(kit: Battlefield, seed: int, rule: str) -> Lesson:
    """A question on the rule, made of the things on `kit`. The answer is drawn first, so none is likelier."""
    dice, drill = Random(f"{rule} {seed}"), DRILLS[rule]
    wanted, place, fact = dice.choice(drill.answers), dice.randrange(_CHOICES), ASKED[drill.topic]
    while True:
        position = drill.make(Stage(kit, dice))
        if not (_is_legal(position.table) and right_value(position, drill.fact) in wanted):
            continue
        offered = _shots(position, place) if drill.topic is Topic.VOLLEY else ()
        if offered is not None and _is_plain(position, fact):
            break
    # Worked out now, in the background, as for a march-out it takes a second search.
    readings_at_stake(position)
    names = {"regiment": position.table.regiment(position.regiment).label}
    if position.target:
        names["target"] = position.table.regiment(position.target).label
    return Lesson(
        id=f"{rule}-{seed}",
        title=Message(f"practice.{drill.topic}"),
        text="",
        task=Message(f"practice.{drill.topic}.task", **names),
        hint=Message(f"practice.{drill.topic}.hint"),
        start=position,
        aim=Prediction(fact, _OUTCOMES if drill.topic is Topic.MARCH_OUT else offered),
        rules=(rule,),
    )


def _is_legal(table: Battlefield) -> bool:
    on_table = all(table.area.contains(piece.outline) for piece in table.terrain)
    return on_table and not any(finding.level is Level.ERROR for finding in check_table(table))


def _is_plain(position: Position, fact: str) -> bool:
    ruling, right = examine(position).ruling, right_value(position, fact)
    assert isinstance(ruling, SightRuling | VolleyRuling | MarchOutRuling)
    misjudged = (replace(position, table=table) for table in _misjudged(position))
    return not ruling.close_call and all(right_value(other, fact) == right for other in misjudged)


def _misjudged(position: Position) -> Iterator[Battlefield]:
    """The table as someone might see it who did not measure."""
    table = position.table
    regiment = table.regiment(position.regiment)
    if position.topic is Topic.MARCH_OUT:
        for sign in (-1, 1):
            side = table.stand_mm.infantry[0] * (1 - sign * _STAND_BY_EYE)
            resized = replace(table, stand_mm=StandSizes(infantry=(side, side)))
            yield resized.put(regiment.with_values(march=regiment.profile.march + sign * _BY_EYE / 2))
        return
    for other in (regiment, table.regiment(position.target)):
        if other.at:
            x, y = other.at
            for at in ((x - _BY_EYE, y), (x + _BY_EYE, y), (x, y - _BY_EYE), (x, y + _BY_EYE)):
                yield table.put(replace(other, at=at))


def _shots(position: Position, place: int) -> tuple[FactValue, ...] | None:
    """Totals in order, with the right one in this place. The rest come of forgetting or misusing a rule."""
    ruling = examine(position).ruling
    assert isinstance(ruling, VolleyRuling)
    right, stands, barrage = ruling.shots, len(ruling.stands), ruling.fire.barrage
    rates = (
        barrage,
        barrage + 1,
        (barrage + 1) // 2,
        barrage // 2 + 1,
        barrage // 2,
        barrage + 2,
        2 * barrage,
    )
    counts = (stands, *range(stands - 1, -1, -1))
    totals = list(dict.fromkeys(count * rate for count in counts for rate in rates))
    fewer = [total for total in totals if total < right][:place]
    more = [total for total in totals if total > right][: _CHOICES - 1 - place]
    offered = (*sorted(fewer), right, *sorted(more))
    return offered if len(offered) == _CHOICES else None
