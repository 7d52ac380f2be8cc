name: {en: Boulder, ja: 巨岩}
size: 4
keywords: [obstructing, impassable]
shape:
  polygon: [[3, -0.2], [2.1, 1.7], [0.5, 3], [-1.6, 2.7], [-3, 1.2], [-2.8, -1.5], [-1.3, -3], [1.3, -2.6]]
colour: "#8b8b90"
pattern: rock
