# A card that is nothing but its words, as for a list with the columns Front and Back.
- use: flash-side
  with:
    words: "{{ item.text | default('') }}"
    art: "{{ item.art | default('') }}"
    fields: "{{ other_fields(item, 'name', 'text', 'art', 'color', 'back_text') }}"
    ground: paper
