# 40 cm is 15.748 inches, and the target is at 15.75.
regiments:
  - {id: a, side: red, type: infantry, stands: 1, at: [36, 10], barrage: 3, range: 40cm, march: 6 3/8}
  - {id: b, side: blue, type: infantry, stands: 1, at: [36, 25.75], facing: 180}
