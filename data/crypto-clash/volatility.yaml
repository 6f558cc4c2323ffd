# A card's action is worded from its fields, in this order: `rate` turns the die, `rivals_lose`,
# `pay` and `gain` (for each `per`), `rivals_gain`, and last any `rule` of its own.

- name: To the Moon
  trend: rise
  blurb: Buyers pile in because the price is rising, and it rises because they do.
  rate: "{{ values.die }}"
  gain: {rate: 1}
  original: true

- name: Pizza Day
  trend: rise
  blurb: A currency becomes real on the day that somebody buys dinner with it.
  pay: {btc: 1}
  gain: {labor: 3, any: 2}
  original: true

- name: Forgotten Wallet
  trend: rise
  blurb: The small change on an old hard drive has quietly become a fortune.
  gain: {btc: 7}
  original: true

- name: Legal Tender
  trend: rise
  blurb: A government adopts the coin, and early believers look like prophets.
  gain: {vp: 2}
  per: completed Functions
  original: true

- name: Rainy Season
  trend: rise
  blurb: Miners can go anywhere, so they follow power that nobody else can use.
  gain: {energy: 5}
  rivals_gain: {energy: 1}
  original: true

- name: Open Source
  trend: rise
  blurb: Anyone may read the code, and anyone may build the next thing on it.
  gain: {function: 1, any: 3}
  original: true

- name: No Borders
  trend: rise
  blurb: A payment crosses the world in minutes, even when the banks are shut.
  gain: {any: 4}
  rivals_gain: {btc: 1}
  original: true

- name: Bull Run
  trend: rise
  blurb: For a few glorious months, every investor is a genius.
  gain: {rate: 1}
  per: stocks
  original: true

- name: Flash Crash
  trend: fall
  blurb: With no closing bell to stop it, a slide can become a cliff by breakfast.
  rate: 1
  gain: {any: 3}
  original: true

- name: Exchange Heist
  trend: fall
  blurb: The chain was never broken. The website that held the coins was.
  rivals_lose: {btc: 3}
  gain: {btc: 4}
  original: true

- name: Chip Shortage
  trend: fall
  blurb: Miners empty the shelves, and everyone else joins a waiting list.
  rivals_lose: {electronics: 1}
  gain: {electronics: 4}
  original: true

- name: Blackout
  trend: fall
  blurb: The network's appetite is vast, and the local grid has had enough.
  rivals_lose: {energy: 2}
  gain: {energy: 3}
  original: true

- name: Lost Keys
  trend: fall
  blurb: There is no help desk, and no link to reset a forgotten password.
  rivals_lose: {rate: 1}
  gain: {any: 2}
  original: true

- name: Crackdown
  trend: fall
  blurb: One new law, and warehouses full of rigs are sold for scrap.
  gain: {reset: 1, steel: 3}
  original: true

- name: Fee Spike
  trend: fall
  blurb: Blocks are small and the queue is long. Only the miners are smiling.
  gain: {btc: 3}
  per: computers
  original: true

- name: Double Spend
  trend: fall
  blurb: Whoever controls most of the mining can make the same coin pay twice.
  rule: >-
    Use a Market that a rival has claimed, other than {{ values.markets['Market Expansion'].name }}
    or {{ tablets.Starter.name }}.
  original: true
