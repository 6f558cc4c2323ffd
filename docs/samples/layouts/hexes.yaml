- hexes: |
    ~ ~ s s b ~
     ~ s s s s ~
    ~ ~ s s ~ ~
  legend: {"~": {color: sea 35%}, s: {color: sun 60%}, b: {color: sea 35%, icon: sail}}
  rivers: [C1/D1 C3/D3]
  roads: [B2 E2]
