format: 2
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
