title: {en: Agreeing a table, ja: テレインの事前合意}
chapter: before
rules: [A1, A2]
text:
  en: >-
    Before the game, agree with your opponent what each piece is, with three keywords at most. Garrisons
    should be 4″ to 6″ across, 6″ apart, and off the objective zones.
  ja: ゲームの前に、各テレインの扱いを相手と決めます。キーワードは1つのテレインに3個までが目安です。駐屯地は直径4～6″にし、互いに6″以上離して、目標ゾーンには重ねません。
task:
  en: Move the house until nothing is wrong with this table.
  ja: この戦場の問題がなくなるように、家屋を動かしましょう。
hint:
  en: It must be off the objective, 6″ from the tower and 1″ from the Spearmen. Try the far right corner.
  ja: 目標ゾーンの外で、塔から6″、槍兵から1″以上離れた場所です。右奥の隅を試しましょう。
after:
  en: On your own table, Set up → Terrain → Check makes these checks.
  ja: 自分の戦場でも、「準備」→「テレイン」→「チェック」で同じチェックができます。

ruling: layout
movable: [house]
goal: {findings: 0}
solution: {place: [{id: house, at: [25, 19]}]}

table:
  table: [30, 24]
  terrain:
    - {id: tower, preset: tower, at: [6, 15], shape: {circle: 5},
       size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
    - {id: house, preset: house, at: [13.5, 12], shape: {rectangle: [4, 4]},
       size: 2, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  zones:
    - {id: objective, name: {en: Crossroads, ja: 十字路}, at: [17, 12], diameter: 8}
  regiments:
    - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: red, type: infantry, stands: 3,
       at: [14, 9.5]}
