# Beneficial

- name: Automatic
  type: Beneficial
  art: art/automatic.svg
  text: "No Robot may activate this. Instead, it can activate itself once a turn."
  flavor: "Wind it once, then go to lunch."

- name: Ecological
  type: Beneficial
  art: art/ecological.svg
  text: "If this is a Machine, it may burn any Fuel for its activations."
  flavor: "Runs on coal, custard or kind words."

- name: Invulnerable
  type: Beneficial
  art: art/invulnerable.svg
  text: "Nothing destroys this, not even burning it as Fuel. This overrules every other Attribute."
  flavor: "The test hammer has been replaced."

- name: Plentiful
  type: Beneficial
  art: art/plentiful.svg
  text: "Each time you would create one of these, create {{ item.amount }} instead."
  flavor: "Buy one, trip over another."
  amount: 2

- name: Protective
  type: Beneficial
  art: art/protective.svg
  text: "Each of your other Object types is safe from attack unless you own more of it than of this."
  flavor: "A slight chance of Robots today."

- name: Rapid-Fire
  type: Beneficial
  art: art/rapid-fire.svg
  text: "If this is a Machine, it allows {{ item.amount }} activations a turn, by the same Robot or, if {{ attributes.Automatic.name }}, by itself."
  flavor: "Why ask once?"
  amount: 2

- name: Researched
  type: Beneficial
  art: art/researched.svg
  text: "Opponents may not respond to the next Attribute that the inventor adds to this."
  flavor: "See footnote nine hundred."

- name: Retaliatory
  type: Beneficial
  art: art/retaliatory.svg
  text: "Whatever attacks this and loses is destroyed."
  flavor: "Please do not pat the product."

- name: Self-Replicating
  type: Beneficial
  art: art/self-replicating.svg
  text: "Once a turn, this can copy itself. A new copy must wait until its owner's next turn."
  flavor: "It has its mother's rivets."

- name: Synthetic
  type: Beneficial
  art: art/synthetic.svg
  text: "On inventing this, name an existing Fuel. This can stand in for that Fuel to fuel or build Machines."
  flavor: "Almost exactly like the real thing."

# Activate

- name: Analyser
  type: Activate
  art: art/analyser.svg
  text: "**Activate:** Destroy one of your Machines to gain its Technology."
  flavor: "Now, where did this bit go?"

- name: Attacker
  type: Activate
  art: art/attacker.svg
  text: "**Activate:** This Machine attacks an Object, just as a Robot would."
  flavor: "Our new complaints department."

- name: Convertor
  type: Activate
  art: art/convertor.svg
  text: "**Activate:** Turn one of your Fuel Objects into any other Fuel."
  flavor: "Gravel in, glamour out."

- name: Copier
  type: Activate
  art: art/copier.svg
  text: "**Activate:** Make a copy of one of your Objects."
  flavor: "Accept no originals."

- name: Destroyer
  type: Activate
  art: art/destroyer.svg
  text: "**Activate:** Destroy one Object of your choice."
  flavor: "Stand well back. Further."

- name: Liberator
  type: Activate
  art: art/liberator.svg
  text: "**Activate:** Pick an Object and make an attack roll. On a success, you may steal it instead of destroying it."
  flavor: "It followed me home."

- name: Manipulator
  type: Activate
  art: art/manipulator.svg
  text: "**Activate:** Do one of these: invent an Object, create a known one, activate a Machine, or attack another Object."
  flavor: "Always ready to lend a claw."

- name: Miner
  type: Activate
  art: art/miner.svg
  text: "**Activate:** Create {{ item.amount }} units of one Fuel whose Mining Rights you hold."
  flavor: "Business is going into a hole."
  amount: 2

- name: Monitor
  type: Activate
  art: art/monitor.svg
  text: "**Activate:** See the hand of any one opponent."
  flavor: "We prefer to say market research."

- name: Researcher
  type: Activate
  art: art/researcher.svg
  text: "**Activate:** When this turn ends, draw an Attribute card. You get only one a turn, however many Researchers you use."
  flavor: "Forty watts of pure genius."

- name: Scavenger
  type: Activate
  art: art/scavenger.svg
  text: "**Activate:** Create a copy of an opponent's Object that has been burnt or destroyed since your last turn."
  flavor: "One careless owner."

- name: Synthesiser
  type: Activate
  art: art/synthesiser.svg
  text: "On inventing this, name an existing Fuel.\n**Activate:** Make one unit of that Fuel."
  flavor: "Hot, cold and diesel."

- name: Transmitter
  type: Activate
  art: art/transmitter.svg
  text: "**Activate:** When this round ends, you may raise or lower the endgame roll by {{ item.amount }}. More uses move it no further."
  flavor: "We interrupt this ending."
  amount: 10

# Neutral

- name: Fixed
  type: Neutral
  art: art/fixed.svg
  text: "Nobody can trade or steal this."
  flavor: "Buyer collects. Buyer cannot."

- name: Mysterious
  type: Neutral
  art: art/mysterious.svg
  text: "Any player may give up a turn to replace this Attribute with one from their own hand."
  flavor: "Contents may vary. A lot."

# Fuel

- name: "Fuel: 1A"
  type: Fuel
  art: art/fuel-1a.svg
  text: "{{ fuel_text(item.amount, item.trigger, item.free_choice) }}"
  flavor: "Just a sip before work."
  count: 3
  amount: 1
  trigger: activation

- name: "Fuel: 2A"
  type: Fuel
  art: art/fuel-2a.svg
  text: "{{ fuel_text(item.amount, item.trigger, item.free_choice) }}"
  flavor: "Make it a double."
  amount: 2
  trigger: activation

