# Straight on, the spears would touch by less than an inch.
regiments:
  - {id: spears, side: red, type: infantry, stands: 3, at: [30, 10]}
  - {id: line, side: blue, type: infantry, stands: 3, at: [37, 17], facing: 180}
