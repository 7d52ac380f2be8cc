# Objectives of the 2025 tournament pack, as players read them off the publisher's diagram.
name: {en: Foresight, ja: 先見}
also_called: [フォーサイト]
approximate: true
zones:
  - {at: [6, 18], diameter: 6}
  - {at: [18, 30], diameter: 6}
  - {at: [54, 18], diameter: 6}
  - {at: [66, 30], diameter: 6}
  - {at: [36, 24], diameter: 6}
