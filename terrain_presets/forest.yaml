name: {en: Forest, ja: 森}
size: 4
keywords: [traversable, hindering, cover]
shape: {ellipse: [10, 6]}
colour: "#3f7a45"
pattern: trees
