format: 1
name: {en: Every key, ja: すべてのキー}
table: [60, 44.5]
round: 3
scenario: breakout
readings:
  on_hill: all_stands
  sees_over: viewer
  arc: line
  obstructing: always
  markers_block: false
  out_of_cover: stand
  cover_when_inside: true
  halo: end_of_move
  march_out_reach: nearest
stand_mm: {infantry: [54, 54], cavalry: [66, 66], brute: [66, 66], chariot: [66, 132], monster: [108, 108]}
type_size: {infantry: 1, cavalry: 2, brute: 2, chariot: 2, monster: 3}
terrain:
  - id: wood
    preset: forest
    at: [20, 24]
    facing: 15.125
    name: {en: Forest, ja: 森}
    size: 4
    keywords: [cover, traversable, hindering]
    garrison: null
    shape: {ellipse: [10, 6]}
    colour: "#3f7a45"
    pattern: trees
    locked: true
    twin: copse
  - id: copse
    preset: forest
    at: [40, 20.5]
    facing: 195.125
    name: {en: Forest, ja: 森}
    size: 3
    keywords: [cover, traversable, hindering]
    garrison: null
    shape: {ellipse: [10, 6]}
    colour: "#3f7a45"
    pattern: trees
    twin: wood
  - id: keep
    at: [50, 34]
    facing: 0
    name: Old keep
    size: 3
    keywords: [obstructing]
    garrison: {defense: 2, capacity: 5}
    shape: {circle: 5}
    colour: "#98543c"
    pattern: turret
  - id: "010"
    at: [8, 8]
    facing: 0
    size: 0
    keywords: [impassable]
    shape: {polygon: [[0, 0], [4, 0], [4, 4], [2, 1.5], [0, 4]]}
  - {id: wall, at: [30, 38], facing: 0, size: 1, keywords: [], shape: {rectangle: [8, 1]}}
zones:
  - {id: centre, name: 中央, at: [30, 22], diameter: 9, locked: true}
markers:
  - {id: shrine, name: Shrine, at: [30, 12], facing: 45, locked: true}
regiments:
  - id: archers
    name: 弓兵
    side: red
    type: infantry
    class: light
    stands: 5
    files: 4
    at: [20, 10]
    facing: 0.5
    march: 5.5
    size: 2
    all_round: true
    barrage: 3
    range: 16
    clash: 1
    defense: 0
    broken: true
    left_in_halo: true
    locked: true
  - id: guard
    side: blue
    type: infantry
    class: medium
    stands: 4
    files: 3
    facing: 0
    garrison: keep
    occupied_round: 1
    march: 6
tray:
  - {id: wagons, side: red, class: medium, stands: 2, files: 2, facing: 0, march: 6}
  - {id: giant, side: blue, type: monster, class: medium, stands: 1, files: 1, facing: 0, march: 6}
measures:
  - {from: archers, to: [3, 4]}
  - {around: keep, radius: 12}
photo:
  path: "../../files/table/photos/table.jpg"
  corners: [[10, 900], [1500, 910], [1300, 80], [200, 70]]
  size: [58, 42]
  at: [1, 1]
  opacity: 0.5
agreement:
  red: Red
  blue: 青
  fingerprint: "0123-4567"
  agreed:
    table: [60, 44.5]
    round: 1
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
    stand_mm:
      infantry: [66, 66]
      cavalry: [66, 66]
      brute: [66, 66]
      chariot: [66, 132]
      monster: [110, 110]
    type_size: {infantry: 1, cavalry: 2, brute: 2, chariot: 2, monster: 3}
    terrain:
      - {id: wall, at: [30, 37], facing: 0, size: 1, keywords: [], shape: {rectangle: [8, 1]}}
