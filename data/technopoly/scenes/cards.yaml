# What each card shows, under its `art`. A scene prints in place of that file, which serves the wiki.
# Other art prints as it is, and a card with none gets its group's scene.
# The stage is 57 mm wide. A figure has its centre at `x`, and may be `up` off the ground, turned or flipped.
- name: art/automatic.svg
  place: works
  sky: mint
  cast:
    - {icon: prop_automatic, x: 21, side: 31}
    - {icon: prop_crate, x: 47, side: 12}
    - {icon: prop_crate, x: 47, side: 9, up: 11}
    - {icon: prop_spark, x: 8, side: 6, up: 28}
    - {icon: prop_wheel, x: 53, side: 6}
- name: art/ecological.svg
  place: hills
  sky: day
  cast:
    - {icon: prop_tree, x: 7, side: 19}
    - {icon: prop_engine, x: 20, side: 15}
    - {icon: prop_ecological, x: 29, side: 22, up: 16}
    - {icon: bot-cheer, x: 46, side: 23}
- name: art/invulnerable.svg
  place: desert
  sky: dawn
  cast:
    - {icon: prop_invulnerable, x: 22, side: 31}
    - {icon: bot-cross, x: 47, side: 22}
    - {icon: prop_spark, x: 38, side: 7, up: 20}
    - {icon: prop_rock, x: 6, side: 8}
- name: art/plentiful.svg
  place: hills
  sky: mint
  cast:
    - {icon: prop_plentiful, x: 24, side: 31}
    - {icon: prop_crate, x: 5, side: 9}
    - {icon: bot-cheer, x: 48, side: 22}
    - {icon: prop_spark, x: 9, side: 6, up: 25}
- name: art/protective.svg
  place: city
  sky: rain
  cast:
    - {icon: prop_protective, x: 24, side: 35}
    - {icon: bot-stand, x: 47, side: 19}
    - {icon: prop_puff, x: 49, side: 14, up: 27}
    - {icon: prop_puff, x: 7, side: 11, up: 29}
- name: art/rapid-fire.svg
  place: works
  sky: dusk
  cast:
    - {icon: prop_engine, x: 12, side: 18}
    - {icon: prop_rapid_fire, x: 28, side: 24, up: 14}
    - {icon: bot-shock, x: 48, side: 21}
- name: art/researched.svg
  place: lab
  sky: mint
  cast:
    - {icon: prop_crate, x: 20, side: 12}
    - {icon: prop_researched, x: 20, side: 27, up: 11}
    - {icon: bot-think, x: 45, side: 26}
    - {icon: prop_spark, x: 35, side: 6, up: 29}
- name: art/retaliatory.svg
  place: desert
  sky: day
  cast:
    - {icon: prop_retaliatory, x: 19, side: 29}
    - {icon: bot-dead, x: 45, side: 21, up: 5, turn: 35}
    - {icon: prop_spark, x: 36, side: 7, up: 15}
    - {icon: prop_wheel, x: 52, side: 6}
- name: art/self-replicating.svg
  place: works
  sky: day
  cast:
    - {icon: bot-cheer, x: 14, side: 31}
    - {icon: bot-cheer, x: 34, side: 21}
    - {icon: bot-cheer, x: 47, side: 13}
    - {icon: bot-stand, x: 54, side: 8}
    - {icon: prop_spark, x: 29, side: 7, up: 26}
- name: art/synthetic.svg
  place: lab
  sky: day
  cast:
    - {icon: prop_synthetic, x: 22, side: 31}
    - {icon: prop_barrel, x: 6, side: 11}
    - {icon: bot-point, x: 46, side: 24}
    - {icon: prop_puff, x: 27, side: 9, up: 30}
- name: art/analyser.svg
  place: lab
  sky: night
  cast:
    - {icon: prop_wheel, x: 7, side: 9}
    - {icon: prop_analyser, x: 22, side: 30, up: 3}
    - {icon: bot-think, x: 47, side: 23}
    - {icon: prop_wheel, x: 15, side: 5}
- name: art/attacker.svg
  place: desert
  sky: dusk
  cast:
    - {icon: prop_engine, x: 8, side: 15}
    - {icon: prop_attacker, x: 25, side: 25, up: 5}
    - {icon: bot-shock, x: 48, side: 21, up: 3, turn: 20}
- name: art/convertor.svg
  place: mine
  sky: day
  cast:
    - {icon: prop_pipe, x: 28, side: 26}
    - {icon: prop_convertor, x: 28, side: 27, up: 12}
    - {icon: prop_engine, x: 28, side: 13}
    - {icon: bot-point, x: 50, side: 15}
    - {icon: prop_rock, x: 7, side: 11}
