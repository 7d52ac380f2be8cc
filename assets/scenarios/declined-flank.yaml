# Objectives of the 2025 tournament pack, as players read them off the publisher's diagram.
name: {en: Declined Flank, ja: 側面拒否}
also_called: [ディクラインド・フランク]
approximate: true
zones:
  - {at: [6, 30], diameter: 6}
  - {at: [30, 30], diameter: 6}
  - {at: [54, 30], diameter: 6}
  - {at: [18, 18], diameter: 6}
  - {at: [42, 18], diameter: 6}
  - {at: [66, 18], diameter: 6}
