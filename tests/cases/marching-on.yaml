# Its front is on its own table edge.
regiments:
  - {id: newcomers, side: red, type: infantry, stands: 3, at: [55, 0], march: 5}
