# Terrain of a 2026 scenario, as players read it off the publisher's diagram.
name: {en: Wheel of War, ja: 戦いの車輪}
also_called: [ホイール・オブ・ウォー]
approximate: true
terrain:
  - {preset: hill, at: [12, 35], facing: -25}
  - {preset: field, at: [31.5, 39]}
  - {preset: forest, at: [54.5, 32.5], facing: 25, size: 3}
  - {preset: boulder, at: [36, 24]}
