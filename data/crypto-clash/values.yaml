designer: Joshua Cehulic

rounds: 6
extra_share_after: 3
die: 6
track: 100
function_row: 4
expansion_row: 3
market_spots: 6
gems_per_tablet: 1

start: {btc: 5, inputs: 2, functions: 2, volatility: 2}
extra_shares: 1
seats:
  - {players: 3, shares: 3}
  - {players: 4, shares: 2}

capital: {inputs: 5, btc: 30}
# Points for each thing held at the end.
score: {input: 1, output: 5, btc: 1, capital: 40}

# Not a rule: the bitcoins that an input stands for when the checks compare prices.
assumed: {input_worth: 2}

players:
  - {name: Green, seat: 1, color: "#1b7a43", emblem: peak}
  - {name: Black, seat: 2, color: "#26272d", emblem: block}
  - {name: Purple, seat: 3, color: "#6a3aa5", emblem: moon}
  - {name: Gold, seat: 4, color: "#e2b52f", emblem: crown}

types:
  - {name: Miners, color: "#0f6f78", emblem: pick, makes: computer, about: "Cheap; small, steady"}
  - {name: Traders, color: "#94560c", emblem: chart, makes: stock, about: "Dearer; follows the die"}
  - {name: Corporations, color: "#1d4f94", emblem: works, makes: factory, about: "Dearest; large, steady"}
  - {name: Crypto, color: "#7b2d86", emblem: key, about: "Cheapest; 1 a round"}

# The icon language. A cost or a gain is a bundle of these, like {steel: 2, btc: 3}. A `numbered`
# sign shows its amount, and any other is repeated. In `one` and `many`, # stands for the amount.
signs:
  - {name: steel, one: "# steel"}
  - {name: electronics, one: "# electronics"}
  - {name: energy, one: "# energy"}
  - {name: labor, one: "# labor"}
  - {name: any, one: "any # input", many: "any # inputs", means: One input of your choice.}
  - {name: computer, one: "# computer", many: "# computers"}
  - {name: stock, one: "# stock", many: "# stocks"}
  - {name: factory, one: "# factory", many: "# factories"}
  - {name: btc, numbered: yes, one: "# BTC", means: That many bitcoins (BTC).}
  - {name: rate, one: the Rate in BTC, many: "# × the Rate in BTC", means: "As many BTC as the Exchange Rate die shows, for each such sign."}
  - {name: times, numbered: yes, one: "# × the Rate in BTC", means: "A price in BTC: the Exchange Rate times that number."}
  - {name: vp, numbered: yes, one: "# point", many: "# points", means: "That many Victory Points, scored at once. Only Capital waits until the end."}
  - {name: function, order: yes, one: "take # Function", many: "take # Functions", means: "Take a face-up Function from the board as an active one, and refill its space."}
  - name: reset
    order: yes
    one: "reset all Functions and take #"
    means: Discard the board's face-up Functions and deal new ones. You must take one; refill its space.
  - {name: volatility, order: yes, one: "draw # Volatility card", many: "draw # Volatility cards", means: Draw the top Volatility card into your hand.}
  - {name: play, order: yes, one: "play # Volatility card", many: "play # Volatility cards", means: "Play a Volatility card from your hand, then discard it."}
  - name: expand
    order: yes
    one: "build # Market and score its gems"
    means: "Move a face-up tablet to an empty Market spot, score its gems, and refill its space."
  - {name: first, order: yes, one: take the Starter marker, means: Take the Starter marker. Its holder begins each round.}

# Printed on the board, in reading order.
markets:
  - name: Steel Mill
    gain: {steel: 3, btc: 1}
    picture: gi_i_beam
    art: {land: city, sky: harbour, props: [gi_factory]}
    original: true
  - name: Chip Fab
    gain: {electronics: 3, btc: 1}
    picture: gi_microchip
    art: {land: grid, sky: amber, props: [gi_mechanical_arm]}
    original: true
  - name: Power Plant
    gain: {energy: 3, btc: 1}
    picture: gi_nuclear_plant
    art: {land: hills, sky: fall, props: [gi_tesla_coil]}
    original: true
  - name: Union Hall
    gain: {labor: 3, btc: 1}
    picture: gi_fist
    art: {land: city, sky: labor, props: [gi_miner]}
    original: true
  - name: Bazaar
    gain: {any: 2, btc: 1}
    picture: gi_shop
    art: {land: hills, sky: harbour, props: [gi_palm_tree]}
    original: true
  - name: Faucet
    gain: {btc: 3, any: 1}
    picture: gi_tap
    art: {land: sea, sky: amber, props: [gi_coins_pile]}
    original: true
  - name: Exchange
    gain: {rate: 1, any: 1}
    picture: gi_greek_temple
    art: {land: chart, sky: amber, props: [gi_two_coins]}
    original: true
  - name: Incubator
    gain: {function: 1, any: 1, btc: 1}
    picture: gi_big_egg
    art: {land: room, sky: dusk, props: [gi_desk_lamp]}
    original: true
  - name: Angel Fund
    gain: {function: 1, btc: 3}
    picture: gi_angel_wings
    art: {land: space, sky: dusk, props: [gi_money_stack]}
    original: true
  - name: Hard Fork
    gain: {reset: 1, energy: 1, btc: 2}
    picture: gi_trident
    art: {land: grid, sky: dusk, props: [gi_cube]}
    original: true
  - name: Newsroom
    gain: {volatility: 1, any: 1, btc: 2}
    picture: gi_newspaper
    art: {land: city, sky: rise, props: [gi_radio_tower]}
    original: true
  - name: Trading Floor
    gain: {play: 1, btc: 2}
    picture: gi_megaphone
    art: {land: chart, sky: rise, props: [gi_greek_temple]}
    original: true
  - name: Back Channel
    gain: {play: 1, any: 1}
    picture: gi_spy
    art: {land: sea, sky: rise, props: [gi_lighthouse]}
    original: true
  - name: Market Expansion
    gain: {expand: 1}
    picture: gi_crane
    art: {land: city, sky: accent, props: [gi_truck]}

round_steps:
  - {name: Gems, text: "Move this round's gems to the Expansion row, {{ values.gems_per_tablet }} to each face-up tablet."}
  - {name: First player, text: "Whoever has the Starter marker. If nobody does, all roll, and the highest begins; ties roll again."}
  - {name: Exchange Rate, text: "Roll the die anew, and leave it in the middle of the board."}
  - {name: Income, text: "Outputs pay bitcoins, and completed Crypto Functions pay inputs."}
  - {name: Turns, text: "Go clockwise until every Share is placed."}
  - {name: Clear, text: "Take back your Shares. After round {{ values.extra_share_after }}, take your extra Share too."}

turn_steps:
  - {name: Claim, text: Put a Share on a free Market. You may use it.}
  - {name: Complete, text: Pay for any of your active Functions.}
  - {name: Invest, text: Buy any Capital cards that you can afford.}

# Not rules: what floats in the board's harbour.
harbour:
  - {icon: gi_lighthouse, side: 34, x: 2, y: 369}
  - {icon: gi_cargo_ship, side: 38, x: 48, y: 367}
  - {icon: gi_sailboat, side: 18, x: 100, y: 376}
  - {icon: gi_whale_tail, side: 22, x: 130, y: 382}
  - {icon: gi_cargo_ship, side: 44, x: 386, y: 358}
  - {icon: gi_sailboat, side: 22, x: 352, y: 376}
