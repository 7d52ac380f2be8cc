# Objectives of the 2025 tournament pack, as players read them off the publisher's diagram.
name: {en: Bulwark, ja: 防塁}
also_called: [ブルワーク]
approximate: true
zones:
  - {at: [18, 24], diameter: 9}
  - {at: [54, 24], diameter: 9}
markers: [[18, 24], [54, 24], [36, 24]]
