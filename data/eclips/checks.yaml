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
  each: "[':double:', 'Upgrade one', 'leftmost lock', 're-roll', 'Discard it to add', 'pool gets', 'Allocate', 'holds both']"
  expect: any(each(projects, 'words in string(bonus)', words=item))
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

# The balance assumptions, for a full table, with each project completed once.
- name: The deck lasts the assumed number of rounds
  expect: >-
    off_by(projects.count / (game.max_players * values.assumed.projects_per_round), values.assumed.rounds)
    <= values.assumed.tolerance
- name: Each stage holds its share of the projects that players should complete
  each: group(projects, 'stage')
  expect: >-
    off_by(item.count / game.max_players / (values.assumed.rounds / values.stages | length), values.assumed.projects_per_round)
    <= values.assumed.tolerance
- name: The deck pays each player the assumed Trust
  expect: off_by(deck_trust() / game.max_players, values.assumed.trust) <= values.assumed.tolerance
- name: The Trust tokens can pay out the whole deck
  expect: sum(trust, 'count * value') >= deck_trust()
