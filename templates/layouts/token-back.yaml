# A darker side that shows back_text, or else the name again.
- use: token-side
  with:
    name: "{{ item.back_text | default('') | string or item.name }}"
    text: ""
    fields: []
    shade: 70% black
