# The giant sees over the hill and the barn, unless their Sizes add up.
terrain:
  - {id: hill, preset: hill, at: [30, 20], shape: {rectangle: [18, 8]}}
  - {id: barn, preset: structure, at: [30, 20], shape: {rectangle: [14, 3]}}
regiments:
  - {id: giant, side: red, type: monster, stands: 1, at: [30, 10]}
  - {id: foot, side: blue, type: infantry, stands: 3, at: [30, 28], facing: 180}
