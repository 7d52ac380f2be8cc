format: 2
name: {en: Two armies, ja: 両軍の会戦}
table: [72, 48]
round: 4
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
  terrain_stacks: true
stand_mm: {infantry: [66, 66], cavalry: [66, 66], brute: [66, 66], chariot: [66, 132], monster: [100, 100]}
house_rules:
  - Hills are open ground
  - 丘の上では騎兵も占拠できない
type_size: {infantry: 1, cavalry: 2, brute: 2, chariot: 2, monster: 3}
terrain:
  - id: tower
    preset: tower
    at: [47, 31]
    facing: 0
    name: {en: Tower, ja: 塔}
    size: 3
    keywords: [obstructing]
    garrison: {defense: 1, capacity: 4}
    shape: {circle: 5}
    colour: "#98543c"
    pattern: turret
    locked: true
  - id: hill
    preset: hill
    at: [21, 19]
    facing: 5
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
  - id: north-hill
    preset: hill
    at: [31, 41]
    facing: 350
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
    at: [8, 32]
    facing: 20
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
    at: [65, 15]
    facing: 70
    name: {en: Forest, ja: 森}
    size: 4
    keywords: [cover, traversable, hindering]
    garrison: null
    shape: {ellipse: [10, 6]}
    colour: "#3f7a45"
    pattern: trees
    locked: true
  - id: field
    preset: field
    at: [44, 9]
    facing: 0
    name: {en: Field, ja: 畑}
    size: 1
    keywords: [cover, traversable]
    garrison: null
    shape: {rectangle: [8, 6]}
    colour: "#b3a24c"
    pattern: furrows
    locked: true
  - id: boulder
    preset: boulder
    at: [58, 43]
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
zones:
  - {id: west-zone, name: {en: West zone, ja: 西の目標ゾーン}, at: [12, 24], diameter: 6, locked: true}
  - {id: east-zone, name: {en: East zone, ja: 東の目標ゾーン}, at: [60, 24], diameter: 6, locked: true}
