# Part of the themes: `text`, the item's `others` and `flavor`. Up to four short fields stand out as figures.
- let:
    is_first: "{{ run_on.number | default(1) == 1 }}"
    shown: "{{ others | rejectattr('key', 'in', hide | default([])) | list if is_first else [] }}"
    figures: "{{ filter(shown, 'value | string | length < 5')[:4] }}"
    side: "{{ align | default('center' if text | length < 30 and '- ' not in text else 'start') }}"
    has_long_words: "{{ game.language[:2] in ['de', 'nl', 'sv', 'da', 'hu'] }}"
  gap: 1.2
  valign: middle
  column:
    - {text: "**{{ pnp_words('Cost:') }}** {{ cost }}", id: cost, if: cost and not is_cost_short, align: "{{ side }}"}
    - {text: "{{ text }}", id: text, if: text, align: "{{ side }}", hyphens: "{{ has_long_words }}"}
    - {text: "**{{ field.label | plain }}:** {{ field.value }}", id: "{{ field.key }}", for: field in shown,
       if: field not in figures,
       align: "{{ side }}"}
    - {text: "**{{ pnp_words('Colour:') }}** {{ color }}", if: color and not is_color(color),
       align: "{{ side }}"}
    - {text: "{{ flavor }}", id: flavor, if: flavor and not run_on.continues | default(false), italic: yes, size: 8,
       min_size: 6,
       color: current / 78%, keywords: no, align: "{{ side }}"}
    - if: figures
      gap: 1
      align: center
      row:
        - for: field in figures
          id: "{{ field.key }}"
          fill: "{{ hue }}"
          color: "on {{ hue }}"
          radius: 1.2
          padding: [0.4, 1.4]
          column:
            - {text: "{{ field.value }}", style: title, size: 11, align: center}
            - {text: "{{ field.label | plain }}", size: 6.5, min_size: 6, leading: 1, align: center, keywords: no}
    - {use: run-on-mark, if: run_on.label | default('')}
