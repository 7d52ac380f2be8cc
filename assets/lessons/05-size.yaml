title: {en: Size, ja: サイズ}
chapter: sight
rules: [R1, S2]
text:
  en: >-
    Regiments have a Size too: Infantry 1, Cavalry 2, Monsters 3. Something matters to a line only if it is
    at least as large as the stands at both ends.
  ja: 連隊にもサイズがあり、歩兵は1、騎兵は2、モンスターは3です。間にある物は、見る側と目標のどちらかがそれより大きければ、視線に影響しません。
task:
  en: Can the Archers see the Giant?
  ja: 弓兵から巨人は見えるでしょうか？
hint:
  en: Compare the hill's Size with the Giant's, not only with the Archers'.
  ja: 丘のサイズを、弓兵だけでなく巨人とも比べてみましょう。
after:
  en: The Giant stands taller than the hill, so each sees the other. Knights, at Size 2, would be hidden.
  ja: 巨人は丘より大きいので、互いに相手が見えます。サイズ2の騎士なら隠れていました。

ruling: sight
regiment: archers
target: giant
predict: visible

table:
  table: [30, 24]
  terrain:
    - {id: hill, preset: hill, at: [15, 11], shape: {ellipse: [13, 6]},
       size: 2, keywords: [elevated, obstructing]}
  regiments:
    - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 3,
       at: [15, 5]}
    - {id: giant, name: {en: Giant, ja: 巨人}, side: blue, type: monster, stands: 1,
       at: [15, 17], facing: 180}
