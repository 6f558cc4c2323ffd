# Part of the sell sheet: a board, a hand of cards and some small pieces, as far as the game has them.
- let:
    printed: "{{ components | filter('count') }}"
    boards: "{{ (printed | filter(kind='board') or printed | filter(kind='sheet')) | each('items[0]') }}"
    decks: "{{ printed | filter(kind='card') }}"
    most: "{{ 3 if boards else 5 }}"
    hand: "{{ (decks | each('items[::max(items | length // n, 1)][:n]', n=1 if decks | length >= most else most) | flatten)[:most] }}"
    smalls: "{{ printed | filter('kind in [\"die\", \"token\", \"standee\", \"dial\"]') }}"
    small: "{{ (smalls | each('items[:n]', n=2 if smalls[2:] else 6) | flatten)[:6] }}"
  padding: 5
  gap: 4
  row:
    - {piece: "{{ boards[0] }}", if: boards, width: 40%, grow: 3, small_text: bars, shadow: 0.6 0.8 black / 22%}
    - if: hand or small
      width: 40%
      grow: 1
      gap: 3
      valign: middle
      column:
        - if: hand
          grow: 1
          height: 50%
          group:
            - for: card in hand
              let: {place: "{{ loop.index0 - (loop.length - 1) / 2 }}"}
              piece: "{{ card }}"
              cx: "{{ 50 + place * (22 if boards else 15) }}%"
              cy: "{{ 47 + place * place * 2.2 }}%"
              width: "{{ 46 if boards else 30 }}%"
              height: 84%
              rotate: "{{ place * 8 }}"
              small_text: bars
        - if: small
          height: "{{ 12 if hand else 24 }}"
          gap: 2
          align: center
          row:
            - for: one in small
              piece: "{{ one }}"
              show: >-
                {{ max(each(range(one.faces | length), '1 if faces[it].blank else it + 1', faces=one.faces))
                if one.faces is defined and one.average is defined else 'front' }}
              width: 14%
              small_text: bars
