# The start of the guided game. The regiments are invented.
format: 3
name: {en: A first game, ja: はじめての対戦}
table: [48, 32]
scoring: {zone: 2, rounds: 4}
terrain:
  - {id: hill, preset: hill, at: [10, 16], size: 2, keywords: [elevated, obstructing], shape: {ellipse: [11, 6]}}
  - {id: tower, preset: tower, at: [24, 16], size: 3, keywords: [obstructing], shape: {circle: 5},
     garrison: {defense: 1, capacity: 4}}
  - {id: forest, preset: forest, at: [38, 16], size: 4, keywords: [traversable, hindering, cover], shape: {ellipse: [11, 7]}}
zones:
  - {id: west, name: {en: West zone, ja: 西のゾーン}, at: [13, 16], diameter: 9}
  - {id: east, name: {en: East zone, ja: 東のゾーン}, at: [35, 16], diameter: 9}
regiments:
  - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, class: light, stands: 3, at: [24, 4],
     march: 5, volley: 2, clash: 1, attacks: 4, wounds: 4, resolve: 2, defense: 1, evasion: 0, barrage: 4, range: 20}
  - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: red, type: infantry, class: medium, stands: 4, files: 2, at: [35, 5.5],
     march: 5, volley: 1, clash: 2, attacks: 4, wounds: 4, resolve: 3, defense: 2, evasion: 0, special_rules: [Shield, Support (2)]}
  - {id: hunters, name: {en: Hunters, ja: 狩人}, side: blue, type: infantry, class: light, stands: 3, at: [8, 29], facing: 180,
     march: 6, volley: 2, clash: 1, attacks: 3, wounds: 3, resolve: 2, defense: 1, evasion: 1, barrage: 3, range: 20}
  - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, class: medium, stands: 4, files: 2, at: [37, 26.5], facing: 180,
     march: 5, volley: 1, clash: 2, attacks: 4, wounds: 4, resolve: 2, defense: 2, evasion: 0}
tray:
  - {id: knights, name: {en: Knights, ja: 騎士}, side: red, type: cavalry, class: medium, stands: 3,
     march: 8, volley: 1, clash: 3, attacks: 4, wounds: 4, resolve: 3, defense: 3, evasion: 0, special_rules: [Impact (2)]}
  - {id: riders, name: {en: Wolf riders, ja: 狼騎兵}, side: blue, type: cavalry, class: medium, stands: 3,
     march: 8, volley: 1, clash: 2, attacks: 4, wounds: 4, resolve: 3, defense: 2, evasion: 1, special_rules: [Impact (2)]}
