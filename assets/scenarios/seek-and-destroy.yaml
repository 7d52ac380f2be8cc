# Terrain of a 2026 scenario, as players read it off the publisher's diagram.
name: {en: Seek and Destroy, ja: 索敵殲滅}
also_called: [シーク・アンド・デストロイ]
approximate: true
terrain:
  - {preset: field, at: [16.5, 39]}
  - {preset: forest, at: [64.5, 39], size: 3}
  - {preset: boulder, at: [38.5, 44]}
  - {preset: pond, at: [48, 27]}
