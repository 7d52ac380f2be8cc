title: {en: Winning, ja: 勝利条件}
chapter: basics
rules: [O1]
text:
  en: >-
    Points win the game. From round 2, a zone scores for the side with both more stands and more weight in
    it. A Light stand weighs 0, a Medium or Heavy one 1.
  ja: 勝敗は得点で決まります。第2ラウンドから、ゾーン内のスタンド数と重みの両方で上回れば得点です。重みはライト0、ミディアムとヘビー1です。
task:
  en: Red has three Light stands here, and Blue two Medium. Who seizes the zone?
  ja: 赤はライト3、青はミディアム2スタンドです。確保するのは？
hint:
  en: A side needs more of both.
  ja: 両方で上回る必要があります。
after:
  en: Red has more stands, and Blue more weight. Light troops can only spoil a zone.
  ja: スタンド数は赤、重みは青が上です。ライトだけでは妨害しかできません。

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
