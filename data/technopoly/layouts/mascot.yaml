# A Robot before a cog, for a square box.
- {icon: cog, color: "{{ wheel }}"}
- {ellipse: cream, side: 62%, cx: 50%, cy: 50%}
- {icon: robot, color: ink, side: 44%, cx: 50%, cy: 47%}
