# Every red regiment has a hazard between it and the enemy. Try a march, then a charge.
format: 2
name: {en: Bad ground, ja: 危険な足場}
round: 2
terrain:
  - {id: swamp, preset: swamp, at: [12, 16], facing: 5}
  - {id: thorns, preset: thorns, at: [26, 31], facing: 350}
  - {id: boulder, preset: boulder, at: [36, 24]}
  - {id: wood, preset: forest, at: [46, 15]}
  - {id: pond, preset: pond, at: [61, 32], facing: 345}
  - {id: ruins, preset: ruins, at: [42, 40], facing: 10}
regiments:
  - {id: knights, name: {en: Knights, ja: 騎士}, side: red, type: cavalry, class: heavy, stands: 3,
     at: [12, 11.5], march: 8, clash: 3, defense: 3,
     attacks: 4, wounds: 5, resolve: 3, evasion: 0, special_rules: [Impact (3)]}
  - {id: chariots, name: {en: Chariots, ja: 戦車隊}, side: red, type: chariot, stands: 2,
     at: [26, 27], march: 8, clash: 2, defense: 3,
     attacks: 4, wounds: 6, resolve: 3, evasion: 0, special_rules: [Impact (4)]}
  - {id: ogres, name: {en: Ogres, ja: オーガ}, side: red, type: brute, stands: 3,
     at: [46, 11], march: 6, clash: 3, defense: 3,
     attacks: 5, wounds: 5, resolve: 3, evasion: 0, special_rules: [Impact (2)]}
  - {id: militia, name: {en: Militia, ja: 民兵}, side: red, type: infantry, class: light, stands: 4, files: 2,
     at: [61, 28], march: 5, clash: 2, defense: 1,
     attacks: 3, wounds: 4, resolve: 2, evasion: 0}
  - {id: pikemen, name: {en: Pikemen, ja: 長槍兵}, side: blue, type: infantry, stands: 6,
     at: [12, 23], facing: 180, march: 5, clash: 2, defense: 2,
     attacks: 4, wounds: 4, resolve: 3, evasion: 0}
  - {id: archers, name: {en: Archers, ja: 弓兵}, side: blue, type: infantry, class: light, stands: 3,
     at: [25, 38], facing: 180, march: 5, barrage: 3, range: 20, clash: 1, defense: 1,
     volley: 2, attacks: 3, wounds: 4, resolve: 2, evasion: 0}
  - {id: swordsmen, name: {en: Swordsmen, ja: 剣士}, side: blue, type: infantry, stands: 3,
     at: [46, 20.5], facing: 180, march: 5, clash: 2, defense: 2,
     attacks: 4, wounds: 4, resolve: 3, evasion: 0}
  - {id: giant, name: {en: Giant, ja: 巨人}, side: blue, type: monster, class: heavy, stands: 1,
     at: [61, 38], facing: 180, march: 7, clash: 3, defense: 3,
     attacks: 9, wounds: 14, resolve: 4, evasion: 0, special_rules: [Impact (4)]}
