# `fields`, from other_fields(), each on a line under a rule. Very many run on in one paragraph.
- gap: 0.7
  column:
    - for: field in fields
      if: fields | length <= 13
      gap: 0.7
      column:
        - {line: across, stroke: line, stroke_width: 0.15}
        - text: "**{{ field.label | plain }}:** {{ field.value }}"
          id: "{{ field.key | default('') }}"
    - if: fields | length > 13
      text: "{% for field in fields %}**{{ field.label | plain }}:** {{ field.value }}{{ ' · ' if not loop.last }}{% endfor %}"
