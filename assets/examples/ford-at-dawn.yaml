# The crossbowmen see the pikemen past the hill, by one line and by very little.
format: 2
name: {en: Ford at dawn, ja: 夜明けの渡し場}
round: 2
terrain:
  - {id: hill, preset: hill, at: [30.4, 23.2], facing: 15}
  - {id: west-wood, preset: forest, at: [12.5, 33], facing: 8}
  - {id: east-wood, preset: forest, at: [60, 12], facing: 25}
  - {id: pond, preset: pond, at: [12, 13]}
  - {id: boulder, preset: boulder, at: [43, 42]}
  - {id: tower, preset: tower, at: [57, 32]}
regiments:
  - {id: crossbowmen, name: {en: Crossbowmen, ja: 弩兵}, side: red, type: infantry, class: light, stands: 3,
     at: [33.1, 11.1], facing: 4, march: 5, barrage: 3, range: 30, clash: 1, defense: 1,
     volley: 2, attacks: 3, wounds: 4, resolve: 2, evasion: 0}
  - {id: knights, name: {en: Knights, ja: 騎士}, side: red, type: cavalry, class: heavy, stands: 3,
     at: [45, 9], facing: 352, march: 8, clash: 3, defense: 3,
     attacks: 4, wounds: 5, resolve: 3, evasion: 0, special_rules: [Impact (3)]}
  - {id: pikemen, name: {en: Pikemen, ja: 長槍兵}, side: blue, type: infantry, stands: 5,
     at: [29, 33], facing: 172, march: 5, clash: 2, defense: 2,
     attacks: 4, wounds: 4, resolve: 3, evasion: 0}
  - {id: giant, name: {en: Giant, ja: 巨人}, side: blue, type: monster, class: heavy, stands: 1,
     at: [44.5, 30], facing: 195, march: 7, clash: 3, defense: 3,
     attacks: 9, wounds: 14, resolve: 4, evasion: 0, special_rules: [Impact (4)]}
  - {id: guard, name: {en: Tower guard, ja: 塔の守備隊}, side: blue, type: infantry, stands: 4,
     garrison: tower, occupied_round: 1, march: 5, barrage: 2, range: 20, clash: 2, defense: 2,
     volley: 2, attacks: 3, wounds: 4, resolve: 2, evasion: 0}
