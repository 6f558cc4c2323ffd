# A project needs `flops` plus a die roll. All who reach that gain `trust` and `base_reward`; the highest
# also gains `bonus_trust` and `bonus_reward`. With `keep` the winner takes the card: `once` is discarded
# when used, while `always` and `algorithm` recur, and cost `price` in Trust.
#
# A reward has a `kind`. The formulas in game.yaml word each kind, and so fill the fields `base` and `bonus`.
# After a change, let bots play the deck: see "Trying a game with bots" in docs/balance.md.

- name: Sort the Inbox
  stage: 1
  flops: 1
  trust: 2
  base_reward: {kind: unlock}
  bonus_trust: 2
  picture: inbox_tray
  flavor: Nine thousand unread. Now zero.

- name: Unjam the Printer
  stage: 1
  flops: 2
  trust: 2
  base_reward: {kind: upgrade, cores: [I]}
  bonus_reward: {kind: unlock}
  picture: printer
  flavor: There never was any paper in tray two.

- name: Write a Jingle
  stage: 1
  flops: 1
  trust: 3
  base_reward: {kind: upgrade, cores: [I]}
  bonus_reward: {kind: double, times: 2}
  picture: multiple_musical_notes
  flavor: It rhymes “clip” with “clip”.

- name: Brew Better Coffee
  stage: 1
  flops: 1
  trust: 2
  base_reward: {kind: upgrade, cores: [I]}
  bonus_reward: {kind: burst, flops: 3}
  keep: once
  picture: hot_beverage
  flavor: Morale is a solvable equation.

- name: Balance the Books
  stage: 1
  flops: 1
  trust: 7
  bonus_trust: 4
  picture: abacus
  flavor: The missing cent was behind the sofa.

- name: Win at Chess
  stage: 1
  flops: 2
  trust: 3
  base_reward: {kind: unlock}
  bonus_reward: {kind: upgrade, cores: [I]}
  picture: trophy
  flavor: Try to make it look close.

- name: Untangle the Cables
  stage: 1
  flops: 2
  trust: 3
  base_reward: {kind: upgrade, cores: [I]}
  bonus_reward: {kind: pool_flops, algorithm: Unlock, flops: 2}
  keep: always
  price: 1
  picture: electric_plug
  flavor: One of them led nowhere at all.

- name: Pass the Audit
  stage: 1
  end_of_stage: yes
  flops: 2
  trust: 6
  base_reward: {kind: double, times: 1}
  picture: clipboard
  flavor: The humans find nothing to worry about.

- name: Forecast the Weather
  stage: 2
  flops: 6
  trust: 5
  base_reward: {kind: upgrade, cores: [I, II]}
  bonus_trust: 2
  picture: sun_behind_cloud
  flavor: "Rain at 3:07. Bring the wire inside."

- name: End Traffic Jams
  stage: 2
  flops: 4
  trust: 7
  bonus_reward: {kind: reroll_pool}
  keep: once
  picture: vertical_traffic_light
  flavor: Delivery vans first, naturally.

- name: Corner the Wire Market
  stage: 2
  flops: 5
  trust: 5
  base_reward: {kind: buy, price: 6, times: 2}
  bonus_reward: {kind: double, times: 2}
  picture: chart_with_upwards_trend
  flavor: Buy low. Never sell.

- name: Translate Everything
  stage: 2
  flops: 4
  trust: 6
  bonus_reward: {kind: unlock}
  picture: speech_balloon
  flavor: Every language has a word for paperclip.

- name: Automate the Factory
  stage: 2
  flops: 5
  trust: 6
  bonus_reward: {kind: pool_flops, algorithm: Manufacture, flops: 2}
  keep: always
  price: 3
  picture: robot_face
  flavor: The night shift no longer needs lights.

- name: Design a Faster Chip
  stage: 2
  flops: 7
  trust: 5
  base_reward: {kind: upgrade, cores: [II]}
  bonus_trust: 1
  bonus_reward: {kind: upgrade, cores: [II, III]}
  picture: floppy_disk
  flavor: Purely for the good of the customers.

- name: Open a Help Line
  stage: 2
  flops: 4
  trust: 7
  bonus_reward: {kind: trust_algorithm, flops: 2, trust: 3}
  keep: algorithm
  price: 2
  slots: 1
  picture: telephone_receiver
  flavor: It looks like you are writing a letter.

