# A strip of warning tape, `length` mm long. Its faded stripes are left out in low ink.
- fill: brass
  clip: yes
  group:
    - {path: "{% for n in range(ceil(length / 6) + 1) %}M{{ 6 * n }} 0h3l-4 4h-3z{% endfor %}", fill: ink,
       blend: multiply}
