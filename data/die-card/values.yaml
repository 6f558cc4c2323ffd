hand_limit: 5
winning_hand: 2
bonus_limit: 1
i_limit: 15
shill_limit: 30
imaginary_pay: 1
goal_price: 3
knife_price: 3
turns: 10

dice:
  - {name: a, color: azure}
  - {name: b, color: blue}
  - {name: c, color: cyan}
faces: "{{ range(1, 13) }}"
primes: "{{ filter(values.faces, 'is_prime(it)') }}"

# Every roll of the three dice, with the moves that it offers.
rolls:
  - a: "{{ a }}"
    b: "{{ b }}"
    c: "{{ c }}"
    moves: "{{ moves(a, b, c) }}"
    pnp: {for: [a in values.faces, b in values.faces, c in values.faces]}

# Die Cards to draw, for each face of the small die.
draws: [1, 2, 2, 3, 2, 5]

store:
  - {name: Trade, price: 2, text: "Force a trade. You still need to agree on terms."}
  - {name: Refund, price: 3, text: "Shuffle back your own or a face-up card, even a rival’s Goal. No Bonus."}
  - {name: Warp, price: 3, text: "Warp to any space."}
  - {name: Delivery, price: 4, text: "Drop a Die Card of yours on any space but {{ values.places.START }}."}
  - {name: iPhone, price: 30, text: "For the {{ goals.iShill }} alone, who wins by buying it."}

places:
  - {name: START, icon: start, color: ink, solid: yes, text: "Everyone begins here."}
  - name: Draw
    icon: cards
    color: accent
    text: "Roll the d{{ values.draws | length }} and draw Die Cards, once each visit to the area."
  - {name: Must Trade, icon: trade, color: berry, text: "You must trade now, if anyone will agree."}
  - name: Knife Store
    icon: knife
    color: coral
    solid: yes
    note: "{{ i(values.knife_price) }}"
    text: "The {{ goals.Murderer }} may buy the knife for {{ i(values.knife_price) }}."
  - name: Goal Shop
    icon: flag
    color: rust
    note: "{{ i(values.goal_price) }}"
    text: "You may buy a Goal for {{ i(values.goal_price) }}. It takes no turn."
  - {name: Goal, icon: gi_trophy_cup, color: rust, solid: yes, note: free, text: "Draw a Goal free. If you have one, you need not."}
  - {name: Fountain of Life, icon: fountain, color: lagoon, solid: yes, text: "A zombie may spend a turn here to be cured."}
  - {name: Magical Forest, icon: tree, color: moss, text: "The {{ goals['Elf Lord'] }} counts turns here, and may pass a turn."}
  - {name: Miss a Turn, icon: pause, color: coral, text: "Lay your pawn down. Next turn, only stand it up."}
  - {name: iStore, icon: bag, color: berry, solid: yes, text: "You may cut a move short here, and buy next turn."}
  - {name: Land of Possible Return, icon: return, color: lagoon, text: "The {{ goals.Loiterer }} counts turns here. Nobody may pass a turn."}

# The board, counterclockwise from its bottom left corner: a place (none is an open space), and its length.
route:
  - [START, 1]
  - [none, 1]
  - [Draw, 10]
  - [Must Trade, 1]
  - [Knife Store, 1]
  - [none, 1]
  - [Goal Shop, 3]
  - [Goal, 1]
  - [Goal Shop, 3]
  - [Fountain of Life, 1]
  - [none, 2]
  - [Magical Forest, 5]
  - [none, 2]
  - [Miss a Turn, 1]
  - [none, 2]
  - [iStore, 1]
  - [Land of Possible Return, 7]
  - [none, 1]
spaces:
  - number: "{{ number }}"
    place: "{{ place }}"
    pnp:
      for: "number, place in zip(range(sum(values.route, 'it[1]')), values.route | each('repeat(it[0], it[1])') | flatten)"

# The kinds of Die Card.
kinds:
  - {name: Roll, color: accent, icon: d12, label: Task · roll}
  - {name: Errand, color: lagoon, icon: start, label: Task · errand}
  - {name: Chore, color: berry, icon: pause, label: Task · chore}
  - {name: Burden, color: rust, icon: weight, label: Task · burden}
  - {name: Secret, color: ink, icon: eye, label: Keep this hidden}
  - {name: Bonus, color: sun, icon: star, label: Bonus}

# The rolls that the rules and the table use as examples.
example: [2, 6, 8]
imaginary_example: [1, 1, 1]

# Squared paper for the sky of a scene.
squares: >-
  {% for n in range(1, 15) %}M{{ 4 * n - 1 }} 0V32{% endfor %}
  {% for n in range(1, 8) %}M0 {{ 4 * n }}H58{% endfor %}

# A twelve-sided die, drawn on a canvas of 24 x 24.
d12:
  outline: M12 1l6.5 2.1 4 5.5v6.8l-4 5.5L12 23l-6.5-2.1-4-5.5V8.6l4-5.5z
  edges: M12 5.5l6.2 4.5-2.4 7.3H8.2L5.8 10zM12 1v4.5M22.5 8.6 18.2 10M18.5 20.9l-2.7-3.6M5.5 20.9l2.7-3.6M1.5 8.6 5.8 10
