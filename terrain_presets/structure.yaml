name: {en: Structure, ja: 建造物}
size: 2
keywords: [obstructing, impassable]
shape: {rectangle: [8, 6]}
colour: "#6f7785"
pattern: roof
