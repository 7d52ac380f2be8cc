title: {en: Sight from a garrison, ja: 駐屯地からの視線}
chapter: garrisons
rules: [L5]
text:
  en: >-
    A regiment in a garrison has no front or back. It looks from any point of the building, and takes the
    building's Size.
  ja: 駐屯地にいる連隊には、前も後ろもありません。建物のどの位置からでも見ることができ、サイズは建物と同じになります。
task:
  en: The Archers face the other way, and the Knights stand in between. Can the Archers see the Scouts?
  ja: 斥候は弓兵の背後、しかも騎士の陰にいます。弓兵から斥候は見えるでしょうか？
hint:
  en: The tower is Size 3. How large are the Knights?
  ja: 塔はサイズ3です。騎士のサイズはいくつでしょうか？
after:
  en: >-
    It cuts both ways: the Archers are a Size 3 target as well.
  ja: その代わり、弓兵も狙われるときはサイズ3として扱われます。

ruling: sight
regiment: archers
target: scouts
predict: visible

table:
  table: [30, 24]
  terrain:
    - {id: tower, preset: tower, at: [15, 19], shape: {circle: 5},
       size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  regiments:
    - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 3,
       garrison: tower}
    - {id: knights, name: {en: Knights, ja: 騎士}, side: blue, type: cavalry, stands: 4,
       at: [15, 12], files: 4}
    - {id: scouts, name: {en: Scouts, ja: 斥候}, side: blue, type: infantry, stands: 2,
       at: [15, 5]}
