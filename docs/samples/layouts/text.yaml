- {text: Fair Wind, style: title, caps: yes, tracking: 0.08, color: sea, height: 7}
- {text: No. 12, bold: yes, size: 13, color: "#00000080", align: right, height: 7}
- text: "Move **two** spaces for each :sail: you have, then pay 1 :coin:. *Not in a calm.*"
  y: 10
  size: 9
  fill: paper
  radius: 2
  padding: [1, 3]
