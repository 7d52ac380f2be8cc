title: {en: No way out, ja: 出られないとき}
chapter: leaving
rules: [G9]
text:
  en: >-
    Even to get out Broken, and so unable to charge, a regiment must touch the garrison and be 1″ from every
    enemy. A stand is 2.6″ square. Drag from the tower to an enemy to measure the gap.
  ja: ブロークン（チャージ不可）で出る場合でも、駐屯地にコンタクトし、どの敵からも1″離れる必要があります。スタンドは2.6″角です。塔から敵へドラッグすると、間隔を測れます。
task:
  en: Can the Guard get out?
  ja: 守備隊は外へ出られるでしょうか？
hint:
  en: There is plenty of room outside the ring of enemies. But could one stand touch the tower?
  ja: 包囲の外には十分な広さがあります。でも、塔にコンタクトするスタンドを置けるでしょうか？
after:
  en: >-
    A stand needs 2.6″ and 1″ more, and the gap is 3″. Every side fails, like the try on the table. Leave
    while one is still open.
  ja: スタンドの2.6″に加えて1″必要ですが、間隔は3″です。駐屯地を囲まれると、中の連隊は出られなくなります。

ruling: march_out
regiment: guard
predict: outcome

table:
  table: [30, 26]
  terrain:
    - {id: tower, preset: tower, at: [15, 13], shape: {circle: 5},
       size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  regiments:
    - {id: guard, name: {en: Guard, ja: 守備隊}, side: red, type: infantry, stands: 3,
       garrison: tower, march: 5}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3,
       at: [15, 18.5], facing: 180}
    - {id: axemen, name: {en: Axemen, ja: 斧兵}, side: blue, type: infantry, stands: 3,
       at: [15, 7.5]}
    - {id: pikemen, name: {en: Pikemen, ja: 長槍兵}, side: blue, type: infantry, stands: 3,
       at: [9.5, 13], facing: 90}
    - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: blue, type: infantry, stands: 3,
       at: [20.5, 13], facing: 270}
