"""One Japanese term for each thing, in everything that ships."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COUNT = r"(?:\d+|\{\w+\})"
# What is no longer written, an instance of it, and what to write instead.
RETIRED = [
    (rf"列数|横{COUNT}列", "横3列", "横3スタンド, 最前列のスタンド数"),
    (r"両方以上|触れる視線", "両方以上", "どちらかがそれより大きければ"),
    (rf"射撃は?(?:{COUNT}|何)回|何回射撃|\{{shots\}}回", "射撃12回", "射撃数12"),
    (
        r"テレイン[と、]目標(?!ゾーン|マーカー)|目標をすべて|Objectives, ja: 目標\}",
        "テレインと目標を",
        "目標ゾーン・マーカー",
    ),
    (r"駐屯地[の：]ディフェンス", "駐屯地：ディフェンス1", "防御力"),
    (r"(?<![直間隣])接(?:する|し)|(?<!コンタクト（)接触", "塔に接する", "コンタクト"),
    (r"隊列", "隊列", "隊形"),
    (r"駐屯(?!地)", "塔に駐屯", "占拠"),
    (r"(?<!電)卓", "実際の卓", "戦場, or テーブル for the real one"),
    (r"ラウンド ?(?:\d|\{(?:round|next)\})", "ラウンド2", "第2ラウンド"),
    (rf"スタンド[がを（]?{COUNT}[個つ]", "スタンド3個", "3スタンド"),
    (rf"{COUNT}インチ", "1インチ", "1″"),
    (r"獲得", "商船を獲得", "捕獲"),
    (r"海賊(?!船|のカードゲーム)", "青の海賊", "海賊船"),
    (r"もとづ", "もとづく", "基づく"),
    (r"個連隊", "敵2個連隊", "敵の連隊2個"),
    (r"\{gap\}の位置", "家屋から{gap}の位置で", "（間隔{gap}）, which also reads well at 0″"),
    (r"最後の一文", "最後の一文", "the point itself"),
]


def shipped_lines():
    """The reference's `words` are what people search for, so they may hold any term."""
    patterns = "assets/**/*.yaml", "terrain_presets/*.yaml", "docs/manual-ja/*.md", "docs/reference/*-ja.md"
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    return [
        (f"{path.name}:{number}", line)
        for path in paths
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if not line.lstrip().startswith("words:")
    ]


@pytest.mark.parametrize(("pattern", "instance", "instead"), RETIRED, ids=range(len(RETIRED)))
def test_a_retired_term_stays_out(pattern, instance, instead):
    lines = shipped_lines()
    assert re.search(pattern, instance) and any("駐屯地" in line for _, line in lines)
    assert [place for place, line in lines if re.search(pattern, line)] == [], f"Write {instead}"
