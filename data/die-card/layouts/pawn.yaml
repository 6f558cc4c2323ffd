# One side of a pawn. Each has its own hat and sign, for those who print in grey.
- rect: "linear-gradient(({{ item.hue }} 12%), ({{ item.hue }} 50%))"
- {use: diceling, with: {hue: "{{ item.hue }}", mark: "{{ item.sign }}", wide: 15}, cx: 50%, y: 7.5, width: 15,
   height: 17.5}
- {icon: "{{ item.hat }}", cx: 52%, y: 1.2, side: 7.5, color: sun, outline: 0.3mm ink, rotate: 8}
- {text: "{{ item.name }}", y: 25, padding: [0, 2, 1.6, 2], fill: "{{ item.hue }}", color: "on {{ item.hue }}",
   style: label, size: 7.5, align: center}
