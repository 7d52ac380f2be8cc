title: {en: Impassable, ja: イムパサブル（通行不可）}
chapter: basics
rules: [P1, P3]
text:
  en: >-
    A regiment marches straight ahead, up to its March in inches. To turn, it wheels on a front corner,
    which uses up some of that distance. No stand may cross Impassable terrain.
  ja: 連隊は、マーチの値（インチ）までまっすぐ前進します。向きを変えるには前の角を軸に旋回し、その分の距離も使います。イムパサブルのテレインは、どのスタンドも通れません。
task:
  en: >-
    The boulder is in the way. Drag the Knights past it, so that one march ends with a stand in the dashed
    circle, an objective zone.
  ja: 巨岩が行く手をふさいでいます。騎士をドラッグして脇を抜け、1回のマーチで破線の円（目標ゾーン）にスタンドを入れましょう。
hint:
  en: Aim to the right of the objective, not at it. One corner on it is enough.
  ja: 目標ゾーンではなく、その右脇を狙いましょう。角が少し入れば十分です。
after:
  en: The whole path counts, not only where the march ends.
  ja: 止まる場所だけでなく、途中の経路もすべて判定されます。

ruling: move
regiment: knights
goal: {reach: objective}
solution: {steps: [wheel: 17, forward: 7.3]}

table:
  table: [30, 24]
  terrain:
    - {id: boulder, preset: boulder, at: [12, 13.5], shape: {circle: 4},
       size: 4, keywords: [obstructing, impassable]}
  zones:
    - {id: objective, name: {en: Objective, ja: 目標ゾーン}, at: [15.5, 17.5], diameter: 5}
  regiments:
    - {id: knights, name: {en: Knights, ja: 騎士}, side: red, type: cavalry, stands: 2,
       at: [15.5, 8], march: 9}
