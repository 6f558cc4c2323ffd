# One reward of a project: its `title`, then `trust`, `terms` and `text`.
- gap: 1.5
  let: {only_icons: "{{ not text | replace(':double:', '') | trim }}"}
  row:
    - {text: "{{ title }}", style: label, size: 7, color: "{{ hue }}", width: 11}
    - if: trust or only_icons
      text: "{{ trust ~ ' :trust: ' if trust }}{{ text if only_icons }}"
      style: title
      size: 16
    - if: not only_icons
      grow: 1
      text: "{{ '**' ~ terms ~ '** ' if terms }}{{ text }}"
      size: 9
      leading: 1.17
