format: 1
name: {en: Ford at dawn, ja: 夜明けの渡し場}
table: [72, 48]
round: 2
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
    at: [30.4, 23.2]
    facing: 15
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
    locked: true
  - id: west-wood
    preset: forest
    at: [12.5, 33]
    facing: 8
    name: {en: Forest, ja: 森}
    size: 4
    keywords: [cover, traversable, hindering]
    garrison: null
    shape: {ellipse: [10, 6]}
    colour: "#3f7a45"
    pattern: trees
    locked: true
  - id: east-wood
    preset: forest
    at: [60, 12]
    facing: 25
    name: {en: Forest, ja: 森}
    size: 4
    keywords: [cover, traversable, hindering]
    garrison: null
    shape: {ellipse: [10, 6]}
    colour: "#3f7a45"
    pattern: trees
    locked: true
  - id: pond
    preset: pond
    at: [12, 13]
    facing: 0
    name: {en: Pond, ja: 池}
    size: 0
    keywords: [traversable, hindering, water]
    garrison: null
    shape:
      polygon: [[5, -0.1], [4.89, 0.54], [4.52, 1.14], [3.94, 1.67], [3.21, 2.14], [2.35, 2.54], [1.35, 2.86],
        [0.22, 3], [-0.93, 2.9], [-1.92, 2.55], [-2.68, 2.07], [-3.26, 1.56], [-3.83, 1.07], [-4.43, 0.54],
        [-4.91, -0.1], [-5, -0.81], [-4.57, -1.47], [-3.72, -1.97], [-2.7, -2.28], [-1.72, -2.5],
        [-0.78, -2.71], [0.22, -2.91], [1.33, -3], [2.46, -2.87], [3.43, -2.5], [4.15, -1.97], [4.62, -1.36],
        [4.9, -0.73]]
    colour: "#41789b"
    pattern: ripples
    locked: true
  - id: boulder
    preset: boulder
    at: [43, 42]
    facing: 0
    name: {en: Boulder, ja: 巨岩}
    size: 4
    keywords: [obstructing, impassable]
    garrison: null
    shape:
      polygon: [[3, -0.2], [2.1, 1.7], [0.5, 3], [-1.6, 2.7], [-3, 1.2], [-2.8, -1.5], [-1.3, -3],
        [1.3, -2.6]]
    colour: "#8b8b90"
    pattern: rock
    locked: true
  - id: tower
    preset: tower
    at: [57, 32]
    facing: 0
    name: {en: Tower, ja: 塔}
    size: 3
    keywords: [obstructing]
    garrison: {defense: 1, capacity: 4}
    shape: {circle: 5}
    colour: "#98543c"
    pattern: turret
    locked: true
regiments:
  - id: crossbowmen
    name: {en: Crossbowmen, ja: 弩兵}
    side: red
    type: infantry
    class: light
    stands: 3
    files: 3
    at: [33.1, 11.1]
    facing: 4
    march: 5
    barrage: 3
    range: 30
    clash: 1
    defense: 1
  - id: knights
    name: {en: Knights, ja: 騎士}
    side: red
    type: cavalry
    class: heavy
    stands: 3
    files: 3
    at: [45, 9]
    facing: 352
    march: 8
    clash: 3
    defense: 3
  - id: pikemen
    name: {en: Pikemen, ja: 槍兵}
    side: blue
    type: infantry
    class: medium
    stands: 5
    files: 3
    at: [29, 33]
    facing: 172
    march: 5
    clash: 2
    defense: 2
  - id: giant
    name: {en: Giant, ja: 巨人}
    side: blue
    type: monster
    class: heavy
    stands: 1
    files: 1
    at: [44.5, 30]
    facing: 195
    march: 7
    clash: 3
    defense: 3
  - id: guard
    name: {en: Tower guard, ja: 塔の守備隊}
    side: blue
    type: infantry
    class: medium
    stands: 4
    files: 3
    facing: 0
    garrison: tower
    occupied_round: 1
    march: 5
    barrage: 2
    range: 20
    clash: 2
    defense: 2
