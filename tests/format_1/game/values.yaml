oil: 2
hues: [Red, Grey, Blue]
