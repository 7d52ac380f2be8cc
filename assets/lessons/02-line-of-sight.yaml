title: {en: Line of sight, ja: 視線}
chapter: basics
rules: [L2, L3]
text:
  en: >-
    Lines of sight run from the middle of each front stand to the middle of each edge of the target's
    stands. Other regiments get in the way, even your own.
  ja: 視線は、最前列の各スタンドの前端中央から、目標のスタンドの各辺の中央へ引きます。間にいる連隊は、味方であっても視線を遮ります。
task:
  en: Move the Archers until they see the Raiders.
  ja: 襲撃隊が見える位置まで弓兵を動かしましょう。
hint:
  en: Slide them to one side. Only one stand has to see past the Spearmen.
  ja: 横へずらしてみましょう。槍兵の脇から1スタンドでも見えれば十分です。
after:
  en: One clear line gives the whole regiment line of sight. The lighter ground is all that it can see.
  ja: 通る線が1本あれば、連隊全体の視線が通ります。地面の明るい部分が、見えている範囲です。

ruling: sight
regiment: archers
target: raiders
movable: [archers]
goal: {visible: true}
solution: {place: [{id: archers, at: [24, 5]}]}

table:
  table: [30, 24]
  regiments:
    - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 3,
       at: [15, 5]}
    - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: red, type: infantry, stands: 4,
       at: [15, 12], files: 4}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3,
       at: [15, 19], facing: 180}
