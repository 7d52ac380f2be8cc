title: {en: Hindering, ja: ヒンダリング（妨げる）}
chapter: basics
rules: [P2, P5]
text:
  en: >-
    A charge reaches an enemy if March plus one die covers the gap. It earns Impact, some free attacks, and
    Inspired, +1 Clash. Taking half the stands through Hindering terrain loses Impact, and Inspired too
    unless the regiment is Light.
  ja: チャージはマーチ＋ダイス1個の距離まで届き、インパクト（追加の攻撃）とInspired（クラッシュ＋1）を得ます。半数以上がヒンダリングを通るとインパクトを失い、ライト以外はInspiredも失います。
task:
  en: Drag the Knights to where their charge clips the forest, but keeps its Impact.
  ja: 森をかすめてもインパクトが残る位置へ、騎士を動かしましょう。
hint:
  en: Move them to the right, until only one stand of the three crosses the forest.
  ja: 右へずらして、3スタンドのうち1スタンドだけが森を通るようにしましょう。
after:
  en: That makes a forest a good thing to stand behind when cavalry is near.
  ja: 敵の騎兵が近いときは、森の後ろにいると安全です。

ruling: charge
regiment: knights
target: spearmen
movable: [knights]
goal: {impact: true, through: forest}
solution: {place: [{id: knights, at: [16, 7]}]}

table:
  table: [30, 24]
  terrain:
    - {id: forest, preset: forest, at: [9, 12], shape: {ellipse: [10, 6]},
       size: 4, keywords: [traversable, hindering, cover]}
  regiments:
    - {id: knights, name: {en: Knights, ja: 騎士}, side: red, type: cavalry, stands: 3,
       at: [11, 7], march: 9, class: heavy, clash: 3, attacks: 4, special_rules: [Impact (3)]}
    - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: blue, type: infantry, stands: 3,
       at: [16, 18], facing: 180, wounds: 4, defense: 2, evasion: 0, resolve: 3}
