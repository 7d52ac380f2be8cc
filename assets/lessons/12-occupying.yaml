title: {en: Occupying, ja: 占拠}
chapter: basics
rules: [G1, G3, G4]
text:
  en: >-
    Infantry occupies an empty garrison by marching until it touches. It must have no more stands than the
    garrison's Capacity. This house holds 2, and the tower 4.
  ja: 歩兵は、空いている駐屯地にコンタクト（接触）するまでマーチすると、そこを占拠します。ただし、スタンド数がキャパシティ以下でなければなりません。キャパシティは、この家屋が2、塔が4です。
task:
  en: Drag the Guard until it touches a garrison that it can occupy.
  ja: 守備隊をドラッグして、占拠できる駐屯地にコンタクトするところまでマーチさせましょう。
hint:
  en: >-
    The Guard has three stands, so the house is too small. Head for the tower, and stop as soon as the front
    edge touches.
  ja: 守備隊は3スタンドなので、家屋には入れません。塔へ向かい、前端がコンタクトしたところで止めましょう。
after:
  en: Its activation ends at once. While inside, it adds the garrison's Defense to its own.
  ja: 占拠すると、アクティベートはただちに終わります。中にいる間は、駐屯地の防御力をディフェンスに足します。

ruling: move
regiment: guard
goal: {occupies: true}
solution: {steps: [wheel: 20, forward: 3.78]}

table:
  table: [30, 24]
  terrain:
    - {id: house, preset: house, at: [9.2, 14], shape: {rectangle: [4, 4]},
       size: 2, keywords: [obstructing], garrison: {defense: 1, capacity: 2}}
    - {id: tower, preset: tower, at: [19.5, 15], shape: {circle: 5},
       size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  regiments:
    - {id: guard, name: {en: Guard, ja: 守備隊}, side: red, type: infantry, stands: 3,
       at: [15, 9], files: 2, march: 7, defense: 2}
