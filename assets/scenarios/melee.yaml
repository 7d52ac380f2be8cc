# Objectives of the 2025 tournament pack, as players read them off the publisher's diagram.
name: {en: Melee, ja: 乱戦}
also_called: [メレー]
approximate: true
zones:
  - {at: [12, 24], diameter: 9}
  - {at: [60, 24], diameter: 9}
  - {at: [42, 30], diameter: 6}
  - {at: [30, 18], diameter: 6}
