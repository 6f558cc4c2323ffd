hand: 3
draw: 1
starting_robots: 2
airdrop: 1
die: 20
safe_rounds: 10
score: {object: 1, robot: 0, waste: -1}

# For the optional Robot quota.
robot_quota: 2

# How much the kit prints. None of these limits the game.
seats: 4
bays: 9
register_lines: 13
list_columns: 3

groups:
  - {name: Beneficial, icon: up, color: "#1f6b4a", text: Makes an Object better.}
  - {name: Activate, icon: cog, color: "#1b4f86", text: "Makes it a Machine."}
  - {name: Neutral, icon: level, color: "#56606a", text: May help or hinder.}
  - {name: Fuel, icon: drop, color: "#96560c", text: "Gives it a cost, paid by burning Fuel."}
  - {name: Harmful, icon: alert, color: "#9a2727", text: "Makes it worse, usually for a rival."}

triggers:
  - {name: activation, letter: A, text: each time this is activated.}
  - {name: creation, letter: C, text: each time this is created.}
  - {name: turn, letter: P, text: "each turn. If its owner declines, this is destroyed."}

tasks:
  - {name: Invent, icon: bulb, text: Design a new type of Object. Rivals may answer each card you add.}
  - {name: Create, icon: object, text: "Make one Robot, or one Object whose rights you hold."}
  - {name: Activate, icon: cog, text: Use one of your Machines. Each works once a turn.}
  - {name: Attack, icon: blast, text: "Roll a d{{ values.die }}. At or under the owner's stock, destroy one."}
  - {name: Monitor, icon: eye, text: "Keep one {{ attributes['High-Maintenance'].name }} Object for this turn."}
