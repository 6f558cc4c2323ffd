# The answer to a flash card, on a tinted ground.
- use: flash-side
  with: {words: "{{ item.back_text | default('') }}", art: "", fields: [], ground: ""}
