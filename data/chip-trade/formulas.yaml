hands(): range(1, chips.count + 1)
scale(): power_ups["Libra's Scale"]
shield(): power_ups["Paladin's Shield"]
skull(): power_ups['Green Skull']
bandage(): power_ups['Red Bandage']

# From a roll to its outcome.
patterns_of(n, k): "['odd' if k % 2 else 'even', 'all up' if k == n else 'all down' if k == 0 else 'mixed']"
fits(rule, n, k, protected): >-
  rule.fewest <= n <= rule.most and not (protected and rule.unshielded)
  and any(each(rule.patterns, 'it in shown', shown=patterns_of(n, k)))
fitting(n, k, protected): >-
  each(values.outcomes, 'it if fits(it, n, k, protected) else none', n=n, k=k, protected=protected) | select | list
most_specific(rules): filter(rules, rank=min(rules, 'rank'))
outcome(n, k, protected): most_specific(fitting(n, k, protected)) | first
payout(rule): "[rule.cards or 0, rule.chips or 0, rule.uses or 0]"

# Exact odds with n chips in hand.
chance_of(rule, n): sum(filter(values.rolls, hand=n, outcome=rule.name), 'chance')
shielded_card(n): sum(filter(filter(values.rolls, hand=n), '(values.outcomes[shielded].cards or 0) > 0'), 'chance')
usable(power, n): chips.count - n >= power.graves
roll_ruin(n): sum(filter(filter(values.rolls, hand=n), 'hand + (values.outcomes[outcome].chips or 0) < 1'), 'chance')
scale_ruin(n): odds('1d' ~ values.scale_die, n)
skull_ruin(n): 1 / 2 if chips.count - n >= n else 0
bandage_ruin(n): sum(filter(values.rolls, hand=n, up=0), 'chance') / 2

# Wording.
signed(n, icon): "{% if n %}{{ '+' if n > 0 else '−' }}{{ abs(n) }} :{{ icon }}:{% endif %}"
effect(rule): >-
  'You lose' if rule.fatal else
  [signed(rule.cards, 'card'), signed(rule.chips, 'chip'), signed(rule.uses, 'use')] | select | join(' ')
exactly(p): "{% if p %}**{{ fraction(p) }}**\n{{ percent(p, 1) }}{% else %}–{% endif %}"
some(n, thing): "{{ n }} {{ thing }}{{ 's' if n != 1 }}"
deeds(rule): >-
  [rule.cards and ('earn ' if rule.cards > 0 else 'lose ') ~ some(abs(rule.cards), 'card'),
   rule.chips and ('take back ' if rule.chips > 0 else 'lose ') ~ some(abs(rule.chips), 'chip'),
   rule.uses and 'gain ' ~ some(rule.uses, 'use') ~ ' of any power-up'] | select | list
sentence(rule): "'you lose the game' if rule.fatal else listing(deeds(rule))"
terms_of(power): >-
  {% if power.graves %}Needs {{ power.graves }}+ chips in the Graveyard.{% else %}Works even with an empty Graveyard.{% endif %}
  {%- if power.price %} Costs {{ some(power.price, 'use') }} of another power-up too.{% endif %}
  {%- if power.terms %} {{ power.terms }}{% endif %}

# Where chip n lies, in mm from the middle: two rows in the Field, and a honeycomb in the Graveyard.
spot(n): "{'x': 14 * (n - (chips.count - 1) / 2), 'y': 12.5 if n % 2 else -12.5}"
grave(n): "{'x': 14 * [-1, 1, -2, 0, 2, -1, 1][n % 7], 'y': 24.3 * [-1, -1, 0, 0, 0, 1, 1][n % 7]}"
