# One reward of a project: its `title` and `who` gets it, then `trust`, `terms` and `text`.
- let: {only_icons: "{{ not text | replace(':double:', '') | trim }}"}
  stroke: "{{ hue }} 55%"
  radius: 2
  clip: yes
  column:
    - {text: "**{{ title | upper }}** for {{ who }}", size: 7.5, color: "{{ hue }}", fill: "{{ hue }} 11%", padding: [0.6, 2]}
    - grow: 1
      padding: [0.8, 2]
      gap: 2
      align: center
      row:
        - if: trust or only_icons
          text: "{{ trust ~ ' :trust: ' if trust }}{{ text if only_icons }}"
          style: title
          size: 19
          leading: 1.1
        - if: not only_icons
          grow: 1
          text: "{{ '**' ~ terms ~ '**\\n' if terms }}{{ text }}"
          size: 10
          leading: 1.17
          align: center
