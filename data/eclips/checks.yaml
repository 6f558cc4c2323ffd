# Stated averages are checked by pnp itself.

- name: The cores share out evenly
  each: cores
  expect: item.count == item.per_player * values.stated.shares
- name: Every core is a six-sided die
  each: cores
  expect: item.faces | length == 6
- name: Every core has a mark and a colour of its own
  expect: unique(cores, 'mark') and unique(cores, 'tint')
- name: The AI core has the stated number of doubling faces
  expect: count(cores['Artificial Intelligence'].faces, label='x2') == values.stated.doubling_faces
- name: Each Millennium level rolls better than the last
  expect: ascending(filter(cores, 'level != "IV"'), 'average', strictly=true)
- name: A player's share holds the starting cores
  expect: cores['Millennium I'].per_player >= values.starting_cores

- name: There are the stated boards, and a share of the cores for each player
  expect: >-
    player_boards.count == values.stated.player_boards and project_board.count == values.stated.project_boards
    and game.max_players == values.stated.shares
- name: Each player has a company
  expect: values.companies | length == game.max_players and unique(values.companies, 'emblem')
- name: Each player has a board, a screen and a reference
  each: "[player_boards, screens, references]"
  expect: item.count == game.max_players
- name: Each player has a marker for both tracks
  expect: markers.count == values.stated.markers * game.max_players
- name: There is a lock for every locked slot
  each: locks
  expect: item.count == sum(values.algorithms, 'locked') * game.max_players

- name: With the projects, there are the stated algorithms
  expect: values.algorithms | length + 1 == values.stated.algorithms
- name: The locks of Unlock and Upgrade start where the setup puts them
  each: "[values.algorithms.Unlock, values.algorithms.Upgrade]"
  expect: item.slots - item.locked + 1 == values.stated.first_lock
- name: Manufacture starts wholly locked
  expect: values.algorithms.Manufacture.locked == values.algorithms.Manufacture.slots
- name: An algorithm has the slots that it locks
  each: values.algorithms
  expect: 0 <= item.locked <= item.slots
- name: The Unlock table has a reward for every slot
  expect: values.algorithms.Unlock.rows | length == max(values.algorithms, 'slots')
- name: The Upgrade table has a reward for every step between levels
  expect: values.algorithms.Upgrade.rows | length == distinct(cores, 'level') | length - 1
- name: Thresholds and their prices never fall
  each: values.algorithms
  expect: ascending(item.rows, 'flops') and ascending(item.rows, 'trust')
- name: Every threshold can be reached
  each: values.algorithms
  expect: max(item.rows, 'flops') <= item.slots * max(cores, 'max(faces)')
- name: The first lock can be opened with no Trust
  expect: >-
    values.algorithms.Unlock.rows[0].trust == 0
    and odds((values.algorithms.Unlock.slots - values.algorithms.Unlock.locked) ~ ' Millennium I', values.algorithms.Unlock.rows[0].flops) > 0

- name: The two tracks make the full score
  expect: values.rates | length * values.magnitudes | length == values.stated.score_steps
- name: The score track rises
  expect: ascending(values.rates, strictly=true) and ascending(values.magnitudes, 'zeros', strictly=true)
- name: Each step of the score track doubles
  each: pairs(values.rates)
  expect: item[1] == 2 * item[0]
  known: the track is printed as the designer gave it, and a doubling is one step
- name: Each magnitude is a thousand times the last
  each: pairs(values.magnitudes)
  expect: item[1].zeros == item[0].zeros + 3
  known: the designer's track skips Thousand, and is printed as given

- name: The deck has the stated stages
  expect: distinct(projects, 'stage') | length == values.stages | length == values.stated.stages
- name: Each stage closes with one End of Stage card
  each: range(1, values.stages | length + 1)
  expect: count(projects, 'end_of_stage', stage=item) == 1
- name: The first stage fills the board before its end shows
  expect: count(projects, 'not end_of_stage', stage=1) >= values.project_spaces | length
- name: A project has a bonus, unless it ends a stage
  each: projects
  expect: (not item.bonus and not item.bonus_trust) == (not not item.end_of_stage)
- name: Every project pays Trust
  each: projects
  expect: item.trust > 0
- name: Recurring rewards cost Trust
  each: filter(projects, 'keep in ["always", "algorithm"]')
  expect: item.price and item.price > 0
- name: The deck offers every kind of reward that the designer lists
  each: >-
    ['double', 'upgrade', 'unlock', 'reroll_pool', 'reroll_core', 'burst', 'pool_flops', 'double_algorithm',
    'core_flops', 'pair_flops']
  expect: count(rewards(projects), kind=item) > 0
- name: Every reward is of a kind that has words
  each: projects
  expect: (item.base or not item.base_reward) and (item.bonus or not item.bonus_reward)
- name: A card is kept if its bonus is used later
  each: filter(projects, 'bonus_reward')
  expect: (not item.keep) == (item.bonus_reward.kind in ['double', 'buy', 'unlock', 'upgrade'])
- name: A lasting bonus asks only for cores that its stage's pool holds
  each: filter(projects, 'bonus_reward and bonus_reward.kind in ["pair_flops", "core_flops"]')
  expect: >-
    all(each(item.bonus_reward.cores, 'it in held', held=values.stages[item.stage - 1].pool.split()))
- name: Later stages are harder, and pay more
  expect: >-
    ascending(group(projects, 'stage'), 'mean(items, "flops")', strictly=true)
    and ascending(group(projects, 'stage'), 'mean(items, "trust")', strictly=true)
- name: The stage's pool has a fair chance at each project
  each: projects
  expect: >-
    0.2 <= odds(values.stages[item.stage - 1].pool ~ ' - 1d' ~ values.project_die, item.flops) <= 0.95
- name: The starting cores can fill a project
  expect: values.starting_cores >= values.project_cores
- name: No End of Stage can hold up the game for as long as a game should last
  each: filter(projects, 'end_of_stage')
  expect: item.flops + values.project_die < values.stall_relief * values.waiting_trust * values.assumed.rounds
- name: A solo player has the spare locks to count the rounds
  expect: locks.count - sum(values.algorithms, 'locked') >= values.solo.rounds

# What the designer's assumptions need. Only play can show that they hold: bench/eclips has bots for that.
- name: Each stage has twice the projects that a player should complete, and so a choice
  each: group(projects, 'stage')
  expect: item.count >= 2 * values.assumed.projects_per_round * values.assumed.rounds / values.stages | length
- name: An End of Stage that has waited a round is within reach of its stage's pool
  each: filter(projects, 'end_of_stage')
  expect: >-
    odds(values.stages[item.stage - 1].pool ~ ' - 1d' ~ values.project_die,
    item.flops - values.stall_relief * values.waiting_trust) >= 0.4
- name: Doublings are on sale in every stage after the first, so that Trust keeps its worth
  each: range(2, values.stages | length + 1)
  expect: offers(filter(projects, stage=item)) | length >= 2
- name: Two projects of its stage pay for any offer
  each: filter(projects, 'base_reward and base_reward.kind == "buy"')
  expect: item.base_reward.price <= 2 * mean(filter(projects, stage=item.stage), 'trust')
- name: The Trust tokens can pay out the whole deck
  expect: sum(trust, 'count * value') >= deck_trust()
