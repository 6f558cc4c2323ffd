# The spell cards. A spreadsheet with these columns would do as well.
- {name: Ember, icon: gi_fireball, count: 2, text: Beat one monster in your room without a roll.}
- {name: Mend, icon: gi_heart_bottle, count: 2, text: "A hero in your room regains **2** :heart:."}
- {name: Blink, icon: gi_magic_gate, count: 2, text: Move to any empty square.}
- {name: Kindle, icon: gi_torch, text: The lantern regains **2** oil.}
- name: Wild Magic
  icon: gi_book_storm
  text: |
    Read from a page that was better left shut. Roll the **d4**:
    1. The floor tilts. Each hero in your room loses 1 :heart:, and moves to an empty square of the Stairs.
    2. The walls shuffle. Swap any two heroes, with all that they carry.
    3. A cold wind blows. Beat every monster in one room.
    4. The flame burns blue. Do not roll the Omen at the end of this round, and draw another spell.
- name: Dark Bargain
  icon: gi_evil_book
  text: |
    Something under the floor offers a trade. Choose one:
    - **Blood for light.** Lose any number of :heart: but your last. The lantern regains that much oil.
    - **Light for a way.** Burn 2 oil. Every hero may move to an empty square of your room.
    - **A name for a key.** Discard all your other spells, at least one. Take a key from any room.
