title: {en: Volleys from a garrison, ja: 駐屯地からのボレー}
chapter: garrisons
rules: [V5]
text:
  en: >-
    A garrison shoots in any direction, and measures its range from any point of the building. There are no
    ranks inside, so every stand shoots.
  ja: 駐屯地からはどの方向にも撃てて、射程は建物のどの位置から測ってもかまいません。中では隊形を組まないので、すべてのスタンドが射撃します。
task:
  en: Four stands with Barrage 2 hold the tower. How many shots at the Raiders?
  ja: 4スタンド（Barrage 2）が塔にいます。襲撃隊への射撃数はいくつでしょうか？
hint:
  en: The Raiders are in range, but not within half of it. Count all four stands.
  ja: 襲撃隊は射程内ですが、射程の半分よりは遠くにいます。4スタンドすべてを数えましょう。
after:
  en: >-
    Some special rules, such as Arcing Fire, don't work from a garrison. Check yours before you move in.
  ja: Arcing Fireなど、駐屯地では使えないスペシャルルールもあります。占拠する前に確かめましょう。

ruling: volley
regiment: archers
target: raiders
predict: shots
choices: [0, 6, 8, 12]

table:
  table: [30, 24]
  terrain:
    - {id: tower, preset: tower, at: [8, 14], shape: {circle: 5},
       size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  regiments:
    - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 4,
       garrison: tower, barrage: 2, range: 16}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3,
       at: [22, 9], facing: 290}
