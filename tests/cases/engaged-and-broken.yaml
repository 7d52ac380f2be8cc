# Three positions: held from behind, Broken, and an engaged friend in the way.
regiments:
  - {id: pinned, side: red, type: infantry, stands: 3, at: [15, 20]}
  - {id: behind, side: blue, type: infantry, stands: 3, at: [15, 17.4016]}
  - {id: ahead, side: blue, type: infantry, stands: 3, at: [15, 27], facing: 180}
  - {id: shaken, side: red, type: infantry, stands: 3, at: [35, 20], broken: true}
  - {id: prey, side: blue, type: infantry, stands: 3, at: [35, 27], facing: 180}
  - {id: riders, side: red, type: cavalry, stands: 2, at: [55, 14], march: 9}
  - {id: friend, side: red, type: infantry, stands: 2, at: [59, 17], facing: 90}
  - {id: foe, side: blue, type: infantry, stands: 2, at: [59, 17], facing: 270}
