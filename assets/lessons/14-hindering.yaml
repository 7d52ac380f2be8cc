title: {en: Hindering, ja: ヒンダリング（妨げる）}
chapter: moving
rules: [P2, P5]
text:
  en: >-
    A charge earns Impact attacks and the Inspired bonus. If half the stands or more charge through
    Hindering terrain, Impact is lost. Medium and Heavy regiments lose Inspired too.
  ja: チャージすると、インパクトアタックとInspiredを得られます。ただし半数以上のスタンドがヒンダリングを通ると、インパクトアタックはなくなります。ミディアムとヘビーの連隊はInspiredも失います。
task:
  en: Drag the Knights to a place from which their charge keeps its Impact.
  ja: インパクトアタックを失わずにチャージできる位置へ、騎士をドラッグしましょう。
hint:
  en: Move them to the right. One stand of three may still cross the forest.
  ja: 右へずらしましょう。3スタンドのうち1スタンドなら、森を通ってもかまいません。
after:
  en: That makes a forest a good thing to stand behind when cavalry is near.
  ja: 敵の騎兵が近いときは、森の後ろにいると安全です。

ruling: charge
regiment: knights
target: spearmen
movable: [knights]
goal: {impact: true}
solution: {place: [{id: knights, at: [20, 7]}]}

table:
  table: [30, 24]
  terrain:
    - {id: forest, preset: forest, at: [9, 12], shape: {ellipse: [10, 6]},
       size: 4, keywords: [traversable, hindering, cover]}
  regiments:
    - {id: knights, name: {en: Knights, ja: 騎士}, side: red, type: cavalry, stands: 3,
       at: [11, 7], march: 9, class: heavy}
    - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: blue, type: infantry, stands: 3,
       at: [16, 18], facing: 180}
