title: {en: Marching out, ja: 駐屯地から出る}
chapter: leaving
rules: [G6, G7, G10]
text:
  en: >-
    Leaving takes two March actions, and enemies at the walls can't prevent it. Set the regiment down
    touching the garrison, wholly within its March, and 1″ from every enemy.
  ja: 駐屯地から出るにはマーチアクションを2回使います。敵がコンタクトしていても出られます。連隊は駐屯地にコンタクトするように置き、全体をマーチの範囲内に収め、どの敵からも1″離します。
task:
  en: Drag the Guard's ghost round the tower, to a place where it may get out.
  ja: 半透明の守備隊を塔に沿ってドラッグし、置ける場所を見つけて外へ出しましょう。
hint:
  en: The hatched ground is too near an enemy. Try the side that faces away from both.
  ja: 敵の周りの斜線は、近すぎる範囲です。どちらの敵からも遠い側を試しましょう。
after:
  en: It then steps 1″ away from the garrison, or as far as it can, and its activation ends.
  ja: 配置したあとは駐屯地から1″（無理なら可能なところまで）離れ、アクティベートを終えます。

ruling: march_out
regiment: guard
ghost: [15, 20]
goal: {broken: false}

table:
  table: [30, 24]
  terrain:
    - {id: tower, preset: tower, at: [15, 12], shape: {circle: 5},
       size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  regiments:
    - {id: guard, name: {en: Guard, ja: 守備隊}, side: red, type: infantry, stands: 3,
       garrison: tower, march: 5}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3,
       at: [15, 18], facing: 180}
    - {id: ogres, name: {en: Ogres, ja: オーガ}, side: blue, type: brute, stands: 2,
       at: [17.5, 12], facing: 270}
