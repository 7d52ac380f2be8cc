# The target is 7.996 inches off, and half range is 8.
regiments:
  - {id: a, side: red, type: infantry, stands: 1, at: [36, 10], barrage: 3, range: 16}
  - {id: b, side: blue, type: infantry, stands: 1, at: [36, 17.996], facing: 180}
