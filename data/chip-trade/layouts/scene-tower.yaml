# A storm in the mountains.
- {rect: "linear-gradient(#2b3247, #7f8aa5 55%, #d5d9e2)"}
- {path: "M7 11l-3 7h2.5L3 27l7-11H7.5L11 11z", fill: "#fff3b8"}
- {path: "M0 0H36V6q-3 3-7 1-4 3-8 0-3 4-7 3-4 4-8 2-3 1-6-1z", fill: "#20263a"}
- {icon: gi_wyvern, side: 9, x: 26.5, y: 8.5, color: "#171b2b", rotate: 12}
- {path: "M0 35l5-8 6 7 8-6 6 3 6-9 5 7V47H0z", fill: "#667089"}
- {path: "M28.3 26L31 22l3 4.2-2-.7-1.3 1.5zM3 30.2L5 27l2.5 3-2.3-.6z", fill: white}
- {use: prize, with: {charge: tower}, side: 25, cx: 18, cy: 25}
- {path: "M0 47l5-5 2-4 2-1.8h18l2 3.8 4 2 3 5z", fill: "#2c3140"}
- {path: "M16 36.2h4l-2 3.8 5 3-2 4h-7l4-3.5-4-3z", fill: "#a9afbd"}
