# A card's action is worded from its fields, in this order: `rate` turns the die, `rivals_lose`,
# `gain` (for each `per`), `rivals_gain`, and last any `rule` of its own.

- name: To the Moon
  picture: gi_rocket_flight
  art: {land: space, props: [gi_radar_dish, gi_radio_tower]}
  trend: rise
  blurb: Buyers pile in because the price is rising, and it rises because they do.
  rate: "{{ values.die }}"
  gain: {rate: 1}

- name: Pizza Day
  picture: gi_full_pizza
  art: {land: city, props: [gi_scooter, gi_family_house]}
  trend: rise
  blurb: A currency becomes real on the day that somebody buys dinner with it.
  gain: {labor: 3, any: 1}

- name: Forgotten Wallet
  picture: gi_open_treasure_chest
  art: {land: room, props: [gi_pc, gi_coins_pile]}
  trend: rise
  blurb: The small change on an old hard drive has quietly become a fortune.
  gain: {btc: 7}

- name: Legal Tender
  picture: gi_capitol
  art: {land: sea, props: [gi_palm_tree, gi_palm_tree]}
  trend: rise
  blurb: A government adopts the coin, and early believers look like prophets.
  gain: {vp: 2}
  per: completed Functions

- name: Rainy Season
  picture: gi_raining
  art: {land: hills, props: [gi_dam, gi_pine_tree]}
  trend: rise
  blurb: Miners can go anywhere, so they follow power that nobody else can use.
  gain: {energy: 5}
  rivals_gain: {energy: 1}

- name: Open Source
  picture: gi_open_book
  art: {land: grid, props: [gi_padlock_open, gi_laptop]}
  trend: rise
  blurb: Anyone may read the code, and anyone may build the next thing on it.
  gain: {function: 1, any: 3}

- name: No Borders
  picture: gi_airplane_departure
  art: {land: sea, props: [gi_lighthouse, gi_cargo_ship]}
  trend: rise
  blurb: A payment crosses the world in minutes, even when the banks are shut.
  gain: {any: 4}
  rivals_gain: {btc: 1}

- name: Bull Run
  picture: gi_charging_bull
  art: {land: chart, props: [gi_greek_temple, gi_money_stack]}
  trend: rise
  blurb: For a few glorious months, every investor is a genius.
  gain: {rate: 1}
  per: stocks

- name: Flash Crash
  picture: gi_falling
  art: {land: chart, props: [gi_bear_head, gi_greek_temple]}
  trend: fall
  blurb: With no closing bell to stop it, a slide can become a cliff by breakfast.
  rate: 1
  gain: {any: 3}

- name: Exchange Heist
  picture: gi_robber
  art: {land: city, props: [gi_strongbox, gi_money_stack]}
  trend: fall
  blurb: The chain was never broken. The website that held the coins was.
  rivals_lose: {btc: 3}
  gain: {btc: 4}

- name: Chip Shortage
  picture: gi_processor
  art: {land: room, props: [gi_shopping_cart, gi_cardboard_box]}
  trend: fall
  blurb: Miners empty the shelves, and everyone else joins a waiting list.
  rivals_lose: {electronics: 1}
  gain: {electronics: 4}

- name: Blackout
  picture: gi_candle_light
  art: {land: city, props: [gi_tesla_coil, gi_family_house]}
  trend: fall
  blurb: The network's appetite is vast, and the local grid has had enough.
  rivals_lose: {energy: 2}
  gain: {energy: 3}

- name: Lost Keys
  picture: gi_key
  art: {land: hills, props: [gi_trash_can, gi_strongbox]}
  trend: fall
  blurb: There is no help desk, and no link to reset a forgotten password.
  rivals_lose: {rate: 1}
  gain: {any: 2}

- name: Crackdown
  picture: gi_gavel
  art: {land: room, props: [gi_handcuffs, gi_server_rack]}
  trend: fall
  blurb: One new law, and warehouses full of rigs are sold for scrap.
  gain: {reset: 1, steel: 3}

- name: Fee Spike
  picture: gi_hourglass
  art: {land: grid, props: [gi_coins_pile, gi_cube]}
  trend: fall
  blurb: Blocks are small and the queue is long. Only the miners are smiling.
  gain: {btc: 3}
  per: computers

- name: Double Spend
  picture: gi_two_coins
  art: {land: grid, props: [gi_spy, gi_spy]}
  trend: fall
  blurb: Whoever controls most of the mining can make the same coin pay twice.
  gain: {btc: 2}
  rule: Reuse a Market from an earlier turn of yours this round, but not {{ values.markets['Market Expansion'].name }}.
