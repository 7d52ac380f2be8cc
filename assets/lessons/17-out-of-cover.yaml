title: {en: Shooting out of Cover, ja: カバーの中から撃つ}
chapter: shooting
rules: [V2, V4]
text:
  en: >-
    A regiment that is wholly inside Cover shoots out of it at full strength. And a stand nearer than half
    its range gets one more shot.
  ja: カバーの中に完全に収まっている連隊は、ペナルティなしで外へ撃てます。また、カバーとは関係なく、目標までの距離が射程の半分未満のスタンドは、射撃数が1増えます。
task:
  en: Move the Archers wholly into the forest, to a place where they fire 12 shots.
  ja: 弓兵全体を森に入れて、射撃数が12になる位置を探しましょう。
hint:
  en: Go to the far half of the forest, and let no corner stick out behind.
  ja: 森の奥寄りまで進みます。後ろの角が森からはみ出さないようにしましょう。
after:
  en: >-
    Shots at them are still halved, unless the enemy comes into the same forest. Then neither side has
    Cover.
  ja: 弓兵を狙う射撃は半分のままです。ただし敵が同じ森に入ってくると、どちらもカバーを得られません。

ruling: volley
regiment: archers
target: raiders
movable: [archers]
goal: {shots: 12, reach: forest, through: forest}
solution: {place: [{id: archers, at: [15, 13]}]}

table:
  table: [30, 24]
  terrain:
    - {id: forest, preset: forest, at: [15, 11.5], shape: {ellipse: [14, 9]},
       size: 4, keywords: [traversable, hindering, cover]}
  regiments:
    - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 3,
       at: [15, 4], barrage: 3, range: 18, volley: 3}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3,
       at: [15, 20], facing: 180, wounds: 4, defense: 2, evasion: 0}
