title: {en: Taking a garrison, ja: 駐屯地を奪う}
chapter: fighting
rules: [G15]
text:
  en: >-
    Destroy the regiment inside while you touch the garrison, and you may move in at once, for no action.
    The usual limits on who may occupy still apply.
  ja: 駐屯地にコンタクトしたまま中の連隊を撃破すると、アクションを使わずに、ただちに占拠できます。ただし、占拠できる連隊の条件は通常どおりです。
task:
  en: The Ogres, who are Brutes, destroy the Guard. May they move in?
  ja: ブルートのオーガが守備隊を撃破しました。オーガは占拠できるでしょうか？
hint:
  en: Two stands would fit. But which type of regiment can occupy?
  ja: 2スタンドなら収まります。では、占拠できるのはどのタイプの連隊だったでしょうか？
after:
  en: A victor that can't or won't move in gets a free reform instead.
  ja: 占拠できない場合や、しない場合は、代わりにフリーアクションでリフォームできます。

ruling: victory
regiment: ogres
target: guard
predict: occupies

table:
  table: [30, 24]
  terrain:
    - {id: house, preset: house, at: [15, 14], shape: {rectangle: [4, 4]},
       size: 2, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  regiments:
    - {id: guard, name: {en: Guard, ja: 守備隊}, side: blue, type: infantry, stands: 2,
       garrison: house, facing: 180}
    - {id: ogres, name: {en: Ogres, ja: オーガ}, side: red, type: brute, stands: 2,
       at: [15, 12]}
