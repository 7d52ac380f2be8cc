title: {en: The front arc, ja: 正面アーク}
chapter: basics
rules: [R2, L1]
text:
  en: >-
    A regiment is a block of stands that all face one way. It sees only what lies in its front arc, between
    the two dashed lines. Distances are in inches, written ″.
  ja: 連隊は、同じ向きに並んだスタンドの集まりです。見えるのは、2本の破線に挟まれた正面アークの中だけです。距離の「″」はインチです。
task:
  en: >-
    Turn the Archers until they see the Knights. Drag the round handle in front of them, or press Q and E.
  ja: 騎士が見えるまで弓兵を回しましょう。正面の丸いハンドルをドラッグするか、Q / E キーを押します。
hint:
  en: The Knights are to the right. Each press of E turns the Archers 15° that way.
  ja: 騎士は右手にいます。E キーを1回押すと、弓兵が右へ15°回ります。
after:
  en: >-
    A corner of one stand in the arc is enough. The panel on the right always gives the ruling and its
    reasons.
  ja: スタンドの角が少しでもアークに入れば十分です。判定とその理由は、いつも右のパネルに出ます。

ruling: sight
regiment: archers
target: knights
movable: [archers]
goal: {visible: true}
solution: {place: [{id: archers, at: [10, 11], facing: 75}]}

table:
  table: [30, 24]
  regiments:
    - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 5,
       at: [9, 12], facing: -20}
    - {id: knights, name: {en: Knights, ja: 騎士}, side: blue, type: cavalry, stands: 3,
       at: [24, 12], facing: 270}
