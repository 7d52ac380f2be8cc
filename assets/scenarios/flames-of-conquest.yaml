# Terrain of a 2026 scenario, as players read it off the publisher's diagram.
name: {en: Flames of Conquest, ja: 征服の炎}
also_called: [フレイムズ・オブ・コンクエスト]
approximate: true
terrain:
  - {preset: structure, at: [43, 44.5]}
  - {preset: hill, at: [22, 35], facing: -25}
  - {preset: forest, at: [60, 33], size: 3}
  - {preset: pond, at: [36, 24], facing: 40}
