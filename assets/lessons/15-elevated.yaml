title: {en: Elevated, ja: エレベート（高さ）}
chapter: sight
rules: [S1]
text:
  en: >-
    A stand on Elevated terrain adds that terrain's Size to its own. These Archers are Size 1, and the
    Riders in front of them Size 2.
  ja: エレベートのテレインに乗ったスタンドは、自分のサイズにテレインのサイズを足します。この弓兵はサイズ1、その前の騎馬隊はサイズ2です。
task:
  en: This time, drag the hill. Put it where it lets the Archers see the Raiders.
  ja: 今度は丘をドラッグします。弓兵から襲撃隊が見えるようになる場所へ置きましょう。
hint:
  en: 1 + 2 is more than 2. Who needs to be taller?
  ja: 1＋2なら、2より大きくなります。高くしたいのは誰でしょうか？
after:
  en: It works at either end of the line. Whoever stands on a hill sees more, and is seen by more.
  ja: 見る側と目標のどちらを高くしても視線は通ります。丘の上はよく見える分、よく見られる場所でもあります。

ruling: sight
regiment: archers
target: raiders
movable: [hill]
goal: {visible: true}
solution: {place: [{id: hill, at: [21, 4]}]}

table:
  table: [30, 24]
  terrain:
    - {id: hill, preset: hill, at: [6, 8], shape: {ellipse: [10, 6]},
       size: 2, keywords: [elevated, obstructing]}
  regiments:
    - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 3,
       at: [21, 5]}
    - {id: riders, name: {en: Riders, ja: 騎馬隊}, side: red, type: cavalry, stands: 4,
       at: [21, 12.5], files: 4}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3,
       at: [21, 19], facing: 180}
