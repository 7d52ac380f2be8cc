from conquest import api
from tests.attacks import facing_off


def test_a_phone_teaches_a_rule_and_gives_a_bonus(share):
    host = share(facing_off(mine={"rules": ["Grim Past"]}))
    phone = host.phone()
    for name in ("Grim Past", "Bonus for this round"):
        assert phone.press("teach.attacks", actor="ours", rule=[None, name]).status == 200
    ruling = api.clash(host.work.table, "ours", "foe")
    assert (ruling.attacks, ruling.not_applied) == (24, ())
    # What an opponent teaches is for this table, and is not kept on the host's computer.
    assert not api.Answers.load().rules
    assert phone.press("teach.attacks", actor="ours", rule=[3, "Grim Past"]).status != 200
