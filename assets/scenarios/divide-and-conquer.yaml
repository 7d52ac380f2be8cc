# Objectives of the 2025 tournament pack, as players read them off the publisher's diagram.
name: {en: Divide and Conquer, ja: 分割統治}
also_called: [ディバイド・アンド・コンカー]
approximate: true
zones:
  - {at: [12, 12], diameter: 6}
  - {at: [60, 12], diameter: 6}
  - {at: [12, 36], diameter: 6}
  - {at: [60, 36], diameter: 6}
  - {at: [24, 24], diameter: 6}
  - {at: [48, 24], diameter: 6}
markers: [[36, 12], [36, 36]]
