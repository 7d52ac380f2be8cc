# Objectives of the 2025 tournament pack, as players read them off the publisher's diagram.
name: {en: Grind Them Down, ja: 消耗戦}
also_called: [グラインド・ゼム・ダウン]
approximate: true
zones:
  - {at: [36, 24], diameter: 9}
  - {at: [18, 30], diameter: 6}
  - {at: [18, 18], diameter: 6}
  - {at: [54, 30], diameter: 6}
  - {at: [54, 18], diameter: 6}
