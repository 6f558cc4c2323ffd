# Pay `cost` to complete a Function and receive `gain`. A Crypto Function also pays `income`, at once
# and every round. All three are bundles of the signs in values.yaml.
# layouts/scene.yaml composes the illustration from `picture` and `art`.

- name: Bedroom Rig
  type: Miners
  cost: {electronics: 2, energy: 1}
  gain: {computer: 1, vp: 2}
  picture: gi_pc
  art: {land: room, props: [gi_bed, gi_desk_lamp]}
  flavor: Who needs a heater?

- name: Spare Laptop
  type: Miners
  cost: {electronics: 1, labor: 1, btc: 2}
  gain: {computer: 1, vp: 1}
  picture: gi_laptop
  art: {land: room, props: [gi_cat, gi_coffee_cup]}
  flavor: The fan has not stopped since March.

- name: Garage Farm
  type: Miners
  cost: {steel: 2, energy: 1}
  gain: {computer: 1, vp: 2}
  picture: gi_home_garage
  art: {land: hills, props: [gi_city_car, gi_pine_tree]}
  flavor: The car can sleep outside.

- name: Graphics Card Haul
  type: Miners
  cost: {electronics: 3}
  gain: {computer: 1, btc: 2}
  picture: gi_computer_fan
  art: {land: city, props: [gi_shopping_cart, gi_cardboard_box]}
  flavor: Sorry, gamers.

- name: Solar Shed
  type: Miners
  cost: {energy: 2, steel: 1}
  gain: {computer: 1, rate: 1}
  picture: gi_solar_power
  art: {land: hills, props: [gi_barn, gi_cactus]}
  flavor: Make hash while the sun shines.

- name: Night Shift
  type: Miners
  cost: {labor: 2, energy: 1}
  gain: {computer: 1, vp: 2}
  picture: gi_miner
  art: {land: city, props: [gi_coffee_cup, gi_server_rack]}
  flavor: Power is cheaper after midnight.

- name: Cooling Loop
  type: Miners
  cost: {steel: 2, labor: 1, btc: 1}
  gain: {computer: 1, vp: 4}
  picture: gi_snowflake_2
  art: {land: room, props: [gi_pipes, gi_valve]}
  flavor: Mind the puddle.

- name: Lucky Block
  type: Miners
  cost: {energy: 2, times: 1}
  gain: {computer: 1, vp: 5}
  picture: gi_shamrock
  art: {land: grid, props: [gi_cube, gi_two_coins]}
  flavor: One guess in trillions.

- name: Repair Bench
  type: Miners
  cost: {labor: 2, electronics: 1}
  gain: {computer: 1, btc: 2}
  picture: gi_soldering_iron
  art: {land: room, props: [gi_toolbox, gi_computer_fan]}
  flavor: It only smoked a little.

- name: Shipping Container
  type: Miners
  cost: {steel: 1, electronics: 1, energy: 1, btc: 2}
  gain: {computer: 1, vp: 5}
  picture: gi_cargo_crate
  art: {land: sea, props: [gi_crane, gi_lighthouse]}
  flavor: Delivered wherever the power is.

- name: Day Trader
  type: Traders
  cost: {labor: 2, electronics: 2, btc: 1}
  gain: {stock: 1, vp: 3}
  picture: gi_coffee_cup
  art: {land: room, props: [gi_office_chair, gi_laptop]}
  flavor: Lunch is for long-term investors.

- name: Trading Bot
  type: Traders
  cost: {electronics: 3, energy: 1, btc: 2}
  gain: {stock: 1, vp: 4}
  picture: gi_vintage_robot
  art: {land: grid, props: [gi_chart, gi_coins_pile]}
  flavor: It panics faster than you can.

- name: Buy the Dip
  type: Traders
  cost: {energy: 2, steel: 1, times: 1}
  gain: {stock: 1, vp: 4}
  picture: gi_bear_head
  art: {land: chart, props: [gi_shopping_cart, gi_two_coins]}
  flavor: Surely this is the bottom.

