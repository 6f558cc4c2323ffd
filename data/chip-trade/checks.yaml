- name: Every roll has exactly one outcome
  each: values.rolls
  expect: most_specific(fitting(item.hand, item.up, false)) | length == 1
- name: Every roll under the Shield has exactly one outcome
  each: values.rolls
  expect: most_specific(fitting(item.hand, item.up, true)) | length == 1
- name: Every outcome can happen
  each: values.outcomes
  expect: count(values.rolls, outcome=item.name) > 0
- name: The outcomes' odds add up for every hand
  each: hands()
  expect: sum(each(values.outcomes, 'chance_of(it, n)', n=item)) == 1
- name: Lucky Seven takes every chip, and comes once in 64 rolls
  expect: >-
    values.outcomes['Lucky Seven'].fewest == chips.count
    and chance_of(values.outcomes['Lucky Seven'], chips.count) == 1 / 64
- name: Each outcome pays the designers' cards, chips and uses
  each: >-
    [['Even', 1, 0, 0], ['Odd', -1, -1, 0], ['Lucky Seven', 3, 0, 0], ['All up', 1, 0, 1], ['All down', 0, 1, 0],
     ['Last chip down', 1, 1, 0]]
  expect: payout(values.outcomes[item[0]]) == item[1:]
- name: With a full hand, even and odd each come 63 times in 128
  each: "[values.outcomes.Even, values.outcomes.Odd]"
  expect: chance_of(item, chips.count) == 63 / 128
- name: Only the last chip's roll can end the game
  each: values.rolls
  expect: (item.hand + (values.outcomes[item.outcome].chips or 0) < 1) == (not not values.outcomes[item.outcome].fatal)
- name: No roll takes back more chips than the Graveyard holds
  each: values.rolls
  expect: item.hand + (values.outcomes[item.outcome].chips or 0) <= chips.count

- name: The cards count up to the win, each with a numeral and arms of its own
  expect: >-
    each(copies(cards), 'rank') | list == range(1, values.numerals | length + 1) | list and unique(cards, 'charge')
- name: The Shield track holds the longest protection
  expect: values.shield_track == cards.count
- name: The game starts with 7 chips and 4 power-ups, and 8 cards win it
  expect: "[chips.count, power_ups.count, cards.count] == [7, 4, 8]"
- name: The Scale, the Shield, the Skull and the Bandage start with 2, 1, 2 and 2 uses
  expect: "[scale().uses, shield().uses, skull().uses, bandage().uses] == [2, 1, 2, 2]"
- name: Each power-up but the Scale waits for 2 chips in the Graveyard
  each: power_ups
  expect: item.graves == (0 if item.name == scale().name else 2)
- name: The Scale rolls a d4, and the Shield costs 1 other use
  expect: values.scale_die == 4 and shield().price == 1
- name: A trade turns up to 3 chips into 1 use each
  expect: values.trade.most_chips == 3 and values.trade.uses_per_chip == 1
- name: The use markers cover the setup and a full trade
  expect: uses.count >= sum(power_ups, 'uses') + values.trade.most_chips * values.trade.uses_per_chip
- name: A power-up has two results, or is never flipped
  each: power_ups
  expect: (not not (item.up and item.down and item.down_gist)) != (not not item.sure)
- name: Every power-up can be used with a chip still in hand
  each: power_ups
  expect: usable(item, 1)
