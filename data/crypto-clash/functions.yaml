# Pay `cost` to complete a Function and receive `gain`. A Crypto Function also pays `income`, at once
# and every round. All three are bundles of the signs in values.yaml.

- name: Bedroom Rig
  type: Miners
  cost: {electronics: 2, energy: 1}
  gain: {computer: 1, vp: 2}
  picture: bed
  flavor: Who needs a heater?

- name: Spare Laptop
  type: Miners
  cost: {electronics: 1, labor: 1, btc: 2}
  gain: {computer: 1, vp: 1}
  picture: personal_computer
  flavor: The fan has not stopped since March.

- name: Garage Farm
  type: Miners
  cost: {steel: 2, energy: 1}
  gain: {computer: 1, vp: 2}
  picture: house_building
  flavor: The car can sleep outside.

- name: Graphics Card Haul
  type: Miners
  cost: {electronics: 3}
  gain: {computer: 1, btc: 2}
  picture: video_game
  flavor: Sorry, gamers.

- name: Solar Shed
  type: Miners
  cost: {energy: 2, steel: 1}
  gain: {computer: 1, rate: 1}
  picture: black_sun_with_rays
  flavor: Make hash while the sun shines.

- name: Night Shift
  type: Miners
  cost: {labor: 2, energy: 1}
  gain: {computer: 1, vp: 2}
  picture: crescent_moon
  flavor: Power is cheaper after midnight.

- name: Cooling Loop
  type: Miners
  cost: {steel: 2, labor: 1, btc: 1}
  gain: {computer: 1, vp: 4}
  picture: snowflake
  flavor: Mind the puddle.

- name: Lucky Block
  type: Miners
  cost: {energy: 2, times: 1}
  gain: {computer: 1, vp: 5}
  picture: four_leaf_clover
  flavor: One guess in trillions.

- name: Repair Bench
  type: Miners
  cost: {labor: 2, electronics: 1}
  gain: {computer: 1, btc: 2}
  picture: wrench
  flavor: It only smoked a little.

- name: Shipping Container
  type: Miners
  cost: {steel: 1, electronics: 1, energy: 1, btc: 2}
  gain: {computer: 1, vp: 5}
  picture: package
  flavor: Delivered wherever the power is.

- name: Day Trader
  type: Traders
  cost: {labor: 2, electronics: 2, btc: 1}
  gain: {stock: 1, vp: 3}
  picture: hot_beverage
  flavor: Lunch is for long-term investors.

- name: Trading Bot
  type: Traders
  cost: {electronics: 3, energy: 1, btc: 2}
  gain: {stock: 1, vp: 4}
  picture: robot_face
  flavor: It panics faster than you can.

- name: Buy the Dip
  type: Traders
  cost: {energy: 2, steel: 1, times: 1}
  gain: {stock: 1, vp: 4}
  picture: chart_with_downwards_trend
  flavor: Surely this is the bottom.

- name: Arbitrage Desk
  type: Traders
  cost: {labor: 2, energy: 2, btc: 1}
  gain: {stock: 1, rate: 1}
  picture: scales
  flavor: Cheap here, dear there.

- name: Commodity Broker
  type: Traders
  cost: {steel: 3, labor: 1, btc: 2}
  gain: {stock: 1, vp: 4}
  picture: ship
  flavor: Please do not deliver it.

- name: Margin Call
  type: Traders
  cost: {labor: 2, steel: 1, times: 2}
  gain: {stock: 1, vp: 8}
  picture: telephone_receiver
  flavor: Let it ring.

- name: Market Maker
  type: Traders
  cost: {steel: 1, electronics: 1, energy: 1, labor: 1, btc: 1}
  gain: {stock: 1, btc: 4}
  picture: handshake
  flavor: Happy to take either side.

- name: Energy Futures
  type: Traders
  cost: {energy: 3, steel: 1, times: 1}
  gain: {stock: 1, vp: 6}
  picture: electric_light_bulb
  flavor: Next winter, at today's price.

- name: Index Fund
  type: Traders
  cost: {steel: 2, electronics: 2, btc: 3}
  gain: {stock: 1, vp: 5}
  picture: bar_chart
  flavor: A little of everything.

- name: The Whale
  type: Traders
  cost: {labor: 2, electronics: 2, times: 2}
  gain: {stock: 2}
  picture: spouting_whale
  flavor: One splash moves the market.

