name: {en: Field, ja: 畑}
size: 1
keywords: [traversable, cover]
shape: {rectangle: [8, 6]}
colour: "#b3a24c"
pattern: furrows
