# Keywords and abilities
# The game lists `Haste` under `keywords:`. [Text](text.md) has all the markup.
- text: "Haste.\n[Choose one:]{sea}\n- Draw a card.\n- Deal 2 :gi_broadsword:."
  markup: rich
  reminders: yes
