format: 1
name: {en: The siege, ja: 関所の包囲戦}
table: [48, 32]
round: 4
readings:
  on_hill: all_stands
  sees_over: either
  arc: regiment
  obstructing: by_size
  markers_block: false
  out_of_cover: wholly
  cover_when_inside: false
  halo: end_of_move
  march_out_reach: wholly
stand_mm: {infantry: [54, 54], cavalry: [66, 66], brute: [66, 66], chariot: [66, 132], monster: [110, 110]}
type_size: {infantry: 1, cavalry: 2, brute: 2, chariot: 2, monster: 3}
terrain:
  - id: toll-house
    preset: house
    at: [24, 18]
    facing: 0
    name: {en: Toll house, ja: 関所}
    size: 2
    keywords: [obstructing]
    garrison: {defense: 1, capacity: 4}
    shape: {rectangle: [5.5, 5.5]}
    colour: "#a8683f"
    pattern: roof
  - id: hill
    preset: hill
    at: [7, 6]
    facing: 335
    name: {en: Hill, ja: 丘}
    size: 2
    keywords: [elevated, obstructing]
    garrison: null
    shape:
      polygon: [[3.99, -0.13], [3.68, 0.55], [3.17, 1.11], [2.59, 1.57], [1.99, 1.97], [1.36, 2.35],
        [0.64, 2.7], [-0.2, 2.94], [-1.14, 3], [-2.06, 2.81], [-2.84, 2.4], [-3.41, 1.82], [-3.76, 1.18],
        [-3.94, 0.52], [-4, -0.13], [-3.94, -0.78], [-3.73, -1.43], [-3.31, -2.02], [-2.68, -2.51],
        [-1.9, -2.83], [-1.05, -2.98], [-0.2, -3], [0.63, -2.92], [1.47, -2.77], [2.29, -2.52], [3.06, -2.12],
        [3.67, -1.56], [4, -0.86]]
    colour: "#ab9a6a"
    pattern: contours
  - id: wood
    preset: forest
    at: [39, 27.5]
    facing: 15
    name: {en: Forest, ja: 森}
    size: 4
    keywords: [cover, traversable, hindering]
    garrison: null
    shape: {ellipse: [10, 6]}
    colour: "#3f7a45"
    pattern: trees
  - id: field
    preset: field
    at: [6, 27]
    facing: 0
    name: {en: Field, ja: 畑}
    size: 1
    keywords: [cover, traversable]
    garrison: null
    shape: {rectangle: [8, 6]}
    colour: "#b3a24c"
    pattern: furrows
  - id: wall
    preset: wall
    at: [39, 6]
    facing: 340
    name: {en: Wall, ja: 石垣}
    size: 1
    keywords: [cover, traversable, hindering]
    garrison: null
    shape: {rectangle: [8, 1]}
    colour: "#9a958c"
    pattern: bricks
regiments:
  - id: swordsmen
    name: {en: Swordsmen, ja: 剣士}
    side: red
    type: infantry
    class: medium
    stands: 4
    files: 2
    at: [24, 15.25]
    facing: 0
    march: 5
    clash: 2
    defense: 2
  - id: ogres
    name: {en: Ogres, ja: オーガ}
    side: red
    type: brute
    class: medium
    stands: 3
    files: 2
    at: [21.25, 18]
    facing: 90
    march: 6
    clash: 3
    defense: 3
  - id: knights
    name: {en: Knights, ja: 騎士}
    side: red
    type: cavalry
    class: heavy
    stands: 3
    files: 3
    at: [26.75, 17.999999999999996]
    facing: 270
    march: 8
    clash: 3
    defense: 3
  - id: archers
    name: {en: Archers, ja: 弓兵}
    side: red
    type: infantry
    class: light
    stands: 3
    files: 3
    at: [8, 7]
    facing: 60
    march: 5
    size: 2
    all_round: true
    barrage: 3
    range: 24
    clash: 1
    defense: 1
    broken: true
    locked: true
  - id: defenders
    name: {en: Defenders, ja: 守備隊}
    side: blue
    type: infantry
    class: medium
    stands: 4
    files: 3
    facing: 0
    garrison: toll-house
    occupied_round: 2
    march: 5
    barrage: 2
    range: 16
    clash: 2
    defense: 2
  - id: relief
    name: {en: Relief riders, ja: 救援の騎兵}
    side: blue
    type: cavalry
    class: medium
    stands: 2
    files: 2
    at: [17.5, 20.6]
    facing: 180
    march: 8
    clash: 2
    defense: 2
