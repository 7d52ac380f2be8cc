title: {en: Size, ja: サイズ}
chapter: sight
rules: [R1, S2]
text:
  en: >-
    Regiments have a Size too: Infantry 1, Cavalry 2, Monsters 3. A regiment sees over any regiment that is
    smaller than itself.
  ja: 連隊にもサイズがあり、歩兵は1、騎兵は2、モンスターは3です。間にいる連隊が自分より小さければ、その向こうが見えます。
task:
  en: The Riders are in the way. Can the Giant see the Raiders?
  ja: 間に騎馬隊がいます。巨人から襲撃隊は見えるでしょうか？
hint:
  en: Compare the Riders' Size with the Giant's.
  ja: 騎馬隊と巨人のサイズを比べてみましょう。
after:
  en: >-
    3 is more than 2. Players differ on whether the Raiders see the Giant too, and on seeing over a hill.
    Here both work unless you agree otherwise.
  ja: 3は2より大きいので見えます。襲撃隊からも見えるか、丘も見越せるかは解釈が分かれます。このツールの既定では、どちらも見えます。

ruling: sight
regiment: giant
target: raiders
predict: visible

table:
  table: [30, 24]
  regiments:
    - {id: giant, name: {en: Giant, ja: 巨人}, side: red, type: monster, stands: 1,
       at: [15, 7]}
    - {id: riders, name: {en: Riders, ja: 騎馬隊}, side: red, type: cavalry, stands: 4,
       at: [15, 13.5], files: 4}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3,
       at: [15, 19], facing: 180}
