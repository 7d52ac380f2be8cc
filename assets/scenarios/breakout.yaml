# Objectives of the 2025 tournament pack, as players read them off the publisher's diagram.
name: {en: Breakout, ja: 突破}
also_called: [ブレイクアウト]
approximate: true
zones:
  - {at: [12, 24], diameter: 9}
  - {at: [36, 24], diameter: 9}
  - {at: [60, 24], diameter: 9}
markers: [[31.5, 24], [40.5, 24]]
