# The illustration of `subject`: its `picture` and its `art.props` stand in a landscape, `tall` mm high.
# The picture stands `middle` percent from the left. Low ink drops whatever is blended, and so keeps only the picture.
- rect: paper
- blend: multiply
  group:
    - {use: landscape, with: {land: "{{ subject.art.land }}", seed: "{{ subject.picture | length }}"}}
    - for: prop in subject.art.props
      icon: "{{ prop }}"
      side: "{{ tall * (0.42 if loop.first else 0.36) }}"
      cx: "{{ 86 if loop.last else 15 }}%"
      bottom: "{{ 8 if loop.first else 12 }}%"
      color: "{{ hue }} 35%"
      outline: "{{ tall / 85 }}mm night"
    - {ellipse: night / 55%, width: "{{ tall * 0.8 }}", height: 9%, cx: "{{ middle }}%", cy: 91%}
- icon: "{{ subject.picture }}"
  side: "{{ tall * 0.78 }}"
  cx: "{{ middle }}%"
  bottom: 9%
  color: "linear-gradient(paper 25%, (glow 70%) 50%, (orange 70%))"
  outline: "{{ tall / 48 }}mm night"
