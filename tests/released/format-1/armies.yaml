format: 1
name: {en: Bulwark, ja: 防塁}
table: [72, 48]
round: 1
scenario: bulwark
readings:
  on_hill: stand
  sees_over: either
  arc: regiment
  obstructing: by_size
  markers_block: true
  out_of_cover: wholly
  cover_when_inside: false
  halo: always
  march_out_reach: wholly
stand_mm: {infantry: [66, 66], cavalry: [66, 66], brute: [66, 66], chariot: [66, 132], monster: [110, 110]}
type_size: {infantry: 1, cavalry: 2, brute: 2, chariot: 2, monster: 3}
terrain:
  - id: hill
    preset: hill
    at: [14, 31]
    facing: 300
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
    twin: hill-2
  - id: hill-2
    preset: hill
    at: [58, 17]
    facing: 120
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
    twin: hill
  - id: ruins
    preset: ruins
    at: [43.5, 8]
    facing: 255
    name: {en: Ruins, ja: 廃墟}
    size: 2
    keywords: [cover, traversable, dangerous]
    garrison: null
    shape: {polygon: [[-3.5, -2.5], [3.5, -2.5], [3.5, 0.5], [1, 0.5], [1, 2.5], [-3.5, 2.5]]}
    colour: "#8d8276"
    pattern: rubble
    twin: ruins-2
  - id: ruins-2
    preset: ruins
    at: [28.5, 40]
    facing: 75
    name: {en: Ruins, ja: 廃墟}
    size: 2
    keywords: [cover, traversable, dangerous]
    garrison: null
    shape: {polygon: [[-3.5, -2.5], [3.5, -2.5], [3.5, 0.5], [1, 0.5], [1, 2.5], [-3.5, 2.5]]}
    colour: "#8d8276"
    pattern: rubble
    twin: ruins
  - id: tower
    preset: tower
    at: [56, 42]
    facing: 60
    name: {en: Tower, ja: 塔}
    size: 3
    keywords: [obstructing]
    garrison: {defense: 1, capacity: 4}
    shape: {circle: 5}
    colour: "#98543c"
    pattern: turret
    twin: tower-2
  - id: tower-2
    preset: tower
    at: [16, 6]
    facing: 240
    name: {en: Tower, ja: 塔}
    size: 3
    keywords: [obstructing]
    garrison: {defense: 1, capacity: 4}
    shape: {circle: 5}
    colour: "#98543c"
    pattern: turret
    twin: tower
  - id: structure
    preset: structure
    at: [44.5, 29]
    facing: 75
    name: {en: Structure, ja: 建造物}
    size: 2
    keywords: [obstructing, impassable]
    garrison: null
    shape: {rectangle: [8, 6]}
    colour: "#6f7785"
    pattern: roof
    twin: structure-2
  - id: structure-2
    preset: structure
    at: [27.5, 19]
    facing: 255
    name: {en: Structure, ja: 建造物}
    size: 2
    keywords: [obstructing, impassable]
    garrison: null
    shape: {rectangle: [8, 6]}
    colour: "#6f7785"
    pattern: roof
    twin: structure
zones:
  - {id: zone-1, name: {en: Zone 1, ja: ゾーン1}, at: [18, 24], diameter: 9}
  - {id: zone-2, name: {en: Zone 2, ja: ゾーン2}, at: [54, 24], diameter: 9}
markers:
  - {id: marker-1, name: {en: Marker 1, ja: マーカー1}, at: [18, 24], facing: 0}
  - {id: marker-2, name: {en: Marker 2, ja: マーカー2}, at: [54, 24], facing: 0}
  - {id: marker-3, name: {en: Marker 3, ja: マーカー3}, at: [36, 24], facing: 0}
tray:
  - id: town-pikes
    name: Town Pikes
    side: red
    type: infantry
    class: medium
    stands: 5
    files: 3
    facing: 0
    march: 5
    clash: 2
    defense: 2
  - id: fen-archers
    name: Fen Archers
    side: red
    type: infantry
    class: light
    stands: 3
    files: 3
    facing: 0
    march: 5
    barrage: 3
    range: 16
    clash: 1
    defense: 1
  - id: wagons-bolt-flame
    name: "Wagons (Bolt//Flame)"
    side: red
    class: medium
    stands: 2
    files: 2
    facing: 0
    march: 6
  - id: town-pikes-2
    name: Town Pikes
    side: red
    type: infantry
    class: medium
    stands: 3
    files: 3
    facing: 0
    march: 5
    clash: 2
    defense: 2
  - id: town-pikes-3
    name: Town Pikes
    side: blue
    class: medium
    stands: 5
    files: 3
    facing: 180
    march: 6
  - id: fen-archers-2
    name: Fen Archers
    side: blue
    type: cavalry
    class: medium
    stands: 3
    files: 3
    facing: 180
    march: 6
  - id: wagons-bolt-flame-2
    name: "Wagons (Bolt//Flame)"
    side: blue
    class: medium
    stands: 2
    files: 2
    facing: 180
    march: 6
  - id: town-pikes-4
    name: Town Pikes
    side: blue
    class: medium
    stands: 3
    files: 3
    facing: 180
    march: 6
