# A classic playing card, from `rank` and `suit`, or from a name like Queen of Hearts.
# Any other suit takes its sign from `icon`, and its colour from `color` or from its name.
- fields: [name, rank, suit, type, cost, art, icon, text, flavor, color]
  let:
    suits: {spades: spade, hearts: heart, diamonds: diamond, clubs: club,
            ♠: spade, ♥: heart, ♦: diamond, ♣: club}
    ranks: {ace: A, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
            jack: J, queen: Q, king: K}
    courts: {J: gi_chess_knight, Q: gi_chess_queen, K: gi_chess_king}
    words: "{{ name.lower().split(' of ') }}"
    is_classic: "{{ words | length == 2 and words[1] in suits }}"
    typed: "{{ rank or (words[0] if is_classic else '') }}"
    index: "{{ ranks[typed | lower] | default(typed | upper) | string }}"
    usual: "{{ suits[words[1] if is_classic else suit | lower] | default(suits[suit | lower ~ 's']) | default('') }}"
    sign: "{{ usual or icon or ('gi_jester_hat' if 'joker' in (name ~ rank) | lower else 'sparkle') }}"
    hue: "{{ color_for(color, usual in ['heart', 'diamond'] and '#c4161c' or usual and '#16161d', suit, type) }}"
    # A list with no names has its rows' numbers for names.
    is_unnamed: "{{ name.lower() in [rank.lower(), suit.lower()] or rank and name | int == collector.number }}"
    title: "{{ '' if is_classic or is_unnamed else name }}"
    is_cost_short: "{{ not cost }}"
  design_size: poker
  markup: rich
  font: Source Serif 4
  group:
    - rect: white
    - for: turn in [0, 180]
      rotate: "{{ turn }}"
      color: "{{ hue }}"
      group:
        - x: 3.2
          y: 3.5
          width: 8
          height: auto
          column:
            - {text: "{{ index }}", id: rank, if: index, bold: yes, size: 22, leading: 1, condense: 60%, align: center}
            - {icon: "{{ sign }}", id: suit, side: 5.6}
    - inset: [8, 11.5]
      gap: 1.5
      column:
        - {use: pips, id: art, height: 20%, grow: 1, color: "{{ hue }}"}
        - {text: "{{ title }}", id: name, if: title, style: title, size: 13, color: "{{ hue }}", align: center,
           condense: 75%}
        - {text: "{{ type }}", id: type, if: type, style: label, min_size: 6, align: center}
        - {text: "{{ suit }}", if: suit and not usual, style: label, align: center}
        - {use: rules-box, if: text or flavor or others or cost}
