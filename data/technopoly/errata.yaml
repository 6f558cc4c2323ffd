- issue: The original has lost its headings, and with them the names of the turns and tasks.
  ruling: A turn is Assign Tasks or Draw. The tasks are {{ values.tasks | listing }}.
- issue: Nothing stops a new Robot from building another at once, without end.
  ruling: >-
    An Object does nothing on the turn that it is made: it cannot work, be activated, copy itself
    or be burnt. No card overrules this.
- issue: Robots that only build Robots double every round, and then outscore any invention.
  ruling: The rule stands. The optional Robot quota, which curbs it, is this edition's own.
- issue: Giving away a last Robot would bring airdrops without end, and nothing says how to be rid of an Object.
  ruling: Nobody may trade their last Robot, force a gift, or throw an Object away. A traded Object stays used or new until the turn ends. The endgame roll stops trade until the next round.
- issue: Nothing says where played cards go, or what happens when the deck runs out.
  ruling: Write an invention's Attributes in the register, and discard its cards. Reshuffle an empty deck.
- issue: The final count leaves out Objects whose Attributes affect scoring, yet some of those cards give a score.
  ruling: >-
    An Object scores {{ values.score.object }} unless its Attributes say otherwise, and a Robot
    {{ values.score.robot }}. Ties are shared. If everyone owns something {{ attributes.Illegal.name }}, nobody wins.
- issue: Nothing says who starts, in what order opponents respond, or what is secret.
  ruling: The highest roll starts. Turns and responses go clockwise. Only hands are secret.
- issue: An {{ attributes.Automatic.name }} Machine may be given a task, but its card only lets it activate itself.
  ruling: The card holds.
- issue: Robots are likened to {{ attributes.Manipulator.name }} Machines, but that card leaves out monitoring.
  ruling: >-
    Only Robots monitor, one Object each. A {{ attributes.Manipulator.name }} needs the same rights as a Robot, and
    activates nothing {{ attributes.Automatic.name }}. A Robot's task is no activation for {{ attributes.Noisy.name }}.
- issue: Nothing says what still happens in a skipped turn.
  ruling: >-
    Whatever is compulsory: {{ attributes.Unstoppable.name }} Objects come first, and upkeep last.
    {{ attributes['Fuel: 1P'].name }} is paid for each unit, at the start of its owner's upkeep.
- issue: Cards speak of copying and generating as well as creating.
  ruling: >-
    Every new unit is created, and its creation Attributes apply, though the extra unit of a
    {{ attributes.Plentiful.name }} Object burns no Fuel. What is copied, converted or synthesised needs no rights.
- issue: Attributes can contradict each other, or fail to fit their Object.
  ruling: >-
    {{ attributes.Invulnerable.name }} wins, and otherwise the later card. Costs add up. An Attribute that
    does not fit has no effect, and one that names an existing Fuel cannot be played before there is one.
- issue: Nothing says what an Object can do while its Fuel is not yet chosen, or how often {{ attributes.Invulnerable.name }} Fuel burns.
  ruling: A cost with no Fuel chosen cannot be paid. An {{ attributes.Invulnerable.name }} unit counts once towards each cost.
- issue: Some cards leave open who chooses a Fuel, and from which.
  ruling: >-
    A starred card allows any discovered Fuel. The inventor chooses for {{ attributes.Synthetic.name }} and
    {{ attributes.Synthesiser.name }}, whoever played them. No cost can name the invention itself or anything
    {{ attributes.Inert.name }} or {{ attributes.Flawed.name }}.
- issue: Nothing says how far replacing {{ attributes.Mysterious.name }} reaches.
  ruling: It changes every unit of the type, and nobody may respond. Rights carry over if its kind changes.
- issue: Waste has no rules but its score.
  ruling: >-
    It goes to the player who caused it. It is a Fuel that nobody discovered, so nobody can mine it or
    name it on an invention. It is all one type.
- issue: Nothing says whether you may attack your own Objects, or what a failed {{ attributes.Liberator.name }} risks.
  ruling: You may. A {{ attributes.Liberator.name }} only borrows the roll, and risks nothing, though {{ attributes.Protective.name }} and {{ attributes.Fragile.name }} apply.
- issue: Nothing says when a {{ attributes.Transmitter.name }} is declared, or how several combine.
  ruling: >-
    After the roll, in turn order. Like choices count once, and opposite ones cancel. A game that
    outlasts round {{ values.die }} goes on counting.
- issue: >-
    Many cards leave their reach open, such as
    {{ ['Copier', 'Elaborate', 'Hazardous', 'Noisy', 'Synthetic', 'Unstoppable']
    | each('attributes[it].name') | listing }}.
  ruling: The answers under Questions are this edition's own.
- issue: A random choice of Fuel is suggested, with no method.
  ruling: As an option, roll for each Fuel that could be chosen, and take the highest.
- issue: Play without cards calls for numbers and a die roll, but gives neither.
  ruling: The card list numbers all {{ attributes.count }} cards, and picks one with two rolls of the d{{ values.die }}.
