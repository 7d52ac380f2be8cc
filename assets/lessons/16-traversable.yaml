title: {en: Traversable, ja: トラバーサブル（通行可能）}
chapter: sight
rules: [S1, T2]
text:
  en: >-
    Regiments walk through Traversable terrain rather than on top of it. The Archers stand in a Size 4
    forest, behind their own Spearmen.
  ja: トラバーサブルのテレインでは、連隊は上に乗るのではなく、中を通ります。弓兵はサイズ4の森の中にいて、前には味方の槍兵がいます。
task:
  en: Can the Archers see the Raiders?
  ja: 弓兵から襲撃隊は見えるでしょうか？
hint:
  en: They stand among the trees, not in the treetops. What is their Size?
  ja: 弓兵がいるのは木々の間で、木の上ではありません。サイズはいくつでしょうか？
after:
  en: >-
    In Traversable terrain a regiment keeps its own Size. That is why no piece may be both Traversable and
    Elevated.
  ja: トラバーサブルの中では、連隊は本来のサイズのままです。そのため、1つのテレインにトラバーサブルとエレベートの両方は付けられません。

ruling: sight
regiment: archers
target: raiders
predict: visible

table:
  table: [30, 24]
  terrain:
    - {id: forest, preset: forest, at: [15, 4.5], shape: {ellipse: [12, 7]},
       size: 4, keywords: [traversable, hindering, cover]}
  regiments:
    - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 3,
       at: [15, 6]}
    - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: red, type: infantry, stands: 4,
       at: [15, 13], files: 4}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3,
       at: [15, 19], facing: 180}