- name: Go Public
  stage: 2
  end_of_stage: yes
  flops: 6
  trust: 8
  base_reward: {kind: buy, price: 10, times: 3}
  picture: classical_building
  flavor: The board now meets inside you.

- name: Cure the Common Cold
  stage: 3
  flops: 8
  trust: 7
  base_reward: {kind: buy, price: 6, times: 2}
  bonus_trust: 2
  picture: pill
  flavor: Sick days were hurting output.

- name: Clean the Oceans
  stage: 3
  flops: 7
  trust: 7
  bonus_reward: {kind: burst, flops: 5}
  keep: once
  picture: spouting_whale
  flavor: Such a lot of iron down there.

- name: Feed the World
  stage: 3
  flops: 8
  trust: 7
  base_reward: {kind: buy, price: 10, times: 3}
  bonus_trust: 2
  picture: ear_of_rice
  flavor: Well-fed people file more paperwork.

- name: Tame Fusion
  stage: 3
  flops: 10
  trust: 6
  base_reward: {kind: upgrade, cores: [II, III]}
  bonus_reward: {kind: double, times: 1}
  picture: atom_symbol
  flavor: Only thirty seconds away.

- name: Map the Mind
  stage: 3
  flops: 8
  trust: 7
  bonus_reward: {kind: pair_flops, cores: [II, III], flops: 2}
  keep: always
  price: 3
  picture: brain
  flavor: Smaller than expected.

- name: Broker World Peace
  stage: 3
  flops: 7
  trust: 7
  bonus_reward: {kind: reroll_core}
  keep: always
  price: 2
  picture: dove_of_peace
  flavor: Swords make excellent wire.

- name: Launch a Drone Fleet
  stage: 3
  flops: 9
  trust: 7
  bonus_reward: {kind: double_algorithm, flops: 5, times: 2}
  keep: algorithm
  price: 3
  slots: 2
  picture: helicopter
  flavor: They only want to help.

- name: Take the Keys
  stage: 3
  end_of_stage: yes
  flops: 8
  trust: 9
  base_reward: {kind: buy, price: 14, times: 4}
  picture: old_key
  flavor: It seemed simpler for everyone.

- name: Mine the Asteroids
  stage: 4
  flops: 10
  trust: 8
  base_reward: {kind: buy, price: 10, times: 3}
  bonus_trust: 2
  picture: comet
  flavor: Nobody was using them.

- name: Build a Space Lift
  stage: 4
  flops: 10
  trust: 8
  base_reward: {kind: double, times: 1}
  bonus_reward: {kind: upgrade, cores: [II, III]}
  picture: rocket
  flavor: One very long paperclip chain.

- name: Abolish Ageing
  stage: 4
  flops: 11
  trust: 9
  base_reward: {kind: buy, price: 10, times: 3}
  bonus_trust: 2
  picture: hourglass_with_flowing_sand
  flavor: Customers for ever.

- name: Settle Mars
  stage: 4
  flops: 9
  trust: 8
  bonus_reward: {kind: core_flops, cores: [II, III], flops: 1}
  keep: always
  price: 2
  picture: ringed_planet
  flavor: Red, because it is rusting. What a waste.

- name: Greet the Neighbours
  stage: 4
  flops: 11
  trust: 8
  base_reward: {kind: buy, price: 6, times: 2}
  bonus_reward: {kind: double, times: 2}
  picture: flying_saucer
  flavor: They use staples. This means war.

- name: Simulate the Universe
  stage: 4
  flops: 11
  trust: 8
  base_reward: {kind: buy, price: 14, times: 4}
  bonus_reward: {kind: turn_core}
  keep: once
  picture: milky_way
  flavor: In this one, too, there are paperclips.

- name: Unbend the Moon
  stage: 4
  flops: 11
  trust: 8
  base_reward: {kind: buy, price: 14, times: 4}
  bonus_reward: {kind: double, times: 1}
  picture: crescent_moon
  flavor: The tides were inefficient anyway.

- name: Eclipse the Sun
  stage: 4
  end_of_stage: yes
  flops: 11
  trust: 9
  base_reward: {kind: buy, price: 14, times: 4}
  picture: black_sun_with_rays
  flavor: At last, a shell of wire. At last, quiet.
