# Objectives of the 2025 tournament pack, as players read them off the publisher's diagram.
name: {en: Off-Balance, ja: 不均衡}
also_called: [オフバランス]
approximate: true
zones:
  - {at: [12, 24], diameter: 9}
  - {at: [48, 24], diameter: 9}
markers: [[30, 18], [60, 12], [30, 30], [60, 36]]