agreement:
  red: Aiko
  blue: 太郎
  fingerprint: "8THG-GKK1"
  agreed:
    name: {en: Ford at dawn, ja: 夜明けの渡し場}
    table: [72, 48]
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
      - id: hill
        preset: hill
        at: [30.4, 23.2]
        facing: 15
        name: {en: Hill, ja: 丘}
        size: 2
        keywords: [elevated, obstructing]
        garrison: null
        shape:
          polygon: [[3.99, -0.13], [3.68, 0.55], [3.17, 1.11], [2.59, 1.57], [1.99, 1.97], [1.36, 2.35],
            [0.64, 2.7], [-0.2, 2.94], [-1.14, 3], [-2.06, 2.81], [-2.84, 2.4], [-3.41, 1.82], [-3.76, 1.18],
            [-3.94, 0.52], [-4, -0.13], [-3.94, -0.78], [-3.73, -1.43], [-3.31, -2.02], [-2.68, -2.51],
            [-1.9, -2.83], [-1.05, -2.98], [-0.2, -3], [0.63, -2.92], [1.47, -2.77], [2.29, -2.52],
            [3.06, -2.12], [3.67, -1.56], [4, -0.86]]
        colour: "#ab9a6a"
        pattern: contours
        locked: true
      - id: west-wood
        preset: forest
        at: [12.5, 33]
        facing: 8
        name: {en: Forest, ja: 森}
        size: 4
        keywords: [cover, traversable, hindering]
        garrison: null
        shape: {ellipse: [10, 6]}
        colour: "#3f7a45"
        pattern: trees
        locked: true
      - id: east-wood
        preset: forest
        at: [60, 12]
        facing: 25
        name: {en: Forest, ja: 森}
        size: 4
        keywords: [cover, traversable, hindering]
        garrison: null
        shape: {ellipse: [10, 6]}
        colour: "#3f7a45"
        pattern: trees
        locked: true
      - id: pond
        preset: pond
        at: [12, 13]
        facing: 0
        name: {en: Pond, ja: 池}
        size: 0
        keywords: [traversable, hindering, water]
        garrison: null
        shape:
          polygon: [[5, -0.1], [4.89, 0.54], [4.52, 1.14], [3.94, 1.67], [3.21, 2.14], [2.35, 2.54],
            [1.35, 2.86], [0.22, 3], [-0.93, 2.9], [-1.92, 2.55], [-2.68, 2.07], [-3.26, 1.56], [-3.83, 1.07],
            [-4.43, 0.54], [-4.91, -0.1], [-5, -0.81], [-4.57, -1.47], [-3.72, -1.97], [-2.7, -2.28],
            [-1.72, -2.5], [-0.78, -2.71], [0.22, -2.91], [1.33, -3], [2.46, -2.87], [3.43, -2.5],
            [4.15, -1.97], [4.62, -1.36], [4.9, -0.73]]
        colour: "#41789b"
        pattern: ripples
        locked: true
      - id: boulder
        preset: boulder
        at: [43, 42]
        facing: 0
        name: {en: Boulder, ja: 巨岩}
        size: 4
        keywords: [obstructing, impassable]
        garrison: null
        shape:
          polygon: [[3, -0.2], [2.1, 1.7], [0.5, 3], [-1.6, 2.7], [-3, 1.2], [-2.8, -1.5], [-1.3, -3],
            [1.3, -2.6]]
        colour: "#8b8b90"
        pattern: rock
        locked: true
      - id: tower
        preset: tower
        at: [57, 32]
        facing: 0
        name: {en: Tower, ja: 塔}
        size: 3
        keywords: [obstructing]
        garrison: {defense: 1, capacity: 4}
        shape: {circle: 5}
        colour: "#98543c"
        pattern: turret
        locked: true