- name: art/copier.svg
  place: lab
  sky: dawn
  cast:
    - {icon: prop_copier, x: 28, side: 25, up: 9}
    - {icon: bot-stand, x: 8, side: 19, flip: horizontal}
    - {icon: bot-stand, x: 50, side: 19}
    - {icon: prop_pipe, x: 29, side: 24}
- name: art/destroyer.svg
  place: city
  sky: dusk
  cast:
    - {icon: prop_destroyer, x: 22, side: 31}
    - {icon: bot-shock, x: 48, side: 21, turn: 10}
    - {icon: prop_crate, x: 5, side: 8}
- name: art/liberator.svg
  place: harbour
  sky: night
  cast:
    - {icon: prop_liberator, x: 30, side: 26, up: 9}
    - {icon: bot-carry, x: 10, side: 23, flip: horizontal}
    - {icon: bot-shock, x: 50, side: 18}
- name: art/manipulator.svg
  place: works
  sky: dawn
  cast:
    - {icon: prop_manipulator, x: 21, side: 33}
    - {icon: prop_crate, x: 39, side: 10}
    - {icon: bot-stand, x: 50, side: 18}
- name: art/miner.svg
  place: mine
  sky: night
  cast:
    - {icon: prop_rock, x: 7, side: 13}
    - {icon: prop_miner, x: 25, side: 28}
    - {icon: bot-cheer, x: 47, side: 22}
    - {icon: prop_spark, x: 13, side: 5, up: 13}
- name: art/monitor.svg
  place: city
  sky: night
  cast:
    - {icon: prop_monitor, x: 27, side: 28, up: 16}
    - {icon: bot-think, x: 48, side: 18}
    - {icon: bot-shock, x: 9, side: 17, flip: horizontal}
    - {icon: prop_crate, x: 28, side: 9}
- name: art/researcher.svg
  place: lab
  sky: dusk
  cast:
    - {icon: prop_researcher, x: 22, side: 31, up: 4}
    - {icon: bot-cheer, x: 46, side: 24}
    - {icon: prop_wheel, x: 6, side: 7}
- name: art/scavenger.svg
  place: desert
  sky: smog
  cast:
    - {icon: prop_scavenger, x: 21, side: 29}
    - {icon: bot-point, x: 46, side: 24}
    - {icon: prop_wheel, x: 6, side: 9}
    - {icon: prop_wheel, x: 34, side: 5}
- name: art/synthesiser.svg
  place: works
  sky: day
  cast:
    - {icon: prop_synthesiser, x: 20, side: 27, up: 10}
    - {icon: prop_barrel, x: 27, side: 11}
    - {icon: prop_barrel, x: 8, side: 11}
    - {icon: bot-point, x: 47, side: 23}
- name: art/transmitter.svg
  place: hills
  sky: night
  cast:
    - {icon: prop_transmitter, x: 22, side: 36}
    - {icon: bot-think, x: 46, side: 21}
    - {icon: prop_spark, x: 48, side: 6, up: 31}
    - {icon: prop_tree, x: 5, side: 11}
- name: art/fixed.svg
  place: harbour
  sky: day
  cast:
    - {icon: prop_fixed, x: 21, side: 31}
    - {icon: bot-cross, x: 44, side: 24, turn: 14}
    - {icon: prop_barrel, x: 5, side: 8}
- name: art/mysterious.svg
  place: mine
  sky: rain
  cast:
    - {icon: prop_mysterious, x: 22, side: 27}
    - {icon: bot-think, x: 47, side: 23}
    - {icon: prop_spark, x: 8, side: 6, up: 27}
    - {icon: prop_spark, x: 39, side: 5, up: 29}
- name: art/fuel-1a.svg
  place: desert
  sky: dawn
  cast:
    - {icon: prop_pipe, x: 24, side: 22}
    - {icon: prop_barrel, x: 12, side: 19}
    - {icon: prop_engine, x: 38, side: 28}
    - {icon: prop_puff, x: 47, side: 10, up: 28}
- name: art/fuel-2a.svg
  place: harbour
  sky: dawn
  cast:
    - {icon: prop_pipe, x: 28, side: 20}
    - {icon: prop_barrel, x: 7, side: 15}
    - {icon: prop_barrel, x: 19, side: 15}
    - {icon: prop_engine, x: 42, side: 26}
    - {icon: prop_puff, x: 50, side: 10, up: 27}
    - {icon: prop_flame, x: 13, side: 9, up: 15}
- name: art/fuel-3a.svg
  place: works
  sky: dusk
  cast:
    - {icon: prop_pipe, x: 28, side: 20}
    - {icon: prop_barrel, x: 7, side: 15}
    - {icon: prop_barrel, x: 19, side: 15}
    - {icon: prop_barrel, x: 13, side: 15, up: 15}
    - {icon: prop_engine, x: 42, side: 26}
    - {icon: prop_puff, x: 49, side: 12, up: 26}
