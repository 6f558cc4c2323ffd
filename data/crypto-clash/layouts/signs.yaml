# A `bundle` as a row of icons, each `tall` mm high.
- gap: "{{ tall / 12 }}"
  align: center
  row:
    - {icon: "{{ mark }}", height: "{{ tall }}", for: mark in marks(bundle)}
