# The guard is hemmed in. The only way out is down the alley, and that takes it beyond its March.
format: 1
name: {en: A hard way out, ja: 苦しい脱出}
round: 3
terrain:
  - {id: tower, preset: tower, at: [36, 22]}
  - {id: granary, preset: structure, name: {en: Granary, ja: 穀物庫}, at: [29.6, 28], shape: {rectangle: [7, 14]}}
  - {id: stables, preset: structure, name: {en: Stables, ja: 厩舎}, at: [42.4, 28], shape: {rectangle: [7, 14]}}
  - {id: wood, preset: forest, at: [14, 34], facing: 20}
  - {id: field, preset: field, at: [57, 14], facing: 350}
regiments:
  - {id: guard, name: {en: Tower guard, ja: 塔の守備隊}, side: blue, type: infantry, stands: 4,
     garrison: tower, occupied_round: 1, march: 5, clash: 2, defense: 2}
  - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: red, type: infantry, stands: 8, files: 4,
     at: [36, 18.2], march: 5, clash: 2, defense: 2}
  - {id: riders, name: {en: Riders, ja: 騎馬隊}, side: red, type: cavalry, stands: 3,
     at: [24, 16], facing: 50, march: 8, clash: 2, defense: 2}
  - {id: ogres, name: {en: Ogres, ja: オーガ}, side: red, type: brute, stands: 2,
     at: [46, 16.5], facing: 310, march: 6, clash: 3, defense: 3}
