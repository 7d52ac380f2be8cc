title: {en: Getting out Broken, ja: ブロークンで出る}
chapter: leaving
rules: [G8, R8]
text:
  en: >-
    If the regiment fits nowhere within its March, it may reach twice as far, and becomes Broken. Until it
    rallies, a Broken regiment can't charge, is never Inspired and has no Resolve bonuses.
  ja: マーチ以内のどこにも置けない場合に限り、2倍の範囲まで使えますが、ブロークンになります。ブロークンの連隊は、ラリーするまでチャージできず、InspiredもResolveのボーナスも得られません。
task:
  en: Drag the Guard's ghost out of the tower, even though it will be Broken.
  ja: ブロークンになってもかまいません。半透明の守備隊をドラッグして、塔から出しましょう。
hint:
  en: Drag the ghost round to the alley, and line it up between the walls.
  ja: 半透明の連隊を路地の側へ回し、両側の壁の間に収めましょう。
after:
  en: >-
    You can't choose this. While a placement within March exists anywhere, in any formation, the longer
    reach is illegal.
  ja: これは自由に選べるものではありません。どんな隊形でも、マーチ以内に置ける場所が1つでもあれば、2倍の範囲は使えません。

ruling: march_out
regiment: guard
ghost: [20, 9]
goal: {legal: true}

table:
  table: [30, 24]
  terrain:
    - {id: tower, preset: tower, at: [15, 9], shape: {circle: 5},
       size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
    - {id: west, preset: structure, at: [7.8, 12], shape: {rectangle: [7, 20]},
       size: 2, keywords: [obstructing, impassable]}
    - {id: east, preset: structure, at: [22.2, 12], shape: {rectangle: [7, 20]},
       size: 2, keywords: [obstructing, impassable]}
    - {id: south, preset: structure, at: [15, 3.6], shape: {rectangle: [7.4, 3.2]},
       size: 2, keywords: [obstructing, impassable]}
  regiments:
    - {id: guard, name: {en: Guard, ja: 守備隊}, side: red, type: infantry, stands: 4,
       garrison: tower, files: 2, march: 4}