- name: "Fuel: 3A"
  type: Fuel
  art: art/fuel-3a.svg
  text: "{{ fuel_text(item.amount, item.trigger, item.free_choice) }}"
  flavor: "Three barrels to the yard."
  amount: 3
  trigger: activation

- name: "Fuel: 1C"
  type: Fuel
  art: art/fuel-1c.svg
  text: "{{ fuel_text(item.amount, item.trigger, item.free_choice) }}"
  flavor: "Some combustion required."
  count: 3
  amount: 1
  trigger: creation

- name: "Fuel: 2C"
  type: Fuel
  art: art/fuel-2c.svg
  text: "{{ fuel_text(item.amount, item.trigger, item.free_choice) }}"
  flavor: "Bake twice for best results."
  amount: 2
  trigger: creation

- name: "Fuel: 3C"
  type: Fuel
  art: art/fuel-3c.svg
  text: "{{ fuel_text(item.amount, item.trigger, item.free_choice) }}"
  flavor: "Accounts would like a word."
  amount: 3
  trigger: creation

- name: "Fuel: 1A*"
  type: Fuel
  art: art/fuel-1a-star.svg
  text: "{{ fuel_text(item.amount, item.trigger, item.free_choice) }}"
  flavor: "Use only our own brand."
  amount: 1
  trigger: activation
  free_choice: yes
  pnp: {id: fuel-1a-star}

- name: "Fuel: 1C*"
  type: Fuel
  art: art/fuel-1c-star.svg
  text: "{{ fuel_text(item.amount, item.trigger, item.free_choice) }}"
  flavor: "Read the supplier's contract."
  amount: 1
  trigger: creation
  free_choice: yes
  pnp: {id: fuel-1c-star}

- name: "Fuel: 1P"
  type: Fuel
  art: art/fuel-1p.svg
  text: "{{ fuel_text(item.amount, item.trigger, item.free_choice) }}"
  flavor: "The meter is always running."
  amount: 1
  trigger: turn

# Harmful

- name: Elaborate
  type: Harmful
  art: art/elaborate.svg
  text: "It takes {{ item.amount }} Robots to create this, or to activate it."
  flavor: "One to lift, two to advise."
  amount: 3

- name: Evaporating
  type: Harmful
  art: art/evaporating.svg
  text: "As each of your turns ends, you must destroy one of your {{ item.name }} Objects."
  flavor: "It was here a minute ago."

- name: Flawed
  type: Harmful
  art: art/flawed.svg
  text: "The design is scrapped: nobody can ever mine or create this."
  flavor: "Back to the drawing board."

- name: Fragile
  type: Harmful
  art: art/fragile.svg
  text: "Every attack on this succeeds."
  flavor: "This way up. Oh."

- name: Hazardous
  type: Harmful
  art: art/hazardous.svg
  text: "As a Machine, this destroys the Robot that activates it. As Fuel, it destroys the Robot that activates the Machine it feeds."
  flavor: "A vacancy has arisen."

- name: High-Maintenance
  type: Harmful
  art: art/high-maintenance.svg
  text: "As your turn ends, destroy each of your {{ item.name }} Objects that no Robot monitored that turn."
  flavor: "It squeaks when it is lonely."

- name: Illegal
  type: Harmful
  art: art/illegal.svg
  text: "You cannot win while you own anything {{ item.name }}."
  flavor: "Patent refused. Police informed."

- name: Inert
  type: Harmful
  art: art/inert.svg
  text: "Nothing can use this as its Fuel."
  flavor: "It excels at staying put."

- name: Limited
  type: Harmful
  art: art/limited.svg
  text: "If this is a Fuel, mining it is possible only in this round and the {{ item.amount }} that follow."
  flavor: "Hurry, while the planet lasts."
  amount: 3

- name: Noisy
  type: Harmful
  art: art/noisy.svg
  text: "In a turn when this is created or activated, no other type of Object may be created or activated."
  flavor: "I SAID, IT WORKS."

- name: One-Shot
  type: Harmful
  art: art/one-shot.svg
  text: "If this is a Machine, destroy it straight after it is activated."
  flavor: "Guaranteed for life. Its life."

- name: Pollutant
  type: Harmful
  art: art/pollutant.svg
  text: "At the end of the game, this scores {{ signed(item.score) }} rather than {{ signed(values.score.object) }}."
  flavor: "The fish have never been brighter."
  score: -1

- name: Polluting
  type: Harmful
  art: art/polluting.svg
  text: "Each creation or activation of this also makes a Waste Object, which the inventor may name. Each Waste scores {{ signed(values.score.waste) }} at the end."
  flavor: "But think of the sunsets."

- name: Slow
  type: Harmful
  art: art/slow.svg
  text: "If this is a Machine and was activated in its owner's last turn, it cannot be activated in this one."
  flavor: "Your order is important to us."

- name: Unique
  type: Harmful
  art: art/unique.svg
  text: "No player may own more than one of these. Any extras are destroyed at once."
  flavor: "Collect the whole set of one."

- name: Unpredictable
  type: Harmful
  art: art/unpredictable.svg
  text: "Each time this Machine is activated, its owner picks an opponent, who makes all the activation's choices."
  flavor: "What does this lever do today?"

- name: Unstable
  type: Harmful
  art: art/unstable.svg
  text: "When one of these is destroyed, its owner's other Objects of the same type are all destroyed too."
  flavor: "Nobody sneeze."

- name: Unstoppable
  type: Harmful
  art: art/unstoppable.svg
  text: "Each turn, a player who can create this must create {{ item.amount }} of them before anything else."
  flavor: "The off switch was an extra."
  amount: 2

- name: Worthless
  type: Harmful
  art: art/worthless.svg
  text: "At the end of the game, this scores nothing."
  flavor: "Priceless, in a sense."
