# A tablet gives more of one thing than the board does, but never all that a board's Market gives.
- name: Starter
  gain: {first: 1, any: 1}
  picture: gi_checkered_flag
  art: {land: city, sky: dusk, props: [gi_podium]}
  pnp: {table: {slot: starter, face: up, deal: {}}}
- name: Foundry
  gain: {steel: 5}
  picture: gi_foundry_bucket
  art: {land: city, sky: harbour, props: [gi_factory]}
- name: Clean Room
  gain: {electronics: 5}
  picture: gi_hazmat_suit
  art: {land: grid, sky: amber, props: [gi_microscope]}
- name: Wind Farm
  gain: {energy: 5}
  picture: gi_wind_turbine
  art: {land: sea, sky: fall, props: [gi_wind_turbine]}
- name: Tech Campus
  gain: {labor: 5}
  picture: gi_graduate_cap
  art: {land: hills, sky: labor, props: [gi_modern_city]}
- name: Freeport
  gain: {any: 3}
  picture: gi_cargo_ship
  art: {land: sea, sky: harbour, props: [gi_crane]}
- name: Supply Chain
  gain: {steel: 1, electronics: 1, energy: 1, labor: 1}
  picture: gi_truck
  art: {land: hills, sky: harbour, props: [gi_factory]}
- name: Mining Pool
  gain: {btc: 7}
  picture: gi_mine_wagon
  art: {land: hills, sky: amber, props: [gi_miner]}
- name: Futures Desk
  gain: {rate: 2}
  picture: gi_crystal_ball
  art: {land: chart, sky: amber, props: [gi_coins_pile]}
- name: Accelerator
  gain: {function: 1, any: 2}
  picture: gi_speedometer
  art: {land: space, sky: dusk, props: [gi_radar_dish]}
- name: Media Empire
  gain: {volatility: 1, play: 1}
  picture: gi_tv_tower
  art: {land: city, sky: rise, props: [gi_radar_dish]}
- name: Auction House
  pay: {btc: 5}
  gain: {vp: 13}
  picture: gi_gavel
  art: {land: room, sky: fall, props: [gi_podium]}
