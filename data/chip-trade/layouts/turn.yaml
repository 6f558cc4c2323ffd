# A rulebook picture of an odd roll: the mat at the scale `k`, with five chips in the Field.
- let: {k: 0.5}
  group:
    - piece: "{{ mat[0] }}"
      small_text: bars
      put: {grave: "{{ repeat(chips[0], 2) }}", deck back: "{{ cards[3] }}", earned: "{{ cards[:3] }}"}
    - for: "across, down in [[38, 44], [68, 66], [84, 38], [104, 70], [128, 48]]"
      id: rolled
      piece: "{{ chips[0] }}"
      show: "{{ 'front' if loop.index is odd else 'back' }}"
      small_text: hide
      side: "{{ values.chip_mm * k }}"
      cx: "{{ across * k }}"
      cy: "{{ down * k }}"
