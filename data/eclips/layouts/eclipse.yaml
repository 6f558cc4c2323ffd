# A dark sun in its corona, with a paperclip on it.
- {ellipse: "radial-gradient(closest-side, corona 45%, corona / 30% 70%, corona / 0%)"}
- {polygon: 28, star: 0.55, fill: "radial-gradient(closest-side, paper 50%, corona / 0%)"}
- {ellipse: "#fff6d0", side: 58%, cx: 50%, cy: 50%}
- {ellipse: night, side: 55%, cx: 49.4%, cy: 50.6%}
- {polygon: 4, star: 0.16, side: 26%, cx: 70%, cy: 30%, fill: paper, blend: screen}
- {icon: clip, color: corona, side: 44%, cx: 50%, cy: 51%}
