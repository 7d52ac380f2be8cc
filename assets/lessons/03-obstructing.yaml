title: {en: Obstructing, ja: オブストラクティング（妨害）}
chapter: basics
rules: [T1, L4]
text:
  en: >-
    Terrain has a Size from 0 to 4, and keywords that say what it does. Only Obstructing terrain blocks
    sight. A hill is Obstructing, and a forest is not.
  ja: テレインには0～4のサイズと、効果を表すキーワードがあります。視線を遮るのはオブストラクティングだけです。丘はこれを持ちますが、森は持ちません。
task:
  en: The hill hides the Knights. Move the Archers until they see them through the forest.
  ja: 騎士は丘に隠れています。森越しに騎士が見える位置まで、弓兵を動かしましょう。
hint:
  en: Drag them to the right, until the forest is between the two regiments.
  ja: 右へドラッグして、2つの連隊の間に森が来るようにしましょう。
after:
  en: A forest hides nobody. And a hill doesn't block a line if either end of it is on that hill.
  ja: 森は視線を遮りません。また、見る側か目標のどちらかが丘の上にいれば、その丘は視線を遮りません。

ruling: sight
regiment: archers
target: knights
movable: [archers]
goal: {visible: true, through: forest}
solution: {place: [{id: archers, at: [24, 5], facing: 340}]}

table:
  table: [30, 24]
  terrain:
    - {id: hill, preset: hill, at: [10, 12], shape: {ellipse: [12, 6]},
       size: 2, keywords: [elevated, obstructing]}
    - {id: forest, preset: forest, at: [22, 12], shape: {ellipse: [10, 6]},
       size: 4, keywords: [traversable, hindering, cover]}
  regiments:
    - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 3,
       at: [8, 5]}
    - {id: knights, name: {en: Knights, ja: 騎士}, side: blue, type: cavalry, stands: 3,
       at: [12, 19], facing: 180}
