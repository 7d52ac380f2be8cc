title: {en: Fighting at a garrison, ja: 駐屯地でのクラッシュ}
chapter: fighting
rules: [G13, G14]
text:
  en: >-
    Buildings come in all shapes, so it doesn't matter which stands really touch. An attacker fights with
    its whole front rank, and the rest support. Inside, every stand fights back.
  ja: 駐屯地では、実際にどのスタンドがコンタクト（接触）しているかは問いません。攻める側は最前列全体で戦い、残りはサポートします。中の連隊は、すべてのスタンドで戦います。
task:
  en: How many of the Spearmen's five stands count as in contact?
  ja: 槍兵の5スタンドのうち、コンタクトしているものとして扱うのは何スタンドでしょうか？
hint:
  en: Only one really touches the round wall. Count the front rank.
  ja: 丸い壁に実際に触れているのは1スタンドだけですが、数えるのは最前列です。
after:
  en: >-
    An attacker that also touches another enemy regiment must fight that one instead. Each defender picks
    any enemy at the walls.
  ja: 別の敵連隊にもコンタクトしていれば、そちらを攻撃します。中の各スタンドは、攻めてきた敵から相手を選べます。

ruling: fight
regiment: spearmen
target: guard
predict: in_contact
choices: [1, 3, 4, 5]

table:
  table: [30, 24]
  terrain:
    - {id: tower, preset: tower, at: [15, 15], shape: {circle: 5},
       size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  regiments:
    - {id: guard, name: {en: Guard, ja: 守備隊}, side: blue, type: infantry, stands: 4,
       garrison: tower, facing: 180, wounds: 4, defense: 2, evasion: 0, resolve: 3}
    - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: red, type: infantry, stands: 5,
       at: [15, 12.5], clash: 3, attacks: 4}
