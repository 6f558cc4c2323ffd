# Two even rows, which a plain figure of this size would not make.
- {columns: 4, gap: 3, grid: [{piece: "{{ card }}", for: card in cards}]}
