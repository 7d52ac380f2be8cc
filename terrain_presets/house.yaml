name: {en: House, ja: 家屋}
size: 2
keywords: [obstructing]
garrison: {defense: 1, capacity: 4}
shape: {rectangle: [4, 4]}
colour: "#a8683f"
pattern: roof
