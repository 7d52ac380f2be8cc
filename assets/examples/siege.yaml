# Two regiments touch the house, and one of them also has an enemy on its flank. A third is about to charge.
format: 1
name: {en: Siege of the toll house, ja: 関所の包囲戦}
round: 4
terrain:
  - {id: toll-house, preset: house, name: {en: Toll house, ja: 関所}, at: [36, 26], shape: {rectangle: [5.5, 5.5]}}
  - {id: hill, preset: hill, at: [15, 14], facing: 335}
  - {id: wood, preset: forest, at: [56, 39], facing: 15}
  - {id: field, preset: field, at: [14, 37]}
  - {id: wall, preset: wall, at: [56, 13], facing: 340}
regiments:
  - {id: swordsmen, name: {en: Swordsmen, ja: 剣士}, side: red, type: infantry, stands: 4, files: 2,
     at: [36, 23.25], march: 5, clash: 2, defense: 2}
  - {id: ogres, name: {en: Ogres, ja: オーガ}, side: red, type: brute, stands: 3, files: 2,
     at: [33.25, 26], facing: 90, march: 6, clash: 3, defense: 3}
  - {id: knights, name: {en: Knights, ja: 騎士}, side: red, type: cavalry, class: heavy, stands: 3,
     at: [49, 26], facing: 270, march: 8, clash: 3, defense: 3}
  - {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, class: light, stands: 3,
     at: [16, 15], facing: 60, march: 5, barrage: 3, range: 24, clash: 1, defense: 1}
  - {id: defenders, name: {en: Defenders, ja: 守備隊}, side: blue, type: infantry, stands: 4,
     garrison: toll-house, occupied_round: 2, march: 5, barrage: 2, range: 16, clash: 2, defense: 2}
  - {id: relief, name: {en: Relief riders, ja: 救援の騎兵}, side: blue, type: cavalry, stands: 2,
     at: [29.5, 28.6], facing: 180, march: 8, clash: 2, defense: 2}
