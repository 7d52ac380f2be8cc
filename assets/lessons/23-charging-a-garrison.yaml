title: {en: Charging a garrison, ja: 駐屯地へのチャージ}
chapter: fighting
rules: [G12]
text:
  en: >-
    You can charge a garrison that the enemy holds, as if it were the regiment inside. The halo doesn't stop
    you. But horses do little against stone walls.
  ja: 敵が占拠している駐屯地には、中の連隊に対するのと同じようにチャージできます。このときは1″圏にも入れます。ただし、石の壁に馬の勢いは通じません。
task:
  en: The Knights charge over open ground. Do they get Impact attacks?
  ja: 騎士が平地を通って塔にチャージします。インパクトアタックはできるでしょうか？
hint:
  en: The ground doesn't matter here. The target does.
  ja: ここで問題になるのは地面ではなく、チャージする相手です。
after:
  en: There is never Impact against a garrison. The charger lines up to touch as much of it as it can.
  ja: 駐屯地にはインパクトアタックを行えません。チャージした連隊は、できるだけ広くコンタクトするように整列します。

ruling: charge
regiment: knights
target: guard
predict: impact

table:
  table: [30, 24]
  terrain:
    - {id: tower, preset: tower, at: [15, 17], shape: {circle: 5},
       size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  regiments:
    - {id: guard, name: {en: Guard, ja: 守備隊}, side: blue, type: infantry, stands: 4,
       garrison: tower, facing: 180, wounds: 4, defense: 2, evasion: 0, resolve: 3}
    - {id: knights, name: {en: Knights, ja: 騎士}, side: red, type: cavalry, stands: 3,
       at: [15, 6], march: 9, clash: 3, special_rules: [Impact (3)]}