- name: art/fuel-1c.svg
  place: hills
  sky: dawn
  cast:
    - {icon: prop_pipe, x: 24, side: 22}
    - {icon: prop_barrel, x: 11, side: 19}
    - {icon: prop_flame, x: 11, side: 10, up: 19}
    - {icon: prop_crate, x: 40, side: 22}
    - {icon: bot-cheer, x: 41, side: 15, up: 20}
- name: art/fuel-2c.svg
  place: mine
  sky: dawn
  cast:
    - {icon: prop_pipe, x: 28, side: 20}
    - {icon: prop_barrel, x: 7, side: 15}
    - {icon: prop_barrel, x: 19, side: 15}
    - {icon: prop_crate, x: 43, side: 21}
    - {icon: bot-point, x: 13, side: 17, up: 15, flip: horizontal}
- name: art/fuel-3c.svg
  place: city
  sky: dawn
  cast:
    - {icon: prop_pipe, x: 28, side: 20}
    - {icon: prop_barrel, x: 7, side: 15}
    - {icon: prop_barrel, x: 19, side: 15}
    - {icon: prop_barrel, x: 13, side: 15, up: 15}
    - {icon: prop_crate, x: 43, side: 21}
    - {icon: bot-shock, x: 44, side: 15, up: 19}
- name: art/fuel-1a-star.svg
  place: desert
  sky: night
  cast:
    - {icon: prop_pipe, x: 24, side: 22}
    - {icon: prop_barrel, x: 12, side: 18}
    - {icon: prop_badge, x: 12, side: 15, up: 20}
    - {icon: prop_engine, x: 39, side: 27}
    - {icon: prop_puff, x: 48, side: 9, up: 28}
- name: art/fuel-1c-star.svg
  place: hills
  sky: night
  cast:
    - {icon: prop_pipe, x: 24, side: 22}
    - {icon: prop_barrel, x: 12, side: 18}
    - {icon: prop_badge, x: 12, side: 15, up: 20}
    - {icon: prop_crate, x: 40, side: 22}
    - {icon: bot-point, x: 41, side: 15, up: 20}
- name: art/fuel-1p.svg
  place: harbour
  sky: dusk
  cast:
    - {icon: prop_pipe, x: 22, side: 20}
    - {icon: prop_barrel, x: 9, side: 17}
    - {icon: prop_timer, x: 31, side: 32}
    - {icon: bot-sad, x: 49, side: 18}
- name: art/elaborate.svg
  place: works
  sky: smog
  cast:
    - {icon: prop_elaborate, x: 29, side: 26, up: 12}
    - {icon: bot-carry, x: 29, side: 14}
    - {icon: bot-point, x: 9, side: 20, flip: horizontal}
    - {icon: bot-point, x: 49, side: 20}
- name: art/evaporating.svg
  place: desert
  sky: dawn
  cast:
    - {icon: prop_evaporating, x: 21, side: 28}
    - {icon: prop_puff, x: 16, side: 11, up: 29}
    - {icon: prop_puff, x: 29, side: 8, up: 30}
    - {icon: bot-shock, x: 47, side: 22}
- name: art/flawed.svg
  place: lab
  sky: rain
  cast:
    - {icon: prop_flawed, x: 22, side: 29, turn: -7}
    - {icon: bot-sad, x: 46, side: 24}
    - {icon: prop_wheel, x: 6, side: 7}
- name: art/fragile.svg
  place: lab
  sky: dusk
  cast:
    - {icon: prop_fragile, x: 21, side: 31}
    - {icon: bot-shock, x: 46, side: 24}
    - {icon: prop_spark, x: 9, side: 6, up: 26}
- name: art/hazardous.svg
  place: works
  sky: dusk
  cast:
    - {icon: prop_hazardous, x: 20, side: 29}
    - {icon: prop_flame, x: 51, side: 14}
    - {icon: bot-dead, x: 43, side: 20, turn: 18}
    - {icon: prop_puff, x: 48, side: 9, up: 22}
- name: art/high-maintenance.svg
  place: works
  sky: rain
  cast:
    - {icon: prop_engine, x: 12, side: 21}
    - {icon: prop_high_maintenance, x: 35, side: 20, up: 14, turn: -15, flip: horizontal}
    - {icon: bot-carry, x: 41, side: 17}
    - {icon: prop_puff, x: 17, side: 9, up: 22}
- name: art/illegal.svg
  place: city
  sky: night
  cast:
    - {icon: prop_illegal, x: 21, side: 32}
    - {icon: bot-cross, x: 47, side: 24}
    - {icon: prop_spark, x: 47, side: 6, up: 26}
- name: art/inert.svg
  place: hills
  sky: smog
  cast:
    - {icon: prop_inert, x: 22, side: 30}
    - {icon: bot-sleep, x: 46, side: 21, turn: -10}
    - {icon: prop_tree, x: 5, side: 12}
