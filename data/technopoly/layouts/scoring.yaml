- align: spread
  row:
    - for: kind, points in values.score.items()
      column:
        - {text: ":{{ kind }}: {{ signed(points) }}", style: numeral, size: 13, color: accent, align: center}
        - {text: "{{ kind }}", style: label, align: center}
