title: {en: Just arrived, ja: 入ったばかり}
chapter: leaving
rules: [G5]
text:
  en: >-
    Moving in is a commitment: the regiment stays until the round is over. It is round 2, and the Guard
    occupied the tower earlier in this round.
  ja: いったん占拠したら、そのラウンドが終わるまでは中にとどまります。今は第2ラウンドで、守備隊はこのラウンドに塔を占拠しました。
task:
  en: There is room on every side. Can the Guard get out now?
  ja: 周りはすべて空いています。守備隊は今すぐ出られるでしょうか？
hint:
  en: Room is not the problem. When did it go in?
  ja: 場所の問題ではありません。占拠したのはいつでしょうか？
after:
  en: From round 3 it may leave as usual.
  ja: 第3ラウンドからは、通常どおり出られます。

ruling: march_out
regiment: guard
predict: outcome

table:
  table: [30, 26]
  round: 2
  terrain:
    - {id: tower, preset: tower, at: [15, 13], shape: {circle: 5},
       size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  regiments:
    - {id: guard, name: {en: Guard, ja: 守備隊}, side: red, type: infantry, stands: 3,
       garrison: tower, march: 5, occupied_round: 2}
