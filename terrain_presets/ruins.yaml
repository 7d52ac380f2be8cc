name: {en: Ruins, ja: 廃墟}
size: 2
keywords: [cover, traversable, dangerous]
shape: {polygon: [[-3.5, -2.5], [3.5, -2.5], [3.5, 0.5], [1, 0.5], [1, 2.5], [-3.5, 2.5]]}
colour: "#8d8276"
pattern: rubble
