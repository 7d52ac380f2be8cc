# Terrain of a 2026 scenario, as players read it off the publisher's diagram.
name: {en: Cursed Sanctuaries, ja: 呪われた聖域}
also_called: [カースド・サンクチュアリ]
approximate: true
terrain:
  - {preset: hill, at: [28.5, 39], facing: 8}
  - {preset: boulder, at: [51, 36]}
  - {preset: forest, at: [11.5, 26.5], size: 3}
  - {preset: pond, at: [36, 24], facing: 40}
