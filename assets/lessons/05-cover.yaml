title: {en: Cover, ja: カバー（遮蔽）}
chapter: basics
rules: [V1, V3]
text:
  en: >-
    In a volley, each front stand in range fires as many shots as its Barrage. A line through Cover halves
    that stand's shots, rounding up.
  ja: ボレーでは、射程内にいる最前列の各スタンドが、Barrageの値だけ射撃します。射線がカバーを通るスタンドは、その数が半分（切り上げ）になります。
task:
  en: Three stands with Barrage 3 shoot through the forest. How many shots?
  ja: 3スタンド（Barrage 3）が森越しに撃ちます。射撃数はいくつでしょうか？
hint:
  en: Halve and round up for each stand first. Then add them together.
  ja: まずスタンドごとに半分にして切り上げ、そのあとで合計します。
after:
  en: Each stand's 3 becomes 2. Rounding stand by stand is kinder than halving the total.
  ja: 各スタンドの3が2になります。合計を半分にするのではなく、スタンドごとに切り上げるのがポイントです。

ruling: volley
regiment: archers
target: raiders
predict: shots
choices: [0, 5, 6, 9]

table:
  table: [30, 24]
  terrain:
    - {id: forest, preset: forest, at: [15, 12], shape: {ellipse: [13, 6]},
       size: 4, keywords: [traversable, hindering, cover]}
  regiments:
    - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 3,
       at: [15, 5], barrage: 3, range: 18, volley: 3}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3,
       at: [15, 19], facing: 180, wounds: 4, defense: 2, evasion: 0}
