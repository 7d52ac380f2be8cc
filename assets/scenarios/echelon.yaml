# Objectives of the 2025 tournament pack, as players read them off the publisher's diagram.
name: {en: Echelon, ja: 梯形陣}
also_called: [エシュロン]
approximate: true
zones:
  - {at: [24, 30], diameter: 9}
  - {at: [48, 18], diameter: 9}
markers: [[12, 6], [60, 42], [48, 30], [24, 18]]