- name: Arbitrage Desk
  type: Traders
  cost: {labor: 2, energy: 2, btc: 1}
  gain: {stock: 1, rate: 1}
  picture: gi_scales
  art: {land: room, props: [gi_two_coins, gi_coins_pile]}
  flavor: Cheap here, dear there.

- name: Commodity Broker
  type: Traders
  cost: {steel: 3, labor: 1, btc: 2}
  gain: {stock: 1, vp: 4}
  picture: gi_cargo_ship
  art: {land: sea, props: [gi_oil_drum, gi_crane]}
  flavor: Please do not deliver it.

- name: Margin Call
  type: Traders
  cost: {labor: 2, steel: 1, times: 2}
  gain: {stock: 1, vp: 8}
  picture: gi_rotary_phone
  art: {land: room, props: [gi_desk_lamp, gi_hourglass]}
  flavor: Let it ring.

- name: Market Maker
  type: Traders
  cost: {steel: 1, electronics: 1, energy: 1, labor: 1, btc: 1}
  gain: {stock: 1, btc: 4}
  picture: gi_shaking_hands
  art: {land: city, props: [gi_shop, gi_greek_temple]}
  flavor: Happy to take either side.

- name: Energy Futures
  type: Traders
  cost: {energy: 3, steel: 1, times: 1}
  gain: {stock: 1, vp: 6}
  picture: gi_light_bulb
  art: {land: hills, props: [gi_oil_pump, gi_wind_turbine]}
  flavor: Next winter, at today's price.

- name: Index Fund
  type: Traders
  cost: {steel: 2, electronics: 2, btc: 3}
  gain: {stock: 1, vp: 5}
  picture: gi_pie_chart
  art: {land: chart, props: [gi_basket, gi_money_stack]}
  flavor: A little of everything.

- name: The Whale
  type: Traders
  cost: {labor: 2, electronics: 2, times: 2}
  gain: {stock: 2}
  picture: gi_sperm_whale
  art: {land: sea, props: [gi_sailboat, gi_lighthouse]}
  flavor: One splash moves the market.

- name: Chip Foundry
  type: Corporations
  cost: {electronics: 4, steel: 2, btc: 4}
  gain: {factory: 1, vp: 8}
  picture: gi_microchip
  art: {land: city, props: [gi_microscope, gi_factory]}
  flavor: Sell shovels in a gold rush.

- name: Hydro Dam
  type: Corporations
  cost: {steel: 3, energy: 3, btc: 4}
  gain: {factory: 1, vp: 8}
  picture: gi_dam
  art: {land: hills, props: [gi_pine_tree, gi_tesla_coil]}
  flavor: A river of spare watts.

- name: Data Centre
  type: Corporations
  cost: {electronics: 3, energy: 3, times: 2}
  gain: {factory: 1, computer: 1}
  picture: gi_server_rack
  art: {land: grid, props: [gi_database, gi_database]}
  flavor: You can hear it from the road.

- name: Assembly Line
  type: Corporations
  cost: {labor: 4, steel: 2, btc: 4}
  gain: {factory: 1, vp: 8}
  picture: gi_mechanical_arm
  art: {land: room, props: [gi_gears, gi_pc]}
  flavor: A new rig every minute.

- name: Payment Network
  type: Corporations
  cost: {electronics: 3, labor: 3, btc: 5}
  gain: {factory: 1, vp: 6, rate: 1}
  picture: gi_swipe_card
  art: {land: city, props: [gi_shop, gi_shopping_cart]}
  flavor: Accepted nearly somewhere.

- name: Head Office
  type: Corporations
  cost: {steel: 4, labor: 2, btc: 6}
  gain: {factory: 1, vp: 11}
  picture: gi_modern_city
  art: {land: sea, props: [gi_sailboat, gi_palm_tree]}
  flavor: Decentralised, from the top floor.

- name: Geothermal Plant
  type: Corporations
  cost: {energy: 4, labor: 2, btc: 4}
  gain: {factory: 1, vp: 8}
  picture: gi_smoking_volcano
  art: {land: hills, props: [gi_factory, gi_pipes]}
  flavor: The volcano works weekends.

