# Flush with one, the spears would touch the other.
regiments:
  - {id: spears, side: red, type: infantry, stands: 3, at: [30, 20]}
  - {id: left, side: blue, type: infantry, stands: 3, at: [28, 25], facing: 180}
  - {id: right, side: blue, type: infantry, stands: 3, at: [35.8, 25], facing: 180}
