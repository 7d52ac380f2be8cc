title: {en: Getting out Broken, ja: ブロークンで出る}
chapter: leaving
rules: [G8]
text:
  en: >-
    If the regiment fits nowhere within its March, and only then, it may reach up to twice as far. It pays
    for that by becoming Broken.
  ja: マーチの範囲内のどこにも置けない場合に限り、その2倍の範囲まで使えます。その代わり、連隊はブロークンになります。
task:
  en: Find the Guard a way out of the tower, whatever it costs.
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