regiments:
  - id: pikes
    name: {en: River pikes, ja: 川の長槍兵}
    side: red
    type: infantry
    class: medium
    stands: 6
    files: 4
    at: [34, 24]
    facing: 0
    march: 5
    volley: 1
    clash: 2
    attacks: 4
    wounds: 4
    resolve: 3
    defense: 2
    evasion: 0
    special_rules: [Leader, Phalanx, "Support (2)"]
    characters:
      - name: {en: Marshal, ja: 元帥}
        volley: 1
        clash: 3
        attacks: 5
        wounds: 5
        resolve: 4
        defense: 3
        evasion: 0
  - id: longbows
    name: {en: Longbows, ja: 長弓兵}
    side: red
    type: infantry
    class: light
    stands: 3
    files: 4
    at: [20, 11]
    facing: 0
    march: 5
    barrage: 3
    range: 26
    volley: 3
    clash: 1
    attacks: 3
    wounds: 4
    resolve: 2
    defense: 1
    evasion: 0
    special_rules: [Leader, Arcing Fire]
    characters:
      - name: {en: Bow captain, ja: 弓兵隊長}
        barrage: 2
        range: 26
        volley: 3
        clash: 2
        attacks: 4
        wounds: 4
        resolve: 3
        defense: 2
        evasion: 0
  - id: crossbows
    name: {en: Crossbows, ja: 弩兵}
    side: red
    type: infantry
    class: medium
    stands: 3
    files: 3
    at: [44, 11]
    facing: 5
    march: 5
    barrage: 3
    range: 22
    volley: 2
    clash: 1
    attacks: 3
    wounds: 4
    resolve: 2
    defense: 2
    evasion: 0
    special_rules: [Leader, "Armor Piercing (1)"]
  - id: lancers
    name: {en: Lancers, ja: 槍騎兵}
    side: red
    type: cavalry
    class: heavy
    stands: 3
    files: 3
    at: [57, 17]
    facing: 5
    march: 8
    volley: 1
    clash: 3
    attacks: 5
    wounds: 5
    resolve: 4
    defense: 3
    evasion: 0
    special_rules: [Leader, Standard Bearer, "Impact (3)", Shield]
  - id: halberds
    name: {en: Halberds, ja: 斧槍兵}
    side: red
    type: infantry
    class: medium
    stands: 4
    files: 2
    at: [47, 21]
    facing: 0
    march: 5
    volley: 1
    clash: 3
    attacks: 4
    wounds: 4
    resolve: 3
    defense: 3
    evasion: 0
    special_rules: [Leader, "Cleave (1)"]
  - id: rangers
    name: {en: Rangers, ja: 猟兵}
    side: red
    type: infantry
    class: light
    stands: 2
    files: 2
    at: [11, 23]
    facing: 15
    march: 6
    barrage: 3
    range: 16
    volley: 3
    clash: 2
    attacks: 3
    wounds: 4
    resolve: 3
    defense: 1
    evasion: 1
    special_rules: [Leader, Sureshot, "Vanguard (3)"]
  - id: wagon
    name: {en: War wagon, ja: 戦闘馬車}
    side: red
    type: chariot
    class: medium
    stands: 1
    files: 1
    at: [5, 14]
    facing: 10
    march: 7
    barrage: 6
    range: 18
    volley: 2
    clash: 2
    attacks: 5
    wounds: 10
    resolve: 3
    defense: 3
    evasion: 0
    special_rules: [Weapon Platform, "Impact (4)"]
  - id: golem
    name: {en: Mill golem, ja: 水車のゴーレム}
    side: red
    type: monster
    class: heavy
    stands: 1
    files: 1
    at: [32, 12]
    facing: 0
    march: 6
    volley: 1
    clash: 3
    attacks: 9
    wounds: 15
    resolve: 5
    defense: 4
    evasion: 0
    special_rules: [Juggernaut, "Cleave (2)", Animate Vessel]
  - id: militia
    name: {en: Militia, ja: 民兵}
    side: red
    type: infantry
    class: light
    stands: 3
    files: 3
    at: [55.59348976861136, 7.646433206379775]
    facing: 350
    march: 5
    volley: 1
    clash: 1
    attacks: 4
    wounds: 4
    resolve: 2
    defense: 1
    evasion: 0
    special_rules: [Leader, Shield]
  - id: clansmen
    name: {en: Clansmen, ja: 氏族の戦士}
    side: blue
    type: infantry
    class: medium
    stands: 2
    files: 3
    at: [34, 24]
    facing: 180
    march: 6
    volley: 1
    clash: 2
    attacks: 5
    wounds: 4
    resolve: 3
    defense: 2
    evasion: 0
    special_rules: [Leader, Shield, Flurry]
    characters:
      - name: {en: Chieftain, ja: 族長}
        volley: 1
        clash: 4
        attacks: 6
        wounds: 5
        resolve: 4
        defense: 2
        evasion: 0
    wounded: 1
  - id: watch
    name: {en: Tower watch, ja: 塔の見張り}
    side: blue
    type: infantry
    class: light
    stands: 3
    files: 3
    facing: 0
    garrison: tower
    occupied_round: 2
    march: 5
    barrage: 3
    range: 20
    volley: 2
    clash: 2
    attacks: 3
    wounds: 4
    resolve: 3
    defense: 1
    evasion: 0
    special_rules: [Leader]
  - id: slingers
    name: {en: Slingers, ja: 投石兵}
    side: blue
    type: infantry
    class: light
    stands: 3
    files: 3
    at: [9, 32]
    facing: 165
    march: 6
    barrage: 4
    range: 14
    volley: 2
    clash: 1
    attacks: 3
    wounds: 3
    resolve: 2
    defense: 1
    evasion: 1
    special_rules: [Loose Formation, Irregular]
  - id: trolls
    name: {en: Bog trolls, ja: 沼のトロール}
    side: blue
    type: brute
    class: medium
    stands: 3
    files: 3
    at: [21, 31]
    facing: 180
    march: 6
    volley: 1
    clash: 3
    attacks: 5
    wounds: 6
    resolve: 3
    defense: 3
    evasion: 0
    special_rules: [Leader, Unstoppable, "Terrifying (1)"]
  - id: riders
    name: {en: Moor riders, ja: 荒野の騎兵}
    side: blue
    type: cavalry
    class: light
    stands: 3
    files: 3
    at: [60, 29]
    facing: 190
    march: 9
    barrage: 2
    range: 12
    volley: 2
    clash: 2
    attacks: 4
    wounds: 4
    resolve: 3
    defense: 2
    evasion: 1
    special_rules: [Leader, Fluid Formation]
  - id: hounds
    name: {en: War hounds, ja: 軍犬}
    side: blue
    type: cavalry
    class: light
    stands: 2
    files: 2
    at: [68, 35]
    facing: 190
    march: 9
    volley: 1
    clash: 2
    attacks: 5
    wounds: 4
    resolve: 2
    defense: 1
    evasion: 1
    special_rules: [Swarm, Opportunists]
  - id: axes
    name: {en: Great axes, ja: 大斧兵}
    side: blue
    type: infantry
    class: heavy
    stands: 3
    files: 4
    at: [45, 39]
    facing: 180
    march: 5
    volley: 1
    clash: 3
    attacks: 5
    wounds: 5
    resolve: 4
    defense: 3
    evasion: 0
    special_rules: [Leader, "Cleave (2)", Fearless]
    characters:
      - name: {en: Seer, ja: 予言者}
        volley: 2
        clash: 1
        attacks: 3
        wounds: 4
        resolve: 3
        defense: 1
        evasion: 0
        place: left
  - id: giant
    name: {en: Peat giant, ja: 泥炭の巨人}
    side: blue
    type: monster
    class: heavy
    stands: 1
    files: 1
    at: [31, 39]
    facing: 180
    march: 7
    volley: 1
    clash: 3
    attacks: 10
    wounds: 16
    resolve: 4
    defense: 3
    evasion: 0
    special_rules: [Towering Presence, "Impact (5)", Earthshaker]
  - id: drake
    name: {en: Moor drake, ja: 荒野の飛竜}
    side: blue
    type: monster
    class: medium
    stands: 1
    files: 1
    at: [17, 41]
    facing: 175
    march: 10
    volley: 2
    clash: 3
    attacks: 7
    wounds: 12
    resolve: 3
    defense: 2
    evasion: 2
    special_rules: [Fly, "Terrifying (2)"]
    characters:
      - name: {en: Drake rider, ja: 竜騎手}
        barrage: 3
        range: 12
        volley: 2
        clash: 3
        attacks: 4
        wounds: 4
        resolve: 3
        defense: 2
        evasion: 0
