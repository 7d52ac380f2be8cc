"""Writes the docs' rules pages from the window's reference: `python -m tests.rules_page`."""

from itertools import groupby
from pathlib import Path

from conquest.i18n.catalogue import say
from conquest.model import READINGS, Message, Name
from conquest.teaching.reference import reference
from conquest.terms import reading_name, reading_value

FOLDER = Path(__file__).parents[1] / "docs" / "reference"
PAGES = {"en": FOLDER / "rules.md", "ja": FOLDER / "rules-ja.md"}
# By the letters of the rules' numbers.
CHAPTERS = {
    "MR": Name("Measuring and regiments", "計測と連隊"),
    "TS": Name("Terrain and Size", "テレインとサイズ"),
    "L": Name("Line of sight", "視線"),
    "V": Name("Volley", "ボレー"),
    "P": Name("Moving and charging", "移動とチャージ"),
    "G": Name("Garrisons", "駐屯地"),
    "X": Name("Special rules", "スペシャルルール"),
    "F": Name("Attacks", "攻撃"),
    "N": Name("The round", "ラウンド"),
    "O": Name("Objectives", "目標ゾーン・マーカー"),
    "A": Name("Agreeing a table", "戦場の合意"),
}
SOURCES = {
    "page": Name("page", "wiki"),
    "core": Name("core", "コア"),
    "one": Name("one", "単一"),
    "ours": Name("ours", "独自"),
}
OPENING = Name(
    """# The rules that the sandbox applies

Every ruling cites these numbers, which are this project's and not the rulebook's. F2 shows the same rules in
the window, with diagrams. [日本語](rules-ja.md)

**Nothing here has been compared with the official book.** The stand sizes in R1 and the tournament limits in
A3 are the least certain. Where your book differs, follow the book. Spells, duels, characters' cards and
faction rules are left out. [Where the rules are silent](choices.md) has the finer points.

| source | meaning |""",
    """# 適用しているルール

判定が引用する番号は、このプロジェクト独自のものです。ウィンドウではF2キーで、同じ内容を図付きで読めます。

**公式ルールブックとは照合していません。** 特にR1のスタンドの寸法とA3の大会の制限は不確かです。
お手元のルールブックと違う場合は、そちらに従ってください。
呪文、デュエル、キャラクターのカード、勢力のルールは扱いません。

| 出典 | 意味 |""",
)
READINGS_OPENING = Name(
    """## Readings

Players disagree on these points. Choose before the game, and the choice is saved with the table.

| reading | rule | default | other |""",
    """## ルールの解釈

プレイヤーによって解釈が分かれる点です。対戦前に選ぶと、戦場と一緒に保存されます。

| 解釈 | ルール | 既定 | もう一方 |""",
)
COLUMNS = Name("| rule | says | source |", "| ルール | 内容 | 出典 |")


def page(language):
    def row(*cells):
        return "| " + " | ".join(say(cell, language) for cell in cells) + " |"

    def choice(name, value):
        return f"`{str(value).lower()}`: {say(reading_value(name, value), language)}"

    lines = ["<!-- Written by `python -m tests.rules_page`, from assets/reference.yaml. -->", ""]
    lines += [OPENING.of(language), "|---|---|"]
    lines += [row(word, Message(f"reference.source.{source}")) for source, word in SOURCES.items()]
    lines += ["", READINGS_OPENING.of(language), "|---|---|---|---|"]
    for name, reading in READINGS.items():
        label = f"{say(reading_name(name), language)} (`{name}`)"
        lines.append(row(label, reading.rule, *(choice(name, value) for value in reading.values)))
    for letters, entries in groupby(reference().values(), chapter_of):
        lines += ["", f"## {CHAPTERS[letters].of(language)}", "", COLUMNS.of(language), "|---|---|---|"]
        for entry in entries:
            also = (f"{part.of(language)}: {SOURCES[source].of(language)}" for source, part in entry.also)
            sources = "; ".join((SOURCES[entry.source].of(language), *also))
            lines.append(row(f"**{entry.id}** {entry.title.of(language)}", entry.text, sources))
    return "\n".join(lines) + "\n"


def chapter_of(entry):
    return next(letters for letters in CHAPTERS if entry.id[0] in letters)


if __name__ == "__main__":
    for language, path in PAGES.items():
        path.write_text(page(language), "utf-8")
