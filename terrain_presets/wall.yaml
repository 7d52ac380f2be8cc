name: {en: Wall, ja: 石垣}
size: 1
keywords: [cover, traversable, hindering]
shape: {rectangle: [8, 1]}
colour: "#9a958c"
pattern: bricks
