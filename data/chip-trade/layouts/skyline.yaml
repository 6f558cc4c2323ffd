# Far hills with a castle, in the colour `hue`, along the foot of any wide box. `tall` is the castle's height.
- {polygon: "0,50% 8%,25% 20%,60% 36%,40% 48%,55% 56%,25% 68%,25% 77%,60% 89%,25% 100%,45% 100%,100% 0,100%",
   bottom: 0, height: "{{ tall * 0.5 }}", fill: "{{ hue }}"}
- {icon: gi_medieval_gate, side: "{{ tall }}", cx: 62%, bottom: "{{ tall * 0.25 }}", color: "{{ hue }}"}
- {icon: gi_pine_tree, side: "{{ tall * s }}", cx: "{{ at }}%", bottom: "{{ tall * 0.2 }}", color: "{{ hue }}",
   for: "s, at in [[0.7, 6], [0.55, 10], [0.5, 36], [0.6, 86], [0.8, 91]]"}
