# What practice positions are made of. Spelt out in full, so that a user's own presets change nothing.
table: [36, 32]
terrain:
  - {id: hill, preset: hill, at: [0, 0], shape: {ellipse: [11, 5.5]}, size: 2, keywords: [elevated, obstructing]}
  - {id: forest, preset: forest, at: [0, 0], shape: {ellipse: [12, 6.5]}, size: 4, keywords: [traversable, hindering, cover]}
  - {id: field, preset: field, at: [0, 0], shape: {rectangle: [10, 4]}, size: 1, keywords: [traversable, cover]}
  - {id: boulder, preset: boulder, at: [0, 0], shape: {ellipse: [10, 4]}, size: 4, keywords: [obstructing, impassable]}
  - {id: structure, preset: structure, at: [0, 0], shape: {rectangle: [9, 3]}, size: 2, keywords: [obstructing, impassable]}
  - {id: walls, name: {en: Walls, ja: 城壁}, at: [0, 0], shape: {rectangle: [12, 20]}, size: 2, keywords: [obstructing, impassable], pattern: bricks, colour: "#8a857c"}
  - {id: tower, preset: tower, at: [0, 0], shape: {circle: 5}, size: 3, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
  - {id: house, preset: house, at: [0, 0], shape: {rectangle: [4, 4]}, size: 2, keywords: [obstructing], garrison: {defense: 1, capacity: 4}}
regiments:
  - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 3, at: [0, 0]}
  - {id: guard, name: {en: Guard, ja: 守備隊}, side: red, type: infantry, stands: 3, at: [0, 0]}
  - {id: riders, name: {en: Riders, ja: 騎馬隊}, side: red, type: cavalry, stands: 2, at: [0, 0]}
  - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: red, type: infantry, stands: 4, files: 4, at: [0, 0]}
  - {id: ogres, name: {en: Ogres, ja: オーガ}, side: blue, type: brute, stands: 4, files: 4, at: [0, 0]}
  - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3, at: [0, 0]}
  - {id: axemen, name: {en: Axemen, ja: 斧兵}, side: blue, type: infantry, stands: 3, at: [0, 0]}
  - {id: knights, name: {en: Knights, ja: 騎士}, side: blue, type: cavalry, stands: 3, at: [0, 0]}
  - {id: giant, name: {en: Giant, ja: 巨人}, side: blue, type: monster, stands: 1, at: [0, 0]}
