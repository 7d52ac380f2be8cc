# Objectives of the 2025 tournament pack, as players read them off the publisher's diagram.
name: {en: Maelstrom, ja: 大渦}
also_called: [メイルストロム]
approximate: true
zones:
  - {at: [12, 24], diameter: 9}
  - {at: [60, 24], diameter: 9}
  - {at: [36, 24], diameter: 6}
