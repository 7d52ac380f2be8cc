name: {en: Winter open, ja: 冬の大会}
tables: 3
rounds: [bulwark, echelon]
seed: 7
table: [72, 48]
fewest_pieces: 5
stand_mm: {infantry: [54, 54], cavalry: [66, 66], brute: [66, 66], chariot: [66, 132], monster: [110, 110]}
readings:
  on_hill: stand
  sees_over: viewer
  arc: regiment
  obstructing: by_size
  markers_block: true
  out_of_cover: wholly
  cover_when_inside: false
  halo: always
  march_out_reach: wholly
  character_capacity: false
house_rules:
  - Walls are Size 1
terrain:
  forest: 6
  hill: 6
  tower: 3
  field: 4
