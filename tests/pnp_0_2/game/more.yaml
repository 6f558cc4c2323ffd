guests:
  - {name: Pilgrim, cost: 2, text: "Score {{ double(values.toll) }} x<sup>2</sup> :bar:, and ~~rest~~."}