- name: art/limited.svg
  place: mine
  sky: dusk
  cast:
    - {icon: prop_limited, x: 22, side: 32}
    - {icon: bot-shock, x: 46, side: 23}
    - {icon: prop_rock, x: 6, side: 9}
- name: art/noisy.svg
  place: city
  sky: smog
  cast:
    - {icon: prop_noisy, x: 20, side: 29, up: 2}
    - {icon: bot-shock, x: 47, side: 22, up: 2, turn: 16}
    - {icon: prop_crate, x: 10, side: 8}
- name: art/one-shot.svg
  place: desert
  sky: night
  cast:
    - {icon: prop_one_shot, x: 22, side: 32, up: 2}
    - {icon: bot-sad, x: 47, side: 22}
    - {icon: prop_wheel, x: 7, side: 7}
    - {icon: prop_wheel, x: 31, side: 5}
- name: art/pollutant.svg
  place: harbour
  sky: smog
  cast:
    - {icon: prop_pollutant, x: 22, side: 31}
    - {icon: bot-sad, x: 48, side: 21}
    - {icon: prop_puff, x: 30, side: 9, up: 24}
- name: art/polluting.svg
  place: hills
  sky: smog
  cast:
    - {icon: prop_polluting, x: 22, side: 32}
    - {icon: prop_puff, x: 41, side: 13, up: 26}
    - {icon: prop_puff, x: 52, side: 9, up: 31}
    - {icon: bot-sad, x: 48, side: 19}
- name: art/slow.svg
  place: hills
  sky: dawn
  cast:
    - {icon: prop_slow, x: 22, side: 29}
    - {icon: bot-sleep, x: 49, side: 20}
    - {icon: prop_tree, x: 4, side: 12}
- name: art/unique.svg
  place: lab
  sky: night
  cast:
    - {icon: prop_unique, x: 29, side: 30}
    - {icon: bot-point, x: 7, side: 18, flip: horizontal}
    - {icon: bot-sad, x: 51, side: 18}
    - {icon: prop_spark, x: 43, side: 6, up: 27}
- name: art/unpredictable.svg
  place: city
  sky: dusk
  cast:
    - {icon: prop_unpredictable, x: 22, side: 27, up: 5, turn: 15}
    - {icon: bot-think, x: 47, side: 23}
    - {icon: prop_spark, x: 7, side: 6, up: 8}
- name: art/unstable.svg
  place: mine
  sky: smog
  cast:
    - {icon: prop_unstable, x: 22, side: 31}
    - {icon: bot-shock, x: 48, side: 22}
    - {icon: prop_crate, x: 7, side: 7, up: 24, turn: -25}
- name: art/unstoppable.svg
  place: works
  sky: night
  cast:
    - {icon: prop_unstoppable, x: 22, side: 31}
    - {icon: bot-shock, x: 49, side: 21, turn: 12}
    - {icon: prop_crate, x: 41, side: 7, up: 24, turn: 25}
- name: art/worthless.svg
  place: desert
  sky: rain
  cast:
    - {icon: prop_worthless, x: 21, side: 28, up: 3, turn: -10}
    - {icon: bot-sad, x: 47, side: 23}
    - {icon: prop_rock, x: 7, side: 8}
- name: Beneficial
  place: hills
  sky: mint
  cast:
    - {icon: prop_engine, x: 20, side: 27}
    - {icon: bot-cheer, x: 45, side: 25}
    - {icon: prop_spark, x: 7, side: 7, up: 26}
    - {icon: prop_spark, x: 35, side: 5, up: 30}
- name: Activate
  place: works
  sky: day
  cast:
    - {icon: prop_engine, x: 21, side: 29}
    - {icon: prop_puff, x: 31, side: 9, up: 29}
    - {icon: bot-point, x: 45, side: 25}
- name: Neutral
  place: harbour
  sky: day
  cast:
    - {icon: prop_crate, x: 20, side: 24}
    - {icon: bot-think, x: 45, side: 25}
    - {icon: prop_wheel, x: 6, side: 7}
- name: Fuel
  place: desert
  sky: dusk
  cast:
    - {icon: prop_barrel, x: 20, side: 23}
    - {icon: prop_flame, x: 20, side: 13, up: 23}
    - {icon: bot-point, x: 44, side: 25}
- name: Harmful
  place: city
  sky: smog
  cast:
    - {icon: prop_flame, x: 13, side: 15, up: 15}
    - {icon: prop_engine, x: 21, side: 26, turn: -8}
    - {icon: prop_puff, x: 31, side: 11, up: 27}
    - {icon: bot-shock, x: 46, side: 24}
    - {icon: prop_wheel, x: 5, side: 7}
