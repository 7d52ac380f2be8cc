name: {en: Hedge, ja: 生垣}
size: 2
keywords: [cover, traversable, hindering]
shape: {rectangle: [8, 1]}
colour: "#9a958c"
pattern: bricks
