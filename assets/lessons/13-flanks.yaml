title: {en: "Front, flanks and rear", ja: 正面・側面・背面}
chapter: sight
rules: [R3]
text:
  en: >-
    Diagonals from a regiment's corners divide the ground into its front, two flanks and its rear. From a
    flank you see the enemy, and it doesn't see you.
  ja: 連隊の四隅から斜めに引いた線で、周囲は正面、左右の側面、背面に分かれます。側面に回れば、相手に見られずに相手を見られます。
task:
  en: >-
    Drag the Riders until their whole front rank is in a flank of the Spearmen, and turn them so that they
    see it.
  ja: 騎馬隊をドラッグして最前列全体を槍兵の側面に入れ、槍兵のほうへ向けましょう。
hint:
  en: Put them level with the Spearmen, well out to one side. Then turn them inward with Q or E.
  ja: 槍兵の真横に、少し離して置きます。そのあと Q / E キーで内側へ向けます。
after:
  en: A stand that lies across a diagonal is in both arcs.
  ja: 斜めの線をまたぐスタンドは、両方のアークにいることになります。

ruling: sight
regiment: riders
target: spearmen
arcs: true
movable: [riders]
goal: {arc: flank, visible: true}
solution: {place: [{id: riders, at: [24, 16], facing: 270}]}

table:
  table: [30, 24]
  regiments:
    - {id: riders, name: {en: Riders, ja: 騎馬隊}, side: red, type: cavalry, stands: 2,
       at: [16, 5]}
    - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: blue, type: infantry, stands: 6,
       at: [13, 14], facing: 180}