tray:
  - id: levy
    name: {en: Late levy, ja: 後詰めの兵}
    side: red
    type: infantry
    class: medium
    stands: 3
    files: 3
    facing: 0
    march: 5
    volley: 1
    clash: 2
    attacks: 4
    wounds: 4
    resolve: 2
    defense: 2
    evasion: 0
    special_rules: [Leader]
  - id: raiders
    name: {en: Night raiders, ja: 夜襲隊}
    side: blue
    type: infantry
    class: light
    stands: 3
    files: 3
    facing: 0
    march: 6
    volley: 1
    clash: 2
    attacks: 4
    wounds: 4
    resolve: 3
    defense: 1
    evasion: 1
    special_rules: [Leader, "Vanguard (4)"]
agreement:
  red: Red player
  blue: 青のプレイヤー
  fingerprint: APPW-QKA2
  on_phones: true
  agreed:
    name: {en: Two armies, ja: 両軍の会戦}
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
      terrain_stacks: true
    stand_mm:
      infantry: [66, 66]
      cavalry: [66, 66]
      brute: [66, 66]
      chariot: [66, 132]
      monster: [100, 100]
    house_rules:
      - Hills are open ground
      - 丘の上では騎兵も占拠できない
    type_size: {infantry: 1, cavalry: 2, brute: 2, chariot: 2, monster: 3}
    terrain:
      - id: tower
        preset: tower
        at: [47, 31]
        facing: 0
        name: {en: Tower, ja: 塔}
        size: 3
        keywords: [obstructing]
        garrison: {defense: 1, capacity: 4}
        shape: {circle: 5}
        colour: "#98543c"
        pattern: turret
        locked: true
      - id: hill
        preset: hill
        at: [21, 19]
        facing: 5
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
      - id: north-hill
        preset: hill
        at: [31, 41]
        facing: 350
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
        at: [8, 32]
        facing: 20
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
        at: [65, 15]
        facing: 70
        name: {en: Forest, ja: 森}
        size: 4
        keywords: [cover, traversable, hindering]
        garrison: null
        shape: {ellipse: [10, 6]}
        colour: "#3f7a45"
        pattern: trees
        locked: true
      - id: field
        preset: field
        at: [44, 9]
        facing: 0
        name: {en: Field, ja: 畑}
        size: 1
        keywords: [cover, traversable]
        garrison: null
        shape: {rectangle: [8, 6]}
        colour: "#b3a24c"
        pattern: furrows
        locked: true
      - id: boulder
        preset: boulder
        at: [58, 43]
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
    zones:
      - {id: west-zone, name: {en: West zone, ja: 西の目標ゾーン}, at: [12, 24], diameter: 6, locked: true}
      - {id: east-zone, name: {en: East zone, ja: 東の目標ゾーン}, at: [60, 24], diameter: 6, locked: true}
