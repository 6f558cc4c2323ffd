# The light of a scene: the sky's top and foot, the skyline, and the ground.
- {name: day, top: "#6dbfe0", low: "#eef8f0", shade: "#2c6f92", ground: "#d9c48f"}
- {name: mint, top: "#7fd0b8", low: "#fbf7cf", shade: "#1f7566", ground: "#a9c672"}
- {name: dawn, top: "#f7a668", low: "#fff1c2", shade: "#a5522f", ground: "#dfae6a"}
- {name: dusk, top: "#a9689f", low: "#ffcf8f", shade: "#63305f", ground: "#c48a6c"}
- {name: night, top: "#2c4687", low: "#a9d3e3", shade: "#1b2c5c", ground: "#7d93b5"}
- {name: rain, top: "#7c93a8", low: "#e4ebe8", shade: "#3a5266", ground: "#a6b0a8"}
- {name: smog, top: "#b9a65c", low: "#f8edc0", shade: "#625a2c", ground: "#b3a276"}
