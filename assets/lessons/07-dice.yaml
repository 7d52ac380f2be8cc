title: {en: Dice and wounds, ja: ダイスとウンズ}
chapter: basics
rules: [F1, F3]
text:
  en: >-
    Low is good: a shot hits on the shooter's Volley value or less. The target then saves each hit on its
    Defense or its Evasion, whichever is higher. Each failed save is a wound.
  ja: 出目は小さいほど良く、射撃はボレーの値以下でヒットします。受ける側は、ディフェンスとイベイジョンの高いほう以下を出せばセーブです。セーブに失敗した数がウンズになります。
task:
  en: The Raiders have Defense 2 and Evasion 1. What is the highest die that saves?
  ja: 襲撃隊はディフェンス2、イベイジョン1です。セーブに成功する最大の出目は？
hint:
  en: The two are not added together.
  ja: 2つの値は足しません。
after:
  en: A 1 or a 2 saves. Each stand of the Raiders takes 4 wounds, and is then removed.
  ja: 1か2でセーブです。襲撃隊は、4ウンズごとに1スタンドを失います。

ruling: volley
regiment: archers
target: raiders
predict: saves_on
choices: [1, 2, 3, 4]

table:
  table: [30, 24]
  regiments:
    - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 3, at: [15, 6],
       barrage: 3, range: 24, volley: 3}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3, at: [15, 19], facing: 180,
       defense: 2, evasion: 1, wounds: 4}
