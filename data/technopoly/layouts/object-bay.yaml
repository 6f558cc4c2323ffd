# The bay for one type of Object. What is new or used waits at its right.
- column:
    - {use: blank, with: {words: Object}, height: 7}
    - {align: spread,
       row: [{use: tick, with: {words: "{{ words }}"}, for: "words in ['Machine', 'Fuel', 'I hold rights']"}]}
    - row:
        - group:
            - {icon: prop_crate, opacity: 0.16, side: 17, cx: 50%, cy: 56%}
            - {text: Ready, size: 8, bold: yes, color: rust, valign: top, inset: 1}
          grow: 1
          slot: yes
        - {text: New or used, id: waiting, size: 8, bold: yes, color: rust, align: center, valign: top, padding: 1,
           width: 21, fill: brass 14%, stroke: rust, stroke_width: 0.25, dash: 1, radius: 1.5}
      grow: 1
  stroke: rust
  stroke_width: 0.35
  radius: 2
  padding: [1, 2, 2, 2]
  gap: 1.5
