- name: Murderer
  icon: knife
  color: coral
  win: Every other player is a zombie.
  text: >-
    Land on a pawn to make it a zombie. With the knife, {{ i(values.knife_price) }} at the
    {{ values.places['Knife Store'] }}, landing next to one will do.
- name: Elf Lord
  icon: tree
  color: moss
  turns: "{{ values.turns }}"
  win: "Spend {{ values.turns }} turns in a row in the {{ values.places['Magical Forest'] }}."
  text: >-
    Pass your turns there: any other action ends your count. You may not warp in.
    A rival’s {{ values.store.Refund }} can take this card.
- name: iShill
  icon: phone
  color: berry
  win: "Buy the {{ values.store.iPhone }} at the {{ values.places.iStore }} for {{ i(values.store.iPhone.price) }}."
  text: "You may hold {{ i(values.shill_limit) }}. Lose this card, and you keep {{ i(values.i_limit) }} at most."
- name: Ent
  icon: ent
  color: bark
  win: Every other player is a ghost.
  text: A player becomes a ghost by quitting or losing. You have only to outlast them. Do not be hasty.
- name: Loiterer
  icon: return
  color: lagoon
  turns: "{{ values.turns }}"
  win: "Spend {{ values.turns }} turns in a row in the {{ values.places['Land of Possible Return'] }}."
  text: You may not pass a turn. Roll well, or find other things to do with your turns.
