title: {en: Occupying, ja: 占拠}
chapter: garrisons
rules: [G1, G3, G4]
text:
  en: >-
    Infantry occupies an empty garrison by marching until it touches. It must have no more stands than the
    garrison's Capacity. This house holds 2, and the tower 4.
  ja: 歩兵は、空いている駐屯地に接するまでマーチすると、そこを占拠します。ただし、スタンド数がキャパシティ以下でなければなりません。この家屋は2、塔は4です。
task:
  en: March the Guard into a garrison.
  ja: 守備隊をマーチさせて、駐屯地を占拠しましょう。
hint:
  en: The Guard has three stands, so the house is too small. Drag it onto the tower.
  ja: 守備隊は3スタンドなので、家屋には入れません。塔までドラッグしましょう。
after:
  en: Its activation ends at once. While inside, it adds the garrison's Defense to its own.
  ja: 占拠すると、アクティベートはただちに終わります。中にいる間は、駐屯地の防御力をディフェンスに足します。

ruling: move
regiment: guard
goal: {occupies: true}
solution: {steps: [forward: 3.5]}

table:
  table: [30, 24]
  terrain:
    - {id: house, preset: house, at: [8.5, 14], shape: {rectangle: [4, 4]},
       size: 2, keywords: [obstructing], garrison: {defense: 1, capacity: 2}}
    - {id: tower, preset: tower, at: [19, 15], shape: {circle: 5},
       size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  regiments:
    - {id: guard, name: {en: Guard, ja: 守備隊}, side: red, type: infantry, stands: 3,
       at: [15.5, 9], march: 7, defense: 2}
