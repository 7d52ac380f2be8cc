# Objectives of the 2025 tournament pack, as players read them off the publisher's diagram.
name: {en: Forlorn Hope, ja: 決死隊}
also_called: [フォーローン・ホープ]
approximate: true
zones:
  - {at: [48, 30], diameter: 9}
  - {at: [24, 18], diameter: 9}
  - {at: [24, 30], diameter: 6}
  - {at: [48, 18], diameter: 6}
markers: [[36, 30], [36, 18]]
scoring: {zone: 2, bonus: 3, bonus_zones: 3, marker: 3, character: 2, rounds: 10}
