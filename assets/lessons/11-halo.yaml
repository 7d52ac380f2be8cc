title: {en: The halo, ja: 駐屯地の1″圏}
chapter: basics
rules: [G2]
text:
  en: >-
    A garrison is a building that infantry can hold. Regiments that aren't going in or attacking it must
    stay 1″ away, outside the hatched halo, even in passing.
  ja: 駐屯地は、歩兵が立てこもれる建物です。占拠や攻撃をしない連隊は、通り過ぎるだけでも、周囲1″（斜線で示す「1″圏」）には入れません。
task:
  en: March the Knights past the halo, so that a stand ends on the objective.
  ja: 1″圏をよけて騎士をマーチさせ、目標ゾーンにスタンドを入れましょう。
hint:
  en: >-
    Straight ahead misses the tower, but not its halo. Aim to the left of the objective: one corner on it is
    enough.
  ja: まっすぐ進むと、塔には当たりませんが1″圏にかかります。目標ゾーンの左脇を狙いましょう。角が入れば十分です。
after:
  en: Exactly 1″ away is outside the halo.
  ja: ちょうど1″離れていれば、1″圏の外です。

ruling: move
regiment: knights
goal: {reach: objective}
solution: {steps: [wheel: -12, forward: 7.5]}

table:
  table: [30, 24]
  terrain:
    - {id: tower, preset: tower, at: [19.6, 11.8], shape: {circle: 5},
       size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  zones:
    - {id: objective, name: {en: Objective, ja: 目標ゾーン}, at: [14, 16.5], diameter: 4}
  regiments:
    - {id: knights, name: {en: Knights, ja: 騎士}, side: red, type: cavalry, stands: 2,
       at: [14, 7], march: 9}
