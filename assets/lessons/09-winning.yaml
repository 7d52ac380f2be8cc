title: {en: Winning, ja: 勝利条件}
chapter: basics
rules: [O1]
text:
  en: >-
    Points win the game. From round 2, a zone scores for the side that seizes it, by having both more stands
    and more weight in it. A stand of a Light regiment weighs 0, and of a Medium or Heavy one 1.
  ja: 勝敗は得点で決まります。第2ラウンドから、ゾーン内のスタンド数と重みの両方で上回った側がそのゾーンを確保し、得点します。1スタンドの重みは、ライトの連隊なら0、ミディアムとヘビーなら1です。
task:
  en: Three Light stands of Red's Archers face two Medium stands of Blue's Raiders. Who seizes the zone?
  ja: 赤の弓兵（ライト）が3スタンド、青の襲撃隊（ミディアム）が2スタンド入っています。確保するのは？
hint:
  en: A side needs more of both.
  ja: 両方で上回る必要があります。
after:
  en: Red has more stands, and Blue more weight. Light troops cannot seize a zone alone, but they can spoil one.
  ja: スタンド数は赤、重みは青が上です。ライトの連隊だけでは確保できませんが、相手の確保は防げます。

ruling: seize
zone: objective
predict: holder

table:
  table: [30, 24]
  round: 2
  zones:
    - {id: objective, name: {en: Objective, ja: 目標ゾーン}, at: [15, 12], diameter: 9}
  regiments:
    - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, class: light, stands: 3, at: [15, 11]}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 2, at: [15, 14], facing: 180}
