# The designer's list of contents.
- name: There is one board, one tray, one die and one Starter marker
  each: "[board, tray, supplies, starter]"
  expect: item.count == 1
- name: There are 20 of each of the four inputs
  expect: each(inputs, 'count') == [20] * 4
- name: There are 20 computers, 20 stocks and 10 factories
  expect: "[outputs.computer.count, outputs.stock.count, outputs.factory.count] == [20, 20, 10]"
- name: The 75 coins are worth 340 BTC
  expect: coins.count == 75 and sum(coins, 'count * value') == 340
- name: There are 40 Functions
  expect: functions.count == 40
- name: Each type has 10 Functions
  each: values.types
  expect: count(functions, type=item.name) == 10
- name: There are 16 Volatility cards, with both good news and bad
  expect: volatility.count == 16 and distinct(volatility, 'trend') | sort == ['fall', 'rise']
- name: There are 16 Capital cards, 4 for each input
  expect: each(capital, 'count') == [4] * 4
- name: There are 12 tablets, and one gives the Starter marker
  expect: tablets.count == 12 and count(tablets, '"first" in gain') == 1 and tablets.Starter.gain.first
- name: There are 32 gems of one point
  expect: gems.count == 32 and gems.Gem.points == 1
- name: Each player has a marker, a tablet and a counter
  each: "[markers, player_tablets, counters]"
  expect: item.count == game.max_players
- name: Each player has two ovals and 4 Shares
  expect: ovals.count == 2 * game.max_players and each(shares, 'count') == [4] * game.max_players
- name: Players can be told apart without colour
  expect: unique(values.players, 'emblem')

# Play can always go on.
- name: Every number of players has its Shares
  expect: each(values.seats, 'players') == range(game.min_players, game.max_players + 1) | list
- name: A player's set holds the starting Shares and the extra one
  each: values.seats
  expect: item.shares + values.extra_shares <= min(shares, 'count')
- name: The board has a Market for every Share
  expect: values.markets | length >= most_shares()
- name: The gems that a game places are in the box
  expect: gems_per_round() * (1 + values.rounds) <= gems.count
- name: There is a spot for every Market that can be built
  expect: values.market_spots >= values.rounds * sum(values.markets + tablets, "amount(gain, ['expand'])")
- name: The Expansion row can always be refilled
  expect: tablets.count >= values.expansion_row + values.market_spots
- name: The extra Share arrives before the last round
  expect: 0 < values.extra_share_after < values.rounds
- name: The decks cover the deal
  expect: >-
    functions.count >= game.max_players * values.start.functions + 2 * values.function_row
    and volatility.count > game.max_players * values.start.volatility
- name: The die can pick any input
  expect: inputs | length <= values.die
- name: The board offers every input and every action
  each: each(inputs, 'name') + ['any', 'btc', 'rate', 'function', 'reset', 'volatility', 'play', 'expand']
  expect: item in flatten(each(values.markets, 'gain | list'))

# What the designer says of the cards.
- name: Miners are cheapest, then Traders, then Corporations
  each: pairs(['Miners', 'Traders', 'Corporations'])
  expect: max(prices(item[0])) < min(prices(item[1]))
- name: Miners, Traders and Corporations give their own output, and no inputs each round
  each: filter(functions, 'type != "Crypto"')
  expect: amount(item.gain, [values.types[item.type].makes]) >= 1 and not item.income
- name: Crypto Functions are easy, and pay inputs each round
  each: filter(functions, type='Crypto')
  expect: price(item) <= max(prices('Miners')) and amount(item.income, each(inputs, 'name') + ['any']) >= 1
- name: A price is at most twice the Exchange Rate
  each: functions
  expect: amount(item.cost, ['times']) <= 2
- name: No input is needed a fifth more often than another
  expect: max(demand()) <= 1.2 * min(demand())
- name: Computers pay least, and factories most
  expect: outputs.computer.income.btc < outputs.stock.income.rate * mean('1d' ~ values.die) < outputs.factory.income.btc
- name: A Capital card scores more than what it costs
  expect: values.score.capital > values.capital.inputs * values.score.input + values.capital.btc * values.score.btc
- name: Bitcoins buy no inputs or outputs, and buy points only on a tablet
  each: values.markets + tablets + volatility
  expect: not item.pay | default('') or (item.name in each(tablets, 'name') and item.gain | list == ['vp'])
- name: Every Volatility card does something
  each: volatility
  expect: action(item)
