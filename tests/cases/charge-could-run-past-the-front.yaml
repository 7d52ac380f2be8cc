# Straight on, the spears would miss the front and meet the flank.
regiments:
  - {id: spears, side: red, type: infantry, stands: 3, at: [24.5, 12.5], facing: 15, march: 7}
  - {id: block, side: blue, type: infantry, stands: 9, at: [36, 22], facing: 180}
