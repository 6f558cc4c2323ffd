# Part of the themes: `art`, or else `icon`, or else a star, on a ground in the colour `hue`.
- fill: "radial-gradient(({{ hue }} 72%), {{ hue }} 55%, ({{ hue }} 45% black))"
  clip: yes
  color: "on {{ hue }}"
  group:
    - {rect: "{{ pattern }}", if: pattern is defined}
    - {polygon: 20, star: 0.3, side: 120, cx: 50%, cy: 50%, fill: white, opacity: 9%, if: pattern is not defined}
    - {image: "{{ art }}", if: art, fit: "{{ 'cover' if focus else 'auto' }}", focus: "{{ focus or 'center' }}"}
    - icon: "{{ icon or 'sparkle' }}"
      if: not art
      width: "{{ icon_size | default('84%') if icon else '50%' }}"
      height: "{{ icon_size | default('84%') if icon else '50%' }}"
      cx: 50%
      cy: 50%
      shadow: 0.5 0.6 black / 35%
