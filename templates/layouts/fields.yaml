# `fields`, from other_fields(), each on a line under a rule.
- gap: 0.7
  column:
    - for: field in fields
      gap: 0.7
      column:
        - {line: across, stroke: line, stroke_width: 0.15}
        - text: "**{{ field.label | plain }}:** {{ field.value }}"
