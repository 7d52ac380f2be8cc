title: {en: Perilous, ja: ペリラス（険悪）}
chapter: moving
rules: [P4]
text:
  en: >-
    Perilous terrain is worse: every 4, 5 or 6 is a wound. In both kinds of terrain, Cavalry and Chariots
    take two wounds instead of one.
  ja: ペリラスはさらに危険で、4以上が出るたびにウンズを受けます。どちらのテレインでも、騎兵とチャリオットは1ではなく2ウンズを受けます。
task:
  en: The Knights ride through the thorns. At worst, how many wounds do they take?
  ja: 騎士が茨の茂みを駆け抜けます。最悪の場合、何ウンズ受けるでしょうか？
hint:
  en: Three stands roll three dice, and the Knights are Cavalry.
  ja: 3スタンドでダイスは3個です。そして騎士は騎兵です。
after:
  en: On average they take three. The panel on the right gives the odds.
  ja: 平均では3ウンズです。確率は右のパネルに出ています。

ruling: move
regiment: knights
steps: [forward: 10]
predict: most_wounds
choices: [2, 3, 6, 12]

table:
  table: [30, 24]
  terrain:
    - {id: thorns, preset: thorns, at: [15, 11], shape: {ellipse: [11, 4]},
       size: 1, keywords: [traversable, hindering, perilous]}
  regiments:
    - {id: knights, name: {en: Knights, ja: 騎士}, side: red, type: cavalry, stands: 3,
       at: [15, 7], march: 10}
