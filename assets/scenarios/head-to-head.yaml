# Objectives of the 2025 tournament pack, as players read them off the publisher's diagram.
name: {en: Head-to-Head, ja: 真っ向勝負}
also_called: [ヘッド・トゥ・ヘッド]
approximate: true
zones:
  - {at: [54, 24], diameter: 9}
  - {at: [18, 12], diameter: 6}
  - {at: [18, 36], diameter: 6}
