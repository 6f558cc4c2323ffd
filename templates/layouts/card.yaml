# Shows name, type, cost, art, text and flavor, and any other field with its label,
# unless a `use` names it in `hide`. Its colour is its `color`, or follows from its type.
- let:
    k: "{{ min(canvas.width, canvas.height) / 63.5 }}"
    hidden: "{{ hide | default([]) }}"
    tint: "{{ item.color if item.color is defined and 'color' not in hidden and is_color(item.color) }}"
    hue: "{{ tint or 'auto ' ~ item.type | default('') | replace('%', '') }}"
    # A colour's name may be a fact of the game, so it prints as well. A code does not.
    unnamed: "{{ ['color'] if tint and not (tint | string).isalpha() else [] }}"
    pt: "{{ max(k, 0.8) }}"
    # A cost of many words fits no badge, so it prints like any other field.
    wordy: "{{ item.cost | default('') | string | length > 60 }}"
    cost: "{{ '' if wordy else item.cost | default('') | string }}"
    placed: "{{ ['name', 'type', 'text', 'flavor', 'art', 'back_text'] + ([] if wordy else ['cost']) }}"
    words: "{{ item.text | default('') | string }}"
    short: "{{ words | length < 110 }}"
    # Where the text runs on, the art and the fields are on the first side, and the flavor on the last.
    is_first: "{{ run_on.number | default(1) == 1 }}"
    fields: "{{ other_fields(item, *(placed + hidden + unnamed)) }}"
    prose: "{{ words or fields or item.flavor | default('') | string }}"
  group:
    - rect: "{{ hue }}"
    - inset: "{{ max(3 * k, 3) }}"
      gap: 2.5%
      column:
        - padding: [0.4, 0.6]
          gap: 1.5
          row:
            - grow: 1
              color: "on {{ hue }}"
              valign: middle
              column:
                - {text: "{{ item.name }}", id: name, style: title, size: "{{ 13 * pt }}"}
                - {text: "{{ item.type }}", id: type, style: label, size: "{{ 7.5 * max(k, 0.85) }}",
                   if: item.type | default('') | string}
            - if: cost
              text: "{{ cost }}"
              id: cost
              width: "{{ (9.5 if cost | length < 4 else 17) * pt }}"
              height: "{{ 9.5 * pt }}"
              padding: 0.7
              radius: 50%
              fill: paper
              style: title
              size: "{{ 15 * pt }}"
              align: center
        - grow: 1
          fill: paper
          radius: "{{ 2 * k }}"
          clip: yes
          column:
            - if: item.art | default('') and is_first
              image: "{{ item.art }}"
              id: art
              fit: auto
              height: 30%
              grow: "{{ 0 if prose else 1 }}"
            - if: prose
              grow: 1
              padding: 4.1%
              gap: 1.4
              column:
                - text: "{{ words }}"
                  id: text
                  grow: 1
                  size: "{{ (11 if short else 9.5) * pt }}"
                  align: "{{ 'center' if short else 'start' }}"
                - {use: fields, if: fields and is_first}
                - if: item.flavor | default('') | string and not run_on.continues | default(false)
                  text: "{{ item.flavor }}"
                  id: flavor
                  style: flavor
                  align: center
                - {use: run-on-mark, if: run_on.label | default('')}
