# A bundle, such as {steel: 2, btc: 3}, as icons and as words.
parts(bundle): (bundle or {}) | items | list
marks_for(sign, n): "[sign ~ '-' ~ n] if values.signs[sign].numbered else repeat(sign, n)"
marks(bundle): parts(bundle) | each('marks_for(it[0], it[1])') | flatten
symbols(bundle): marks(bundle) | each('":" ~ it ~ ":"') | join(' ')
phrase(sign, n): (n > 1 and sign.many or sign.one) | replace('# ', '#\u00a0') | replace('#', string(n))
phrases(bundle): parts(bundle) | each('phrase(values.signs[it[0]], it[1])')
words(bundle): phrases(bundle) | listing
sentence(text): text[:1] | upper ~ text[1:]
# Orders, such as "take 1 Function", stand alone; everything else is gained.
orders(bundle): parts(bundle) | filter('values.signs[it[0]].order') | each('phrase(values.signs[it[0]], it[1])')
goods(bundle): parts(bundle) | filter('not values.signs[it[0]].order') | each('phrase(values.signs[it[0]], it[1])')
receive(bundle): orders(bundle) + (['gain ' ~ goods(bundle) | listing] if goods(bundle) else [])
benefit(it): >-
  sentence(('pay ' ~ words(it.pay) ~ ' to ' if it.pay | default('') else '') ~ receive(it.gain) | join(', then '))

# All that a Volatility card does.
action(card): >-
  [
  'Set the Exchange Rate to ' ~ card.rate ~ '.' if card.rate,
  'Each rival loses ' ~ words(card.rivals_lose) ~ '.' if card.rivals_lose,
  benefit(card) ~ (' for each of your ' ~ card.per if card.per else '') ~ '.' if card.gain,
  'Each rival gains ' ~ words(card.rivals_gain) ~ '.' if card.rivals_gain,
  card.rule,
  ] | filter | join('\n')

# For the checks.
amount(bundle, names): parts(bundle) | each('it[1] if it[0] in names else 0', names=names) | sum
price(card): >-
  amount(card.cost, each(inputs, 'name')) * values.assumed.input_worth
  + amount(card.cost, ['btc']) + amount(card.cost, ['times']) * mean('1d' ~ values.die)
prices(type): filter(functions, type=type) | each('price(it)')
most_shares(): max(values.seats, 'players * (shares + values.extra_shares)')
gems_per_round(): values.expansion_row * values.gems_per_tablet
needed(input): each(functions, 'amount(cost, [input])', input=input) | sum
demand(): each(inputs, 'needed(name)')
