# A dark sun in its corona, with a paperclip on it. `ground` is the colour behind.
- {polygon: 36, star: 0.72, fill: "corona 30% {{ ground }}"}
- {polygon: 18, star: 0.7, side: 92%, cx: 50%, cy: 50%, fill: "corona 60% {{ ground }}", rotate: 10}
- {ellipse: corona, side: 72%, cx: 50%, cy: 50%}
- {ellipse: night, side: 66%, cx: 51%, cy: 50.8%}
- {icon: clip, color: paper, side: 52%, cx: 51.5%, cy: 51%}
