format: 2
name: Typed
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
stand_mm: {infantry: [66, 66], cavalry: [66, 66], brute: [66, 66], chariot: [66, 132], monster: [110, 110]}
type_size: {infantry: 1, cavalry: 2, brute: 2, chariot: 2, monster: 3}
terrain:
  - id: wood
    preset: forest
    at: [20, 24]
    facing: 0
    name: {en: Forest, ja: 森}
    size: 4
    keywords: [cover, traversable, hindering]
    garrison: null
    shape: {ellipse: [10, 6]}
    colour: "#3f7a45"
    pattern: trees
    locked: true
regiments:
  - id: giant
    side: red
    type: monster
    class: medium
    stands: 1
    files: 1
    at: [36, 10]
    facing: 0
    march: 6
    size: 4
    wounds: 12
agreement:
  red: A
  blue: B
  fingerprint: "85N4-T0TA"
  agreed:
    name: Typed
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
      - id: wood
        preset: forest
        at: [20, 24]
        facing: 0
        name: {en: Forest, ja: 森}
        size: 4
        keywords: [cover, traversable, hindering]
        garrison: null
        shape: {ellipse: [10, 6]}
        colour: "#3f7a45"
        pattern: trees
        locked: true
