# A project needs `flops` plus a die roll. All who reach that gain `trust` and `base`; the highest
# also gains `bonus_trust` and `bonus`. With `keep` the winner takes the card: `once` is discarded
# when used, while `always` and `algorithm` recur, and cost `price` in Trust.

- name: Sort the Inbox
  stage: 1
  flops: 1
  trust: 2
  bonus_trust: 1
  picture: inbox_tray
  flavor: Nine thousand unread. Now zero.

- name: Unjam the Printer
  stage: 1
  flops: 1
  trust: 2
  bonus: Remove the leftmost lock from one of your algorithms.
  picture: printer
  flavor: There never was any paper in tray two.

- name: Write a Jingle
  stage: 1
  flops: 1
  trust: 3
  bonus: ":double:"
  picture: multiple_musical_notes
  flavor: It rhymes “clip” with “clip”.

- name: Brew Better Coffee
  stage: 1
  flops: 2
  trust: 3
  bonus: "Discard it to add 2 :flops: to one of your pools."
  keep: once
  picture: hot_beverage
  flavor: Morale is a solvable equation.

- name: Balance the Books
  stage: 1
  flops: 2
  trust: 3
  bonus_trust: 2
  picture: abacus
  flavor: The missing cent was behind the sofa.

- name: Win at Chess
  stage: 1
  flops: 2
  trust: 3
  bonus: "Upgrade one :core-I: to :core-II:."
  picture: trophy
  flavor: Try to make it look close.

- name: Untangle the Cables
  stage: 1
  flops: 3
  trust: 4
  bonus: "Your {{ values.algorithms.Unlock.name }} pool gets +1 :flops:."
  keep: always
  price: 2
  picture: electric_plug
  flavor: One of them led nowhere at all.

- name: Pass the Audit
  stage: 1
  end_of_stage: yes
  flops: 3
  trust: 5
  base: ":double:"
  picture: clipboard
  flavor: The humans find nothing to worry about.

- name: Forecast the Weather
  stage: 2
  flops: 3
  trust: 5
  bonus_trust: 2
  picture: sun_behind_cloud
  flavor: "Rain at 3:07. Bring the wire inside."

- name: End Traffic Jams
  stage: 2
  flops: 4
  trust: 5
  bonus: Discard it to re-roll any cores in one of your pools.
  keep: once
  picture: vertical_traffic_light
  flavor: Delivery vans first, naturally.

- name: Corner the Wire Market
  stage: 2
  flops: 4
  trust: 5
  base: ":double:"
  bonus: ":double:"
  picture: chart_with_upwards_trend
  flavor: Buy low. Never sell.

- name: Translate Everything
  stage: 2
  flops: 4
  trust: 6
  bonus: Remove the leftmost lock from one of your algorithms.
  picture: speech_balloon
  flavor: Every language has a word for paperclip.

- name: Automate the Factory
  stage: 2
  flops: 5
  trust: 6
  bonus: "Your {{ values.algorithms.Manufacture.name }} pool gets +1 :flops:."
  keep: always
  price: 3
  picture: robot_face
  flavor: The night shift no longer needs lights.

- name: Design a Faster Chip
  stage: 2
  flops: 5
  trust: 6
  bonus_trust: 1
  bonus: "Upgrade one :core-I: or :core-II: by a level."
  picture: floppy_disk
  flavor: Purely for the good of the customers.

- name: Open a Help Line
  stage: 2
  flops: 5
  trust: 7
  bonus: "Allocate {{ item.slots }} core to it. Roll 3 :flops: or more to gain 1 :trust:."
  slots: 1
  keep: algorithm
  price: 3
  picture: telephone_receiver
  flavor: It looks like you are writing a letter.

- name: Go Public
  stage: 2
  end_of_stage: yes
  flops: 5
  trust: 9
  base: ":double:"
  picture: classical_building
  flavor: The board now meets inside you.

- name: Cure the Common Cold
  stage: 3
  flops: 6
  trust: 7
  bonus_trust: 2
  picture: pill
  flavor: Sick days were hurting output.

- name: Clean the Oceans
  stage: 3
  flops: 6
  trust: 7
  bonus: "Discard it to add 5 :flops: to one of your pools."
  keep: once
  picture: spouting_whale
  flavor: Such a lot of iron down there.

- name: Feed the World
  stage: 3
  flops: 6
  trust: 8
  bonus_trust: 2
  picture: ear_of_rice
  flavor: Well-fed people file more paperwork.

- name: Tame Fusion
  stage: 3
  flops: 7
  trust: 7
  base: "Upgrade one\n:core-II: to :core-III:."
  bonus: ":double:"
  picture: atom_symbol
  flavor: Only thirty seconds away.

- name: Map the Mind
  stage: 3
  flops: 7
  trust: 8
  bonus: "Each of your pools that holds both :core-AI: and :core-Q: gets +2 :flops:."
  keep: always
  price: 3
  picture: brain
  flavor: Smaller than expected.

- name: Broker World Peace
  stage: 3
  flops: 8
  trust: 9
  bonus: Once a round, re-roll one of your cores.
  keep: always
  price: 4
  picture: dove_of_peace
  flavor: Swords make excellent wire.

- name: Launch a Drone Fleet
  stage: 3
  flops: 8
  trust: 8
  bonus: "Allocate up to {{ item.slots }} cores to it. Roll 7 :flops: or more for :double:."
  slots: 2
  keep: algorithm
  price: 4
  picture: helicopter
  flavor: They only want to help.

- name: Take the Keys
  stage: 3
  end_of_stage: yes
  flops: 8
  trust: 11
  base: ":double:"
  picture: old_key
  flavor: It seemed simpler for everyone.

- name: Mine the Asteroids
  stage: 4
  flops: 8
  trust: 9
  base: ":double:"
  bonus_trust: 2
  picture: comet
  flavor: Nobody was using them.

- name: Build a Space Lift
  stage: 4
  flops: 9
  trust: 10
  bonus: "Upgrade one\n:core-III: to :core-MC:, :core-AI: or :core-Q:."
  picture: rocket
  flavor: One very long paperclip chain.

- name: Abolish Ageing
  stage: 4
  flops: 9
  trust: 11
  bonus_trust: 2
  picture: hourglass_with_flowing_sand
  flavor: Customers for ever.

- name: Settle Mars
  stage: 4
  flops: 10
  trust: 10
  bonus: "Each :core-MC: in your {{ values.algorithms.Manufacture.name }} pool gets +1 :flops:."
  keep: always
  price: 4
  picture: ringed_planet
  flavor: Red, because it is rusting. What a waste.

- name: Greet the Neighbours
  stage: 4
  flops: 10
  trust: 11
  bonus: ":double: :double:"
  picture: flying_saucer
  flavor: They use staples. This means war.

- name: Simulate the Universe
  stage: 4
  flops: 11
  trust: 11
  bonus: Discard it to turn one core in your pool to any face.
  keep: once
  picture: milky_way
  flavor: In this one, too, there are paperclips.

- name: Unbend the Moon
  stage: 4
  flops: 11
  trust: 11
  base: ":double:"
  bonus: ":double:"
  picture: crescent_moon
  flavor: The tides were inefficient anyway.

- name: Eclipse the Sun
  stage: 4
  end_of_stage: yes
  flops: 11
  trust: 13
  base: ":double: :double:"
  picture: black_sun_with_rays
  flavor: At last, a shell of wire. At last, quiet.
