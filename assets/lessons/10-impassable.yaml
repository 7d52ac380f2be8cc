title: {en: Impassable, ja: イムパサブル（通行不可）}
chapter: moving
rules: [P1, P3]
text:
  en: >-
    A regiment marches straight ahead, up to its March in inches. To turn, it wheels on a front corner,
    which uses up some of that distance. No stand may cross Impassable terrain.
  ja: 連隊は、マーチの値（インチ）までまっすぐ前進します。向きを変えるには前の角を軸に旋回し、その分の距離も使います。イムパサブルのテレインは、どのスタンドも通れません。
task:
  en: Drag the Knights to the objective in one march, past the boulder.
  ja: 騎士をドラッグして、巨岩をよけながら1回のマーチで目標ゾーンに入れましょう。
hint:
  en: Straight ahead clips the boulder. Drag them forward and to the right.
  ja: まっすぐ進むと巨岩に当たります。右斜め前へドラッグしましょう。
after:
  en: The whole path counts, not only where the march ends.
  ja: 止まる場所だけでなく、途中の経路もすべて判定されます。

ruling: move
regiment: knights
goal: {reach: objective}
solution: {steps: [wheel: 25, forward: 6]}

table:
  table: [30, 24]
  terrain:
    - {id: boulder, preset: boulder, at: [10.3, 13.5], shape: {circle: 4},
       size: 4, keywords: [obstructing, impassable]}
  zones:
    - {id: objective, name: {en: Objective, ja: 目標ゾーン}, at: [18, 13.5], diameter: 5}
  regiments:
    - {id: knights, name: {en: Knights, ja: 騎士}, side: red, type: cavalry, stands: 2,
       at: [14, 7], march: 11}