record:
  start:
    table: [72, 48]
    round: 4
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
      terrain_stacks: true
    stand_mm:
      infantry: [66, 66]
      cavalry: [66, 66]
      brute: [66, 66]
      chariot: [66, 132]
      monster: [100, 100]
    type_size: {infantry: 1, cavalry: 2, brute: 2, chariot: 2, monster: 3}
    terrain:
      - id: tower
        preset: tower
        at: [47, 31]
        facing: 0
        name: {en: Tower, ja: 塔}
        size: 3
        keywords: [obstructing]
        garrison: {defense: 1, capacity: 4}
        shape: {circle: 5}
        colour: "#98543c"
        pattern: turret
        locked: true
      - id: hill
        preset: hill
        at: [21, 19]
        facing: 5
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
      - id: north-hill
        preset: hill
        at: [31, 41]
        facing: 350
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
        at: [8, 32]
        facing: 20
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
        at: [65, 15]
        facing: 70
        name: {en: Forest, ja: 森}
        size: 4
        keywords: [cover, traversable, hindering]
        garrison: null
        shape: {ellipse: [10, 6]}
        colour: "#3f7a45"
        pattern: trees
        locked: true
      - id: field
        preset: field
        at: [44, 9]
        facing: 0
        name: {en: Field, ja: 畑}
        size: 1
        keywords: [cover, traversable]
        garrison: null
        shape: {rectangle: [8, 6]}
        colour: "#b3a24c"
        pattern: furrows
        locked: true
      - id: boulder
        preset: boulder
        at: [58, 43]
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
    zones:
      - {id: west-zone, name: {en: West zone, ja: 西の目標ゾーン}, at: [12, 24], diameter: 6, locked: true}
      - {id: east-zone, name: {en: East zone, ja: 東の目標ゾーン}, at: [60, 24], diameter: 6, locked: true}
    regiments:
      - id: pikes
        name: {en: River pikes, ja: 川の長槍兵}
        side: red
        type: infantry
        class: medium
        stands: 6
        files: 4
        at: [34, 24]
        facing: 0
        march: 5
        volley: 1
        clash: 2
        attacks: 4
        wounds: 4
        resolve: 3
        defense: 2
        evasion: 0
        special_rules: [Leader, Phalanx, "Support (2)"]
        characters:
          - name: {en: Marshal, ja: 元帥}
            volley: 1
            clash: 3
            attacks: 5
            wounds: 5
            resolve: 4
            defense: 3
            evasion: 0
      - id: longbows
        name: {en: Longbows, ja: 長弓兵}
        side: red
        type: infantry
        class: light
        stands: 3
        files: 4
        at: [20, 11]
        facing: 0
        march: 5
        barrage: 3
        range: 26
        volley: 3
        clash: 1
        attacks: 3
        wounds: 4
        resolve: 2
        defense: 1
        evasion: 0
        special_rules: [Leader, Arcing Fire]
        characters:
          - name: {en: Bow captain, ja: 弓兵隊長}
            barrage: 2
            range: 26
            volley: 3
            clash: 2
            attacks: 4
            wounds: 4
            resolve: 3
            defense: 2
            evasion: 0
      - id: crossbows
        name: {en: Crossbows, ja: 弩兵}
        side: red
        type: infantry
        class: medium
        stands: 3
        files: 3
        at: [44, 11]
        facing: 5
        march: 5
        barrage: 3
        range: 22
        volley: 2
        clash: 1
        attacks: 3
        wounds: 4
        resolve: 2
        defense: 2
        evasion: 0
        special_rules: [Leader, "Armor Piercing (1)"]
      - id: lancers
        name: {en: Lancers, ja: 槍騎兵}
        side: red
        type: cavalry
        class: heavy
        stands: 3
        files: 3
        at: [57, 17]
        facing: 5
        march: 8
        volley: 1
        clash: 3
        attacks: 5
        wounds: 5
        resolve: 4
        defense: 3
        evasion: 0
        special_rules: [Leader, Standard Bearer, "Impact (3)", Shield]
      - id: halberds
        name: {en: Halberds, ja: 斧槍兵}
        side: red
        type: infantry
        class: medium
        stands: 4
        files: 2
        at: [47, 21]
        facing: 0
        march: 5
        volley: 1
        clash: 3
        attacks: 4
        wounds: 4
        resolve: 3
        defense: 3
        evasion: 0
        special_rules: [Leader, "Cleave (1)"]
      - id: rangers
        name: {en: Rangers, ja: 猟兵}
        side: red
        type: infantry
        class: light
        stands: 2
        files: 2
        at: [11, 23]
        facing: 15
        march: 6
        barrage: 3
        range: 16
        volley: 3
        clash: 2
        attacks: 3
        wounds: 4
        resolve: 3
        defense: 1
        evasion: 1
        special_rules: [Leader, Sureshot, "Vanguard (3)"]
      - id: wagon
        name: {en: War wagon, ja: 戦闘馬車}
        side: red
        type: chariot
        class: medium
        stands: 1
        files: 1
        at: [5, 14]
        facing: 10
        march: 7
        barrage: 6
        range: 18
        volley: 2
        clash: 2
        attacks: 5
        wounds: 10
        resolve: 3
        defense: 3
        evasion: 0
        special_rules: [Weapon Platform, "Impact (4)"]
      - id: golem
        name: {en: Mill golem, ja: 水車のゴーレム}
        side: red
        type: monster
        class: heavy
        stands: 1
        files: 1
        at: [32, 12]
        facing: 0
        march: 6
        volley: 1
        clash: 3
        attacks: 9
        wounds: 15
        resolve: 5
        defense: 4
        evasion: 0
        special_rules: [Juggernaut, "Cleave (2)", Animate Vessel]
      - id: militia
        name: {en: Militia, ja: 民兵}
        side: red
        type: infantry
        class: light
        stands: 3
        files: 3
        at: [56, 5]
        facing: 0
        march: 5
        volley: 1
        clash: 1
        attacks: 4
        wounds: 4
        resolve: 2
        defense: 1
        evasion: 0
        special_rules: [Leader, Shield]
      - id: clansmen
        name: {en: Clansmen, ja: 氏族の戦士}
        side: blue
        type: infantry
        class: medium
        stands: 5
        files: 3
        at: [34, 24]
        facing: 180
        march: 6
        volley: 1
        clash: 2
        attacks: 5
        wounds: 4
        resolve: 3
        defense: 2
        evasion: 0
        special_rules: [Leader, Shield, Flurry]
        characters:
          - name: {en: Chieftain, ja: 族長}
            volley: 1
            clash: 4
            attacks: 6
            wounds: 5
            resolve: 4
            defense: 2
            evasion: 0
      - id: watch
        name: {en: Tower watch, ja: 塔の見張り}
        side: blue
        type: infantry
        class: light
        stands: 3
        files: 3
        facing: 0
        garrison: tower
        occupied_round: 2
        march: 5
        barrage: 3
        range: 20
        volley: 2
        clash: 2
        attacks: 3
        wounds: 4
        resolve: 3
        defense: 1
        evasion: 0
        special_rules: [Leader]
      - id: slingers
        name: {en: Slingers, ja: 投石兵}
        side: blue
        type: infantry
        class: light
        stands: 3
        files: 3
        at: [9, 32]
        facing: 165
        march: 6
        barrage: 4
        range: 14
        volley: 2
        clash: 1
        attacks: 3
        wounds: 3
        resolve: 2
        defense: 1
        evasion: 1
        special_rules: [Loose Formation, Irregular]
      - id: trolls
        name: {en: Bog trolls, ja: 沼のトロール}
        side: blue
        type: brute
        class: medium
        stands: 3
        files: 3
        at: [21, 31]
        facing: 180
        march: 6
        volley: 1
        clash: 3
        attacks: 5
        wounds: 6
        resolve: 3
        defense: 3
        evasion: 0
        special_rules: [Leader, Unstoppable, "Terrifying (1)"]
      - id: riders
        name: {en: Moor riders, ja: 荒野の騎兵}
        side: blue
        type: cavalry
        class: light
        stands: 3
        files: 3
        at: [60, 29]
        facing: 190
        march: 9
        barrage: 2
        range: 12
        volley: 2
        clash: 2
        attacks: 4
        wounds: 4
        resolve: 3
        defense: 2
        evasion: 1
        special_rules: [Leader, Fluid Formation]
      - id: hounds
        name: {en: War hounds, ja: 軍犬}
        side: blue
        type: cavalry
        class: light
        stands: 2
        files: 2
        at: [68, 35]
        facing: 190
        march: 9
        volley: 1
        clash: 2
        attacks: 5
        wounds: 4
        resolve: 2
        defense: 1
        evasion: 1
        special_rules: [Swarm, Opportunists]
      - id: axes
        name: {en: Great axes, ja: 大斧兵}
        side: blue
        type: infantry
        class: heavy
        stands: 3
        files: 4
        at: [45, 39]
        facing: 180
        march: 5
        volley: 1
        clash: 3
        attacks: 5
        wounds: 5
        resolve: 4
        defense: 3
        evasion: 0
        special_rules: [Leader, "Cleave (2)", Fearless]
        characters:
          - name: {en: Seer, ja: 予言者}
            volley: 2
            clash: 1
            attacks: 3
            wounds: 4
            resolve: 3
            defense: 1
            evasion: 0
            place: left
      - id: giant
        name: {en: Peat giant, ja: 泥炭の巨人}
        side: blue
        type: monster
        class: heavy
        stands: 1
        files: 1
        at: [31, 39]
        facing: 180
        march: 7
        volley: 1
        clash: 3
        attacks: 10
        wounds: 16
        resolve: 4
        defense: 3
        evasion: 0
        special_rules: [Towering Presence, "Impact (5)", Earthshaker]
      - id: drake
        name: {en: Moor drake, ja: 荒野の飛竜}
        side: blue
        type: monster
        class: medium
        stands: 1
        files: 1
        at: [17, 41]
        facing: 175
        march: 10
        volley: 2
        clash: 3
        attacks: 7
        wounds: 12
        resolve: 3
        defense: 2
        evasion: 2
        special_rules: [Fly, "Terrifying (2)"]
        characters:
          - name: {en: Drake rider, ja: 竜騎手}
            barrage: 3
            range: 12
            volley: 2
            clash: 3
            attacks: 4
            wounds: 4
            resolve: 3
            defense: 2
            evasion: 0
    tray:
      - id: levy
        name: {en: Late levy, ja: 後詰めの兵}
        side: red
        type: infantry
        class: medium
        stands: 3
        files: 3
        facing: 0
        march: 5
        volley: 1
        clash: 2
        attacks: 4
        wounds: 4
        resolve: 2
        defense: 2
        evasion: 0
        special_rules: [Leader]
      - id: raiders
        name: {en: Night raiders, ja: 夜襲隊}
        side: blue
        type: infantry
        class: light
        stands: 3
        files: 3
        facing: 0
        march: 6
        volley: 1
        clash: 2
        attacks: 4
        wounds: 4
        resolve: 3
        defense: 1
        evasion: 1
        special_rules: [Leader, "Vanguard (4)"]
  current: 5
  steps:
    - {did: move, changed: [{id: militia, at: [55.59348976861136, 7.646433206379775], facing: 350}]}
    - did: wound
      changed:
        - {id: clansmen, stands: 2, wounded: 1, lost: 3, lost_round: 4, broken: true}
      note: {en: The line breaks, ja: 戦列が崩れる}
      rulings:
        - subject: Pikes
          verdict: {en: "24 attacks", ja: 攻撃数24}
          tone: plain
          reasons:
            - {rule: F1, text: Four touch}
          lines:
            - {points: [[1, 2], [3, 4]], colour: "#ffffff"}
    - {set: {round: 5}}
    - did: charge
      target: riders
      changed:
        - {id: lancers, at: [59.99481791399604, 29.000913741578852], facing: 9.99999999999999}
    - {changed: [{id: clansmen, lost: 0, lost_round: 0, broken: false}], after: 2}
