title: {en: The round, ja: ラウンド}
chapter: basics
rules: [N4]
text:
  en: >-
    In each round the players take turns to activate one regiment, in an order that each chose in secret. An
    activation is two different actions, such as March and Volley. Only March, and Reform, which turns on the
    spot, may be taken twice.
  ja: 各ラウンドでは、あらかじめ秘密に決めた順番で、両軍が交互に連隊を1個ずつアクティベートします。その連隊は、マーチとボレーのように異なるアクションを2回行います。繰り返せるのは、マーチと、その場で向きを変えるリフォームだけです。
task:
  en: The Archers' first action was a volley. May their second be another?
  ja: 弓兵は1回目のアクションでボレーをしました。2回目もボレーにできますか？
hint:
  en: Which two actions may be repeated?
  ja: 繰り返せるアクションは、どの2つでしたか？
after:
  en: They could still March. Or they could have taken aim first, for a better volley.
  ja: マーチならまだできます。先にTake Aimをして、ボレーの命中を上げることもできました。

ruling: action
regiment: archers
action: volley
predict: allowed

table:
  table: [30, 24]
  game: {phase: actions, activation: {regiment: archers, actions: [volley]}}
  regiments:
    - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 3, at: [15, 6], barrage: 3, range: 24}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3, at: [15, 19], facing: 180}
