# Two regiments touch the house, and one of them also has an enemy on its flank. A third is about to charge.
format: 2
name: {en: The siege, ja: 関所の包囲戦}
table: [48, 32]
round: 4
terrain:
  - {id: toll-house, preset: house, name: {en: Toll house, ja: 関所}, at: [24, 18], shape: {rectangle: [5.5, 5.5]}}
  - {id: hill, preset: hill, at: [7, 6], facing: 335}
  - {id: wood, preset: forest, at: [39, 27.5], facing: 15}
  - {id: field, preset: field, at: [6, 27]}
  - {id: wall, preset: wall, at: [39, 6], facing: 340}
regiments:
  - {id: swordsmen, name: {en: Swordsmen, ja: 剣士}, side: red, type: infantry, stands: 4, files: 2,
     at: [24, 15.25], march: 5, clash: 2, defense: 2,
     attacks: 4, wounds: 4, resolve: 3, evasion: 0}
  - {id: ogres, name: {en: Ogres, ja: オーガ}, side: red, type: brute, stands: 3, files: 2,
     at: [21.25, 18], facing: 90, march: 6, clash: 3, defense: 3,
     attacks: 5, wounds: 5, resolve: 3, evasion: 0, special_rules: [Impact (2)]}
  - {id: knights, name: {en: Knights, ja: 騎士}, side: red, type: cavalry, class: heavy, stands: 3,
     at: [37, 18], facing: 270, march: 8, clash: 3, defense: 3,
     attacks: 4, wounds: 5, resolve: 3, evasion: 0, special_rules: [Impact (3)]}
  - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, class: light, stands: 3,
     at: [8, 7], facing: 60, march: 5, barrage: 3, range: 24, clash: 1, defense: 1,
     volley: 2, attacks: 3, wounds: 4, resolve: 2, evasion: 0}
  - {id: defenders, name: {en: Defenders, ja: 守備隊}, side: blue, type: infantry, stands: 4,
     garrison: toll-house, occupied_round: 2, march: 5, barrage: 2, range: 16, clash: 2, defense: 2,
     volley: 2, attacks: 3, wounds: 4, resolve: 2, evasion: 0}
  - {id: relief, name: {en: Relief riders, ja: 救援の騎兵}, side: blue, type: cavalry, stands: 2,
     at: [17.5, 20.6], facing: 180, march: 8, clash: 2, defense: 2,
     attacks: 4, wounds: 5, resolve: 3, evasion: 0, special_rules: [Impact (3)]}
