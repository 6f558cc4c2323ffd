# The token's icon or art, its name and its text, on its `color`.
- use: token-side
  with:
    name: "{{ item.name }}"
    text: "{{ item.text | default('') }}"
    fields: "{{ other_fields(item, 'name', 'text', 'icon', 'art', 'color', 'back_text') }}"
    shade: 100%
