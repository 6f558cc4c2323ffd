- name: The deck has 57 cards, 53 of them distinct
  expect: attributes.count == 57 and distinct(attributes, 'name') | length == 53
- name: Each group has the designer's number of cards
  each: values.groups
  expect: >-
    count(attributes, type=item.name)
    == {'Beneficial': 10, 'Activate': 13, 'Neutral': 2, 'Fuel': 13, 'Harmful': 19}[item.name]
- name: The two cheapest Fuel cards come three times each
  each: attributes
  expect: "item.count == (3 if item.name in ['Fuel: 1A', 'Fuel: 1C'] else 1)"
- name: Activate cards have an activation, and no others do
  each: attributes
  expect: (item.type == 'Activate') == ('**Activate:** ' in item.text)
- name: A Fuel card's title agrees with its amount and trigger
  each: filter(attributes, type='Fuel')
  expect: "item.name == 'Fuel: ' ~ item.amount ~ values.triggers[item.trigger].letter ~ ('*' if item.free_choice else '')"
- name: The Attributes that the designer's rules name are in the deck
  each: >-
    ['Automatic', 'Copier', 'Destroyer', 'Fragile', 'Fuel: 1A', 'Fuel: 1C', 'Fuel: 3C', 'Hazardous',
    'High-Maintenance', 'Inert', 'Invulnerable', 'Manipulator', 'Synthetic', 'Unique', 'Worthless']
  expect: item in each(attributes, 'name')

- name: The game ends in round 11 with a chance of 11/20
  expect: ends_in(10) == 0 and ends_in(11) == 11 / 20
- name: The game ends in round 12 with a chance of 27/100
  expect: ends_in(12) == 27 / 100
- name: A game lasts 11.72 rounds on average
  expect: round(mean_length(), 2) == 11.72

- name: Every seat can be dealt a hand
  expect: attributes.count >= values.seats * values.hand
- name: Every seat can take its starting Robots
  expect: count(robots, value=1) >= values.seats * values.starting_robots
- name: The card list is a full grid that the die can cover
  expect: list_rows() * list_width() >= attributes.count and list_rows() <= values.die and list_span() >= 1
