# `graves` is how many chips the Graveyard must hold. A `gist` is short enough for the piece itself.
- name: Libra's Scale
  icon: scale
  color: "#5d2c80"
  uses: 2
  graves: 0
  sure: >-
    Roll the d{{ values.scale_die }} and lose that many chips. If you still have a chip, roll the die again and earn
    that many cards.
  gist: "Lose d{{ values.scale_die }} chips, then earn d{{ values.scale_die }} cards"

- name: Paladin's Shield
  icon: shield
  color: "#1f4f96"
  uses: 1
  graves: "{{ values.graves_needed }}"
  price: 1
  up: >-
    You are protected for as many turns as you have cards still to earn.
  down: Nothing happens. What you paid is gone.
  gist: Protected, a turn for each card to go
  down_gist: No protection

- name: Green Skull
  icon: skull
  color: "#1c6e3a"
  uses: 2
  graves: "{{ values.graves_needed }}"
  up: Take back every chip in the Graveyard, and earn a card for each.
  down: Lose as many chips as the Graveyard already holds.
  gist: All chips back, and a card for each
  down_gist: Lose a chip for each one buried

- name: Red Bandage
  icon: bandage
  color: "#b0222c"
  uses: 2
  graves: "{{ values.graves_needed }}"
  up: Roll your chips. Take a chip back for each one that lands face up.
  down: Roll your chips. Lose each one that lands face down.
  terms: Its roll has no other outcome.
  gist: "Roll: a chip back for each face up"
  down_gist: "Roll: lose each chip face down"