- name: Chip Foundry
  type: Corporations
  cost: {electronics: 4, steel: 2, btc: 4}
  gain: {factory: 1, vp: 8}
  picture: microscope
  flavor: Sell shovels in a gold rush.

- name: Hydro Dam
  type: Corporations
  cost: {steel: 3, energy: 3, btc: 4}
  gain: {factory: 1, vp: 8}
  picture: water_wave
  flavor: A river of spare watts.

- name: Data Centre
  type: Corporations
  cost: {electronics: 3, energy: 3, times: 2}
  gain: {factory: 1, computer: 1}
  picture: file_cabinet
  flavor: You can hear it from the road.

- name: Assembly Line
  type: Corporations
  cost: {labor: 4, steel: 2, btc: 4}
  gain: {factory: 1, vp: 8}
  picture: gear
  flavor: A new rig every minute.

- name: Payment Network
  type: Corporations
  cost: {electronics: 3, labor: 3, btc: 5}
  gain: {factory: 1, vp: 6, rate: 1}
  picture: credit_card
  flavor: Accepted nearly somewhere.

- name: Head Office
  type: Corporations
  cost: {steel: 4, labor: 2, btc: 6}
  gain: {factory: 1, vp: 11}
  picture: office_building
  flavor: Decentralised, from the top floor.

- name: Geothermal Plant
  type: Corporations
  cost: {energy: 4, labor: 2, btc: 4}
  gain: {factory: 1, vp: 8}
  picture: volcano
  flavor: The volcano works weekends.

- name: Public Offering
  type: Corporations
  cost: {labor: 3, energy: 2, electronics: 1, times: 2}
  gain: {factory: 1, stock: 1}
  picture: bell
  flavor: Ring the bell and smile.

- name: Satellite Relay
  type: Corporations
  cost: {electronics: 3, steel: 2, energy: 2, times: 1}
  gain: {factory: 1, vp: 10}
  picture: satellite_antenna
  flavor: Blocks from above.

- name: Global Merger
  type: Corporations
  cost: {steel: 2, electronics: 2, energy: 2, labor: 2, btc: 8}
  gain: {factory: 2}
  picture: globe_with_meridians
  flavor: Two logos, one spreadsheet.

- name: Cold Storage
  type: Crypto
  cost: {electronics: 1, labor: 1}
  gain: {vp: 1}
  income: {steel: 1}
  picture: lock
  flavor: A vault needs thick walls.

- name: Seed Phrase
  type: Crypto
  cost: {energy: 1, btc: 3}
  gain: {vp: 2}
  income: {steel: 1}
  picture: seedling
  flavor: Stamped in metal, buried deep.

- name: Hash Function
  type: Crypto
  cost: {energy: 1, steel: 1}
  gain: {vp: 1}
  income: {electronics: 1}
  picture: input_symbol_for_numbers
  flavor: Easy one way, hopeless the other.

- name: Hardware Wallet
  type: Crypto
  cost: {labor: 1, btc: 3}
  gain: {vp: 2}
  income: {electronics: 1}
  picture: purse
  flavor: Do not put it through the wash.

- name: Proof of Work
  type: Crypto
  cost: {steel: 1, electronics: 1}
  gain: {vp: 1}
  income: {energy: 1}
  picture: fire
  flavor: The heat is the receipt.

- name: Lightning Channel
  type: Crypto
  cost: {electronics: 1, times: 1}
  gain: {vp: 2}
  income: {energy: 1}
  picture: cloud_with_lightning
  flavor: Paid before the thunder.

- name: Peer to Peer
  type: Crypto
  cost: {energy: 1, electronics: 1}
  gain: {vp: 1}
  income: {labor: 1}
  picture: busts_in_silhouette
  flavor: Everyone brings a friend.

- name: White Paper
  type: Crypto
  cost: {steel: 1, btc: 3}
  gain: {vp: 2}
  income: {labor: 1}
  picture: scroll
  flavor: Few have read it. All quote it.

- name: Smart Contract
  type: Crypto
  cost: {labor: 2, energy: 1}
  gain: {vp: 1}
  income: {any: 1}
  picture: memo
  flavor: It does what it says, alas.

- name: Genesis Block
  type: Crypto
  cost: {steel: 2, times: 1}
  gain: {vp: 2}
  income: {any: 1}
  picture: glowing_star
  flavor: Every chain starts somewhere.
