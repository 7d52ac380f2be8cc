import random
from dataclasses import replace

import pytest

from conquest.api import line_of_sight, load, volley
from conquest.geometry.shapes import Circle
from conquest.i18n.catalogue import say
from conquest.paths import ASSETS
from conquest.play.asking import Choice, asking
from conquest.play.dispute import Dispute
from conquest.rulings.disputes import rules
from conquest.rulings.disputes.settling import Settling
from tests.rulings.disputes.jiggling import shooting
from tests.tables import table


def choices(shown):
    rows = (row for row in (*shown.head, *shown.body, *shown.findings) if isinstance(row, tuple))
    return {one.id: one for row in rows for one in row if isinstance(one, Choice)}


def after(*taps, field=None):
    field, dispute = field or table(), Dispute()
    for tap in taps:
        dispute = (
            dispute.typing(*tap) if isinstance(tap, tuple) else choices(asking(field, dispute))[tap].then
        )
    return asking(field, dispute)


INFANTRY = "viewer.type.infantry", "target.type.infantry"
BOWS = *INFANTRY, "dispute.volley", ("viewer.barrage", "３"), ("viewer.range", "24")


@pytest.mark.parametrize(
    ("taps", "verdict"),
    [
        ((*INFANTRY, "between.preset.forest"), True),
        ((*INFANTRY, "between.preset.hill", "answer.false"), False),
        ((*INFANTRY, "between.preset.hill", "answer.true"), True),
        (("viewer.type.infantry", "target.type.monster", "between.preset.hill"), True),
        (("viewer.in.preset.tower", "target.type.cavalry", "between.type.cavalry"), True),
        ((*INFANTRY, "dispute.nothing", "presumed.InArc.red-infantry.blue-infantry.front"), False),
        ((*INFANTRY, "between.preset.hill", "presumed.On.red-infantry.hill", "answer.true"), True),
        ((*BOWS, "between.preset.forest", "answer.false"), 6),
        ((*BOWS, "dispute.nothing", "answer.true", "answer.true"), 12),
    ],
)
def test_usual_cases(taps, verdict):
    assert after(*taps).sketch.settling.verdict == verdict


def test_it_says_what_counts_and_why():
    report = after(*BOWS, "between.preset.forest", "dispute.add", "between.preset.hill").report
    assert say(report.summary, "en") == "What blocks: Hill. Cover: Forest."
    assert {reason.rule for reason in report.reasons} == {"L4", "V3"}


def test_it_admits_a_reading_and_follows_the_tables():
    taps = "viewer.type.infantry", "target.type.monster", "between.preset.hill"
    assert any(section.notes for section in after(*taps).report.sections)
    assert after(*taps, field=table(sees_over="viewer")).sketch.settling.check.kind == "line"


def test_a_mistyped_value_is_named_and_can_be_typed_again():
    shown = after(*BOWS, ("viewer.range", "far"))
    assert shown.report is None and "far" in say(shown.body[0].text, "en")


def test_any_run_of_taps_leads_somewhere_in_both_languages():
    rng, ford = random.Random(1), load(ASSETS / "examples" / "ford-at-dawn.yaml")
    for _ in range(12):
        dispute = Dispute()
        for _ in range(25):
            shown = asking(ford, dispute)
            offered = [one for id_, one in choices(shown).items() if id_[8:] not in ("again", "other_target")]
            assert all(say(one.label, code) for one in offered for code in ("en", "ja"))
            dispute = rng.choice(offered).then.typing("viewer.barrage", "2").typing("viewer.range", "20")
            dispute = replace(dispute, answers=rng.choices([True, False], k=rng.randint(0, 5)))


@pytest.mark.parametrize("seed", range(40))
def test_with_no_position_truthful_players_reach_the_true_verdict(seed):
    """Nothing is read from where things stand. A player denies each presumption that is false."""
    field = shooting(rng := random.Random(seed))
    # With no position, nobody is taken to stand on a garrison.
    field = field.put(*(replace(one, shape=Circle(0.5)) for one in field.garrisons))
    a, b = field.regiment("a"), field.regiment("b")
    is_volley = rng.random() < 0.5

    def decide(facts):
        return rules.shots(facts, field, a, b, True) if is_volley else rules.sees(facts, field, a, b)

    settling = Settling(decide, None)
    while True:
        false = next((one for one in settling.findings if one.holds != one.check.holds_on(field)), None)
        if false:
            given = sum(not one.is_presumed for one in settling.findings[: settling.findings.index(false)])
            settling = Settling(decide, None, settling.answers[:given], (*settling.denied, false.check.topic))
        elif settling.check:
            settling = settling.answer(settling.check.holds_on(field))
        else:
            break
    true = volley(field, "a", "b", aim=True) if is_volley else line_of_sight(field, "a", "b")
    assert settling.verdict == true.verdict
