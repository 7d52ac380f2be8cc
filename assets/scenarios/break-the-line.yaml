# Terrain of a 2026 scenario, as players read it off the publisher's diagram.
name: {en: Break the Line, ja: 戦線突破}
also_called: [ブレイク・ザ・ライン]
approximate: true
terrain:
  - {preset: structure, at: [52, 41.5]}
  - {preset: forest, at: [29, 39.5], size: 3}
  - {preset: pond, at: [11, 24.5], facing: -30}
  - {preset: hill, at: [36, 24]}
