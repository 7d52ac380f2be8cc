name: {en: Tower, ja: 塔}
size: 3
keywords: [obstructing]
garrison: {defense: 1, capacity: 4}
shape: {circle: 5}
colour: "#98543c"
pattern: turret