- name: Public Offering
  type: Corporations
  cost: {labor: 3, energy: 2, electronics: 1, times: 2}
  gain: {factory: 1, stock: 1}
  picture: gi_ringing_bell
  art: {land: chart, props: [gi_greek_temple, gi_podium]}
  flavor: Ring the bell and smile.

- name: Satellite Relay
  type: Corporations
  cost: {electronics: 3, steel: 2, energy: 2, times: 1}
  gain: {factory: 1, vp: 10}
  picture: gi_satellite_communication
  art: {land: space, props: [gi_radar_dish, gi_radio_tower]}
  flavor: Blocks from above.

- name: Global Merger
  type: Corporations
  cost: {steel: 2, electronics: 2, energy: 2, labor: 2, btc: 8}
  gain: {factory: 2}
  picture: gi_world
  art: {land: space, props: [gi_factory, gi_modern_city]}
  flavor: Two logos, one spreadsheet.

- name: Cold Storage
  type: Crypto
  cost: {electronics: 1, labor: 1}
  gain: {vp: 1}
  income: {steel: 1}
  picture: gi_strongbox
  art: {land: sea, props: [gi_iceberg, gi_iceberg]}
  flavor: A vault needs thick walls.

- name: Seed Phrase
  type: Crypto
  cost: {energy: 1, btc: 3}
  gain: {vp: 2}
  income: {steel: 1}
  picture: gi_sprout
  art: {land: hills, props: [gi_key, gi_pine_tree]}
  flavor: Stamped in metal, buried deep.

- name: Hash Function
  type: Crypto
  cost: {energy: 1, steel: 1}
  gain: {vp: 1}
  income: {electronics: 1}
  picture: gi_abacus
  art: {land: grid, props: [gi_cube, gi_gears]}
  flavor: Easy one way, hopeless the other.

- name: Hardware Wallet
  type: Crypto
  cost: {labor: 1, btc: 3}
  gain: {vp: 2}
  income: {electronics: 1}
  picture: gi_usb_key
  art: {land: room, props: [gi_wallet, gi_two_coins]}
  flavor: Do not put it through the wash.

- name: Proof of Work
  type: Crypto
  cost: {steel: 1, electronics: 1}
  gain: {vp: 1}
  income: {energy: 1}
  picture: gi_anvil_impact
  art: {land: hills, props: [gi_fire, gi_mine_wagon]}
  flavor: The heat is the receipt.

- name: Lightning Channel
  type: Crypto
  cost: {electronics: 1, times: 1}
  gain: {vp: 2}
  income: {energy: 1}
  picture: gi_lightning_storm
  art: {land: city, props: [gi_radio_tower, gi_tesla_coil]}
  flavor: Paid before the thunder.

- name: Peer to Peer
  type: Crypto
  cost: {energy: 1, electronics: 1}
  gain: {vp: 1}
  income: {labor: 1}
  picture: gi_three_friends
  art: {land: grid, props: [gi_laptop, gi_pc]}
  flavor: Everyone brings a friend.

- name: White Paper
  type: Crypto
  cost: {steel: 1, btc: 3}
  gain: {vp: 2}
  income: {labor: 1}
  picture: gi_scroll_unfurled
  art: {land: room, props: [gi_quill_ink, gi_candle_light]}
  flavor: Few have read it. All quote it.

- name: Smart Contract
  type: Crypto
  cost: {labor: 2, energy: 1}
  gain: {vp: 1}
  income: {any: 1}
  picture: gi_scroll_quill
  art: {land: grid, props: [gi_gears, gi_vintage_robot]}
  flavor: It does what it says, alas.

- name: Genesis Block
  type: Crypto
  cost: {steel: 2, times: 1}
  gain: {vp: 2}
  income: {any: 1}
  picture: gi_cube
  art: {land: space, props: [gi_crossed_chains, gi_stone_block]}
  flavor: Every chain starts somewhere.
