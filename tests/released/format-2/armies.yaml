format: 2
table: [72, 48]
round: 1
readings:
  on_hill: stand
  sees_over: either
  arc: regiment
  obstructing: by_size
  markers_block: true
  out_of_cover: wholly
  cover_when_inside: false
  halo: always
  march_out_reach: wholly
stand_mm: {infantry: [66, 66], cavalry: [66, 66], brute: [66, 66], chariot: [66, 132], monster: [110, 110]}
type_size: {infantry: 1, cavalry: 2, brute: 2, chariot: 2, monster: 3}
tray:
  - id: town-bows
    name: Town Bows
    side: red
    type: infantry
    class: light
    stands: 3
    files: 3
    facing: 0
    march: 5
    barrage: 3
    range: 16
    volley: 2
    clash: 1
    attacks: 4
    wounds: 4
    resolve: 2
    defense: 1
    evasion: 0
    special_rules: ["Armor Piercing (1)", "armorpiercingvalue (1)"]
    characters:
      - name: Marshal
        barrage: 5
        range: 16
        volley: 3
        clash: 3
        attacks: 5
        wounds: 5
        resolve: 4
        defense: 3
        evasion: 0
        special_rules: [Rapid Volley, "Wizard (5)", "spelldice (5)"]
  - id: bolt-wagon
    name: Bolt Wagon
    side: red
    type: chariot
    class: medium
    stands: 1
    files: 1
    facing: 0
    march: 7
    barrage: 7
    range: 12
    volley: 2
    clash: 1
    attacks: 4
    wounds: 8
    resolve: 3
    defense: 2
    evasion: 0
  - id: modular-regiment
    name: Modular Regiment
    side: red
    type: brute
    class: medium
    stands: 2
    files: 2
    facing: 0
    march: 6
    volley: 1
    clash: 3
    attacks: 5
    wounds: 6
    resolve: 3
    defense: 3
    evasion: 0
  - id: fen-archers
    name: Fen Archers
    side: blue
    class: medium
    stands: 3
    files: 3
    facing: 180
    march: 6
    special_rules: [Standard Bearer]
    guessed: [march]
unjoined:
  - {name: Seer, guessed: [march], side: blue, warband: [fen-archers]}
