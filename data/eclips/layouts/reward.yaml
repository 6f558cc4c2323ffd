# One reward of a project, on `ground`: its `title` and `who` gets it, then `trust`, `terms` and `text`.
- let:
    only_icons: "{{ not text | replace(':double:', '') | trim }}"
    # No-break spaces keep doublings in pairs, which are easy to count, and a core with its word.
    words: "{{ text | replace(': :double:', ':\u00a0:double:') | replace(' :core-', '\u00a0:core-') }}"
  fill: "{{ ground }}"
  stroke: "{{ hue }}"
  stroke_width: 0.2
  padding: [1.2, 1.6, 1.2, 2]
  gap: 1.2
  row:
    - column:
        - {text: "{{ title }}", style: title, size: 9, leading: 1.1, color: "{{ hue }}"}
        - {text: "{{ who }}", size: 7, leading: 0.95, color: muted}
      width: 12.6
      valign: middle
    - text: "{{ trust ~ ' :trust: ' if trust }}{{ text if only_icons }}"
      if: trust or only_icons
      grow: "{{ 1 if only_icons else 0 }}"
      style: title
      size: "{{ 17 if only_icons else 14 }}"
      leading: 1.1
      align: center
    - {text: "{{ '**' ~ terms ~ '** ' if terms }}{{ words }}", if: not only_icons, grow: 1, size: 9, leading: 1.12}
