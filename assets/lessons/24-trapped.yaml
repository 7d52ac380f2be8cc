title: {en: No way out, ja: 出られないとき}
chapter: leaving
rules: [G9]
text:
  en: >-
    Even at twice its March, a regiment needs a place that touches the garrison and is 1″ from every enemy.
    The rings show March and twice March.
  ja: マーチの2倍まで使う場合でも、駐屯地にコンタクトし、どの敵からも1″離れた場所が必要です。2つの円は、マーチとその2倍の範囲です。
task:
  en: Can the Guard get out?
  ja: 守備隊は外へ出られるでしょうか？
hint:
  en: There is plenty of room outside the ring of enemies. But could one stand touch the tower?
  ja: 包囲の外には十分な広さがあります。でも、塔にコンタクトするスタンドを置けるでしょうか？
after:
  en: A garrison is safe until it is surrounded. Leave while one side is still open.
  ja: 駐屯地を囲まれると、中の連隊は出られなくなります。どこかが空いているうちに出ましょう。

ruling: march_out
regiment: guard
predict: outcome

table:
  table: [30, 26]
  terrain:
    - {id: tower, preset: tower, at: [15, 13], shape: {circle: 5},
       size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  regiments:
    - {id: guard, name: {en: Guard, ja: 守備隊}, side: red, type: infantry, stands: 4,
       garrison: tower, march: 5}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3,
       at: [15, 18], facing: 180}
    - {id: axemen, name: {en: Axemen, ja: 斧兵}, side: blue, type: infantry, stands: 3,
       at: [15, 8]}
    - {id: pikemen, name: {en: Pikemen, ja: 長槍兵}, side: blue, type: infantry, stands: 3,
       at: [10, 13], facing: 90}
    - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: blue, type: infantry, stands: 3,
       at: [20, 13], facing: 270}
