# What the designer states.
- name: There are five Goal cards, all different
  expect: goals.count == 5 and unique(goals, 'win')
- name: There are ten Draw spaces, in one area
  expect: count(stretch(values.places.Draw)) == 10 and max(stretch(values.places.Draw)) - min(stretch(values.places.Draw)) == 9
- name: Six spaces sell Goals, three on each side of Goal
  expect: each(stretch(values.places['Goal Shop']), 'it - goal', goal=stretch(values.places.Goal)[0]) == [-3, -2, -1, 1, 2, 3]
- name: Three twelve-sided dice make 1,728 rolls
  expect: count(values.dice) == 3 and count(values.rolls) == 1728
- name: A solution of −2 moves two spaces counterclockwise, and 1 is not prime
  expect: signed(-2) == 2 and signed(1) == 1
- name: The d6 draws one card on a 1, two on a prime, three on a 4 and five on a 6
  each: range(1, 7)
  expect: "values.draws[item - 1] == (2 if is_prime(item) else {1: 1, 4: 3, 6: 5}[item])"
- name: A hand holds five Die Cards, one of them a Bonus, and wins with fewer than three
  expect: "[values.hand_limit, values.bonus_limit, values.winning_hand + 1] == [5, 1, 3]"
- name: A player holds 15i and the iShill 30i, and an imaginary roll earns 1i
  expect: "[values.i_limit, values.shill_limit, values.imaginary_pay] == [15, 30, 1]"
- name: The iStore charges 2i, 3i, 3i, 4i and 30i
  expect: each(values.store, 'price') == [2, 3, 3, 4, 30]
- name: A Goal and the knife cost 3i each
  expect: values.goal_price == 3 and values.knife_price == 3
- name: The Elf Lord and the Loiterer wait ten turns
  expect: goals['Elf Lord'].turns == 10 and goals.Loiterer.turns == 10
- name: Most Die Cards are a hindrance
  expect: 2 * count(die_cards, kind='Bonus') < die_cards.count
- name: CAT!, BOMB! and WARP! are Bonus cards
  each: "['CAT!', 'BOMB!', 'WARP!']"
  expect: die_cards[item].kind == 'Bonus'
- name: One card loses the game when it is revealed
  expect: count(die_cards, kind='Secret') == 1

# What follows from the rule of movement.
- name: 692 rolls are imaginary
  expect: count(values.rolls, 'not moves') == 692
- name: The longest move is 13
  expect: values.rolls | each('moves') | flatten | max('abs(it)') == 13
- name: Known rolls give their known moves
  each: "[[1, 1, 1, []], [1, 12, 11, [1, 13]], [2, 6, 8, [-1, 4]], [1, 5, 6, [-3, -2]]]"
  expect: moves(item[0], item[1], item[2]) == item[3]
- name: The examples in the rules show a choice and an imaginary roll
  expect: moves(*values.example) | length == 2 and not moves(*values.imaginary_example)

# What the kit needs.
- name: The bank can bring every player to the limit
  expect: i_tokens.count == (game.max_players - 1) * values.i_limit + values.shill_limit
- name: Only the iShill can afford the iPhone
  expect: values.i_limit < values.store.iPhone.price <= values.shill_limit
- name: A Goal is always left to draw
  expect: goals.count > game.max_players
- name: The deck outlasts full hands
  expect: die_cards.count > game.max_players * values.hand_limit
- name: Each player has a pawn
  expect: count(supplies, '"pawn" in name') == game.max_players and pawns.count == game.max_players
- name: Each player has a reference
  expect: reference.count == game.max_players
- name: A roll task's picture shows a roll that meets it
  each: filter(die_cards, kind='Roll')
  expect: any(pictured(*each(tables.scenes[item.name].dice, 'it[4]')), item.test)
- name: Every place is on the board
  each: values.places
  expect: stretch(item) | length > 0
- name: The route names only known places
  each: values.route
  expect: item[0] in each(values.places, 'name') + ['none']
- name: The Land of Possible Return spans several spaces
  expect: stretch(values.places['Land of Possible Return']) | length >= 3
- name: Every roll task is met by one roll in twenty or more, and by no more than half
  each: filter(die_cards, kind='Roll')
  expect: 1 / 20 <= chance(item.test) <= 1 / 2
