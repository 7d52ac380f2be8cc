from conquest.i18n.catalogue import say
from korsar.words import log_line
from tests.korsar.test_rules import game, play


def test_the_log_names_a_pirates_colour_and_only_pirates_attack():
    state = play(game("m4 A r1", "b4 r1"), "m4 b4 A")
    attack, defence = (log_line(state, entry) for entry in state.log[1:3])
    assert say(attack, "ja") == "プレイヤー2が1番の商船（金貨4）を青の海賊船4で攻撃しました。"
    assert "plays a ▲4 pirate on" in say(attack, "en")
    assert "攻撃" not in say(defence, "ja") and "提督" in say(defence, "ja")
