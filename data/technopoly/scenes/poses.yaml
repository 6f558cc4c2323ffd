# The arms and face of the icon bot(pose), as path data.
- {name: stand, arms: "M8 13q-3 1-2.6 5M16 13q3 1 2.6 5", face: "M10 6v.9M13.2 6v.9M10.6 8.1q1 .6 2 0"}
- name: cheer
  arms: M8 13q-4-.5-4.6-5.5M16 13q4-.5 4.6-5.5
  face: M9.2 6.6q.7-1.2 1.4 0M12.8 6.6q.7-1.2 1.4 0M10.4 7.7q1.3 1.7 2.6 0z
- {name: point, arms: "M8 13q-3 1-6-1.6M16 13q4.6 1.6.4 4.4", face: "M9.6 6v.9M12.6 6v.9M10.2 8.1q1 .6 2 0"}
- {name: carry, arms: "M8 13q-5.6-2-3-11M16 13q5.6-2 3-11", face: "M10 5.8v.9M13.4 5.8v.9M10.6 8.2h2.2"}
- {name: think, arms: "M8 13.4q-5.4-1.4-2.6-8M16 13q4.6 1.6.4 4.4", face: "M9.8 5.7v1.1M12.4 6.3h1.4M10.4 8.4l2-.4"}
- name: shock
  arms: M8 13l-3.4.4l-2-4M16 13l3.4-1l.8-4.4
  face: M9.7 5.6v1.2M13.7 5.6v1.2M11 8.1a.7.7 0 1 0 1.4 0a.7.7 0 1 0-1.4 0
- {name: cross, arms: "M8 13l-3.4 1.6l-2.4-3.4M16 13l3.6 2l-3 2", face: "M9.2 5.7l1.6 1M14.2 5.7l-1.6 1M10.4 8.3h2.6"}
- {name: sad, arms: "M8 13q-2 2-1.6 7M16 13q2 2 1.6 7", face: "M9.2 6.7l1.4-.7M14.2 6.7l-1.4-.7M10.5 8.6q1.2-1.1 2.4 0"}
- {name: sleep, arms: "M8 13q-2 2-1.6 7M16 13q2 2 1.6 7", face: "M9.1 6.4q.8.9 1.6 0M12.7 6.4q.8.9 1.6 0M11.4 8.4h.6"}
- name: dead
  arms: M8 13l-5.4-2M16 13l5 3
  face: M9.2 5.7l1.4 1.4M10.6 5.7l-1.4 1.4M12.8 5.7l1.4 1.4M14.2 5.7l-1.4 1.4M10.6 8.4h2.2
