# Behind every page of the rulebook: a skyline at the foot, with the chapter and the page's number.
- group:
    - {path: "{{ tables.places[place].near }}", for: "place in ['works', 'city', 'harbour', 'works']",
       view: [60, 30], x: "{{ loop.index0 * 30 }}", width: 30, height: 15, fill: accent}
  opacity: 0.3
  right: "{{ page.area.right }}"
  bottom: 8
  width: 120
  height: 15
- {rect: accent 30%, x: "{{ page.area.x }}", width: "{{ page.area.width }}", bottom: 7.8, height: 0.4}
- {text: ":robot: **{{ page.number }}**  {{ page.chapter }}", if: page.kind == 'text', size: 9, color: accent,
   x: "{{ page.area.x }}", width: 58, bottom: 8.6, height: 5}
