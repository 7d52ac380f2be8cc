# The River League against the Moor Clans. Both armies and all their values are invented.
# The pikes are fighting, the lancers have a charge, and the longbows can shoot over the hill after Take Aim.
format: 2
name: {en: Two armies, ja: 両軍の会戦}
round: 4
terrain:
  - {id: tower, preset: tower, at: [47, 31]}
  - {id: hill, preset: hill, at: [21, 19], facing: 5}
  - {id: north-hill, preset: hill, at: [31, 41], facing: 350}
  - {id: west-wood, preset: forest, at: [8, 32], facing: 20}
  - {id: east-wood, preset: forest, at: [65, 15], facing: 70}
  - {id: field, preset: field, at: [44, 9]}
  - {id: boulder, preset: boulder, at: [58, 43]}
zones:
  - {id: west-zone, name: {en: West zone, ja: 西の目標ゾーン}, at: [12, 24], diameter: 6}
  - {id: east-zone, name: {en: East zone, ja: 東の目標ゾーン}, at: [60, 24], diameter: 6}
regiments:
  - {id: pikes, name: {en: River pikes, ja: 川の長槍兵}, side: red, type: infantry, class: medium, stands: 6, files: 4,
     at: [34, 24], facing: 0, special_rules: [Leader, Phalanx, Support (2)],
     march: 5, volley: 1, clash: 2, attacks: 4, wounds: 4, resolve: 3, defense: 2, evasion: 0,
     characters: [{name: {en: Marshal, ja: 元帥},
       volley: 1, clash: 3, attacks: 5, wounds: 5, resolve: 4, defense: 3, evasion: 0}]}
  - {id: longbows, name: {en: Longbows, ja: 長弓兵}, side: red, type: infantry, class: light, stands: 3, files: 4,
     at: [20, 11], facing: 0, special_rules: [Leader, Arcing Fire],
     march: 5, barrage: 3, range: 26, volley: 3, clash: 1, attacks: 3, wounds: 4, resolve: 2, defense: 1, evasion: 0,
     characters: [{name: {en: Bow captain, ja: 弓兵隊長}, barrage: 2, range: 26,
       volley: 3, clash: 2, attacks: 4, wounds: 4, resolve: 3, defense: 2, evasion: 0}]}
  - {id: crossbows, name: {en: Crossbows, ja: 弩兵}, side: red, type: infantry, class: medium, stands: 3,
     at: [44, 11], facing: 5, special_rules: [Leader, Armor Piercing (1)],
     march: 5, barrage: 3, range: 22, volley: 2, clash: 1, attacks: 3, wounds: 4, resolve: 2, defense: 2, evasion: 0}
  - {id: lancers, name: {en: Lancers, ja: 槍騎兵}, side: red, type: cavalry, class: heavy, stands: 3,
     at: [57, 17], facing: 5, special_rules: [Leader, Standard Bearer, Impact (3), Shield],
     march: 8, volley: 1, clash: 3, attacks: 5, wounds: 5, resolve: 4, defense: 3, evasion: 0}
  - {id: halberds, name: {en: Halberds, ja: 斧槍兵}, side: red, type: infantry, class: medium, stands: 4, files: 2,
     at: [47, 21], facing: 0, special_rules: [Leader, Cleave (1)],
     march: 5, volley: 1, clash: 3, attacks: 4, wounds: 4, resolve: 3, defense: 3, evasion: 0}
  - {id: rangers, name: {en: Rangers, ja: 猟兵}, side: red, type: infantry, class: light, stands: 2,
     at: [11, 23], facing: 15, special_rules: [Leader, Sureshot, Vanguard (3)],
     march: 6, barrage: 3, range: 16, volley: 3, clash: 2, attacks: 3, wounds: 4, resolve: 3, defense: 1, evasion: 1}
  - {id: wagon, name: {en: War wagon, ja: 戦闘馬車}, side: red, type: chariot, class: medium, stands: 1,
     at: [5, 14], facing: 10, special_rules: [Weapon Platform, Impact (4)],
     march: 7, barrage: 6, range: 18, volley: 2, clash: 2, attacks: 5, wounds: 10, resolve: 3, defense: 3, evasion: 0}
  - {id: golem, name: {en: Mill golem, ja: 水車のゴーレム}, side: red, type: monster, class: heavy, stands: 1,
     at: [32, 12], facing: 0, special_rules: [Juggernaut, Cleave (2), Animate Vessel],
     march: 6, volley: 1, clash: 3, attacks: 9, wounds: 15, resolve: 5, defense: 4, evasion: 0}
  - {id: militia, name: {en: Militia, ja: 民兵}, side: red, type: infantry, class: light, stands: 3,
     at: [56, 5], facing: 0, special_rules: [Leader, Shield],
     march: 5, volley: 1, clash: 1, attacks: 4, wounds: 4, resolve: 2, defense: 1, evasion: 0}
  - {id: clansmen, name: {en: Clansmen, ja: 氏族の戦士}, side: blue, type: infantry, class: medium, stands: 5, files: 3,
     at: [34, 24], facing: 180, special_rules: [Leader, Shield, Flurry],
     march: 6, volley: 1, clash: 2, attacks: 5, wounds: 4, resolve: 3, defense: 2, evasion: 0,
     characters: [{name: {en: Chieftain, ja: 族長},
       volley: 1, clash: 4, attacks: 6, wounds: 5, resolve: 4, defense: 2, evasion: 0}]}
  - {id: watch, name: {en: Tower watch, ja: 塔の見張り}, side: blue, type: infantry, class: light, stands: 3,
     garrison: tower, occupied_round: 2, special_rules: [Leader],
     march: 5, barrage: 3, range: 20, volley: 2, clash: 2, attacks: 3, wounds: 4, resolve: 3, defense: 1, evasion: 0}
  - {id: slingers, name: {en: Slingers, ja: 投石兵}, side: blue, type: infantry, class: light, stands: 3,
     at: [9, 32], facing: 165, special_rules: [Loose Formation, Irregular],
     march: 6, barrage: 4, range: 14, volley: 2, clash: 1, attacks: 3, wounds: 3, resolve: 2, defense: 1, evasion: 1}
  - {id: trolls, name: {en: Bog trolls, ja: 沼のトロール}, side: blue, type: brute, class: medium, stands: 3,
     at: [21, 31], facing: 180, special_rules: [Leader, Unstoppable, Terrifying (1)],
     march: 6, volley: 1, clash: 3, attacks: 5, wounds: 6, resolve: 3, defense: 3, evasion: 0}
  - {id: riders, name: {en: Moor riders, ja: 荒野の騎兵}, side: blue, type: cavalry, class: light, stands: 3,
     at: [60, 29], facing: 190, special_rules: [Leader, Fluid Formation],
     march: 9, barrage: 2, range: 12, volley: 2, clash: 2, attacks: 4, wounds: 4, resolve: 3, defense: 2, evasion: 1}
  - {id: hounds, name: {en: War hounds, ja: 軍犬}, side: blue, type: cavalry, class: light, stands: 2,
     at: [68, 35], facing: 190, special_rules: [Swarm, Opportunists],
     march: 9, volley: 1, clash: 2, attacks: 5, wounds: 4, resolve: 2, defense: 1, evasion: 1}
  - {id: axes, name: {en: Great axes, ja: 大斧兵}, side: blue, type: infantry, class: heavy, stands: 3, files: 4,
     at: [45, 39], facing: 180, special_rules: [Leader, Cleave (2), Fearless],
     march: 5, volley: 1, clash: 3, attacks: 5, wounds: 5, resolve: 4, defense: 3, evasion: 0,
     characters: [{name: {en: Seer, ja: 予言者}, place: left,
       volley: 2, clash: 1, attacks: 3, wounds: 4, resolve: 3, defense: 1, evasion: 0}]}
  - {id: giant, name: {en: Peat giant, ja: 泥炭の巨人}, side: blue, type: monster, class: heavy, stands: 1,
     at: [31, 39], facing: 180, special_rules: [Towering Presence, Impact (5), Earthshaker],
     march: 7, volley: 1, clash: 3, attacks: 10, wounds: 16, resolve: 4, defense: 3, evasion: 0}
  - {id: drake, name: {en: Moor drake, ja: 荒野の飛竜}, side: blue, type: monster, class: medium, stands: 1,
     at: [17, 41], facing: 175, special_rules: [Fly, Terrifying (2)],
     march: 10, volley: 2, clash: 3, attacks: 7, wounds: 12, resolve: 3, defense: 2, evasion: 2,
     characters: [{name: {en: Drake rider, ja: 竜騎手}, barrage: 3, range: 12,
       volley: 2, clash: 3, attacks: 4, wounds: 4, resolve: 3, defense: 2, evasion: 0}]}
tray:
  - {id: levy, name: {en: Late levy, ja: 後詰めの兵}, side: red, type: infantry, class: medium, stands: 3,
     special_rules: [Leader],
     march: 5, volley: 1, clash: 2, attacks: 4, wounds: 4, resolve: 2, defense: 2, evasion: 0}
  - {id: raiders, name: {en: Night raiders, ja: 夜襲隊}, side: blue, type: infantry, class: light, stands: 3,
     special_rules: [Leader, Vanguard (4)],
     march: 6, volley: 1, clash: 2, attacks: 4, wounds: 4, resolve: 3, defense: 1, evasion: 1}
