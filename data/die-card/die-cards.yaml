# A card shows a `sign` or an `icon`. `test` is a roll task's condition: the card prints its chance.
- name: Seeing Double
  kind: Roll
  sign: n = n
  test: a == b or b == c or a == c
  text: Roll the same number on any two dice.
  flavor: The odds were against it. They usually are.
- name: Prime Suspects
  kind: Roll
  sign: "{{ values.primes[:3] | join(', ') }}"
  test: is_prime(a) and is_prime(b) and is_prime(c)
  text: "Roll a prime on every die: {{ values.primes | listing('or') }}."
  flavor: Not one of them would be divided.
- name: Composite Sketch
  kind: Roll
  sign: p × q
  test: not (is_prime(a) or is_prime(b) or is_prime(c))
  text: "Roll no primes at all: no {{ values.primes | listing('or') }}."
  flavor: Have you seen these factors?
- name: Social Climber
  kind: Roll
  sign: a < b < c
  test: a < b < c
  text: "Roll :die-b: higher than :die-a:, and :die-c: higher still."
  flavor: Onward, upward, insufferable.
- name: Slippery Slope
  kind: Roll
  sign: a > b > c
  test: a > b > c
  text: "Roll :die-b: lower than :die-a:, and :die-c: lower still."
  flavor: It began with one little game.
- name: Getting Even
  kind: Roll
  sign: 2n
  test: a % 2 + b % 2 + c % 2 == 0
  text: Roll an even number on every die.
  flavor: Best served in pairs.
- name: Against All Odds
  kind: Roll
  sign: 2n + 1
  test: "a * b * c % 2 == 1"
  text: Roll an odd number on every die.
  flavor: There is always one left over.
- name: Grade Inflation
  kind: Roll
  n: 26
  sign: "Σ ≥ {{ item.n }}"
  test: "a + b + c >= {{ item.n }}"
  text: "Roll a total of {{ item.n }} or more, as the dice show it."
  flavor: Everyone is above average.
- name: Imaginary Friend
  kind: Roll
  count: 2
  sign: √−1
  test: not moves
  text: Make an imaginary roll.
  flavor: He says that you are doing well.
- name: Long Division
  kind: Roll
  n: 5
  sign: "|x| ≥ {{ item.n }}"
  test: "any(moves, 'abs(it) >= {{ item.n }}')"
  text: "Get a move of {{ item.n }} or more, either way, from the movement table. You need not take it."
  flavor: Show your working.
- name: Going Nowhere
  kind: Roll
  count: 2
  sign: x = 0
  test: 0 in moves
  text: Get a move of 0 from the movement table, and take it.
  flavor: All that arithmetic, for this.
- name: Square One
  kind: Errand
  place: START
  text: "Land on {{ values.places['START'] }}, or be sent there."
  flavor: It has not changed.
- name: Window Shopping
  kind: Errand
  place: iStore
  text: "Land on the {{ values.places['iStore'] }}. You may cut a move short."
  flavor: Just looking, thank you.
- name: Nature Walk
  kind: Errand
  count: 2
  place: Magical Forest
  text: "Land in the {{ values.places['Magical Forest'] }}."
  flavor: Mind the square roots.
- name: Stay Hydrated
  kind: Errand
  place: Fountain of Life
  text: "Land on the {{ values.places['Fountain of Life'] }}."
  flavor: Eternal life. Same game.
- name: Cutting Remarks
  kind: Errand
  place: Knife Store
  text: "Land on the {{ values.places['Knife Store'] }}."
  flavor: It is for cheese. Honestly.
- name: Return Ticket
  kind: Errand
  place: Land of Possible Return
  text: "Land in the {{ values.places['Land of Possible Return'] }}."
  flavor: Valid for one possibility.
- name: Five-Year Plan
  kind: Errand
  count: 2
  place: Goal Shop
  text: "Land on {{ values.places['Goal'] }}, or on a {{ values.places['Goal Shop'] }} space beside it."
  flavor: Step one is to finish this game.
- name: Imaginary Tax
  kind: Chore
  count: 2
  n: 2
  sign: "−{{ item.n }} i"
  text: "Spend a turn, and pay {{ i(item.n) }} to the bank."
  flavor: The penalties are real.
- name: Detention
  kind: Chore
  icon: pause
  text: Spend a turn doing nothing, and then miss your next turn too.
  flavor: Think about what you have rolled.
- name: Lost Property
  kind: Chore
  icon: start
  text: "Spend a turn to go back to {{ values.places['START'] }} from any other space."
  flavor: You left your will to go on there.
- name: Charity Drive
  kind: Chore
  n: 1
  icon: heart
  text: "Spend a turn, and give {{ i(item.n) }} to a player who has room for it."
  flavor: It is the thought that counts.
- name: Hot Potato
  kind: Burden
  icon: potato
  text: "Spend a turn to **drop** this on your space, if no other pawn is there."
  flavor: Finders keepers. Sorry.
- name: Dead Weight
  kind: Burden
  icon: weight
  text: "Spend a turn to **drop** this on your space, if that space has no name."
  flavor: Lift with your knees.
- name: Divide by Zero
  kind: Secret
  sign: 1 ÷ 0
  text: "**Reveal this and you lose at once.** It can never be dropped. Trade it away hidden, or buy a {{ values.store.Refund }} and return it unseen."
  flavor: Act natural.
- name: CAT!
  kind: Bonus
  icon: cat
  text: "This card **does not count against a win**, hidden or not. It still takes up room in your hand."
  flavor: It has no interest in your goals.
  original: false
- name: BOMB!
  kind: Bonus
  icon: bomb
  n: 3
  text: "Trade this away hidden. Whoever gets it shows it, pays the bank {{ i(item.n) }} (or all they have), goes to {{ values.places['START'] }} and shuffles it back."
  flavor: No, it always ticks like that.
  original: false
- name: WARP!
  kind: Bonus
  icon: warp
  text: "Spend a turn to warp anywhere, and shuffle this back. Or spend one to **drop** it: whoever lands on it may take it, or warp and leave it there."
  flavor: No arithmetic required.
  original: false
- name: REROLL!
  kind: Bonus
  icon: d12
  text: "Once on each of your turns, you may roll one of :die-a: :die-b: :die-c: again before you look up your move. Keep this card."
  flavor: That one was cocked.
- name: FLIP!
  kind: Bonus
  sign: x → −x
  text: After you roll, you may reverse your move, even an imaginary one. Then shuffle this back.
  flavor: A sign of better things.
- name: JACKPOT!
  kind: Bonus
  icon: i
  n: 4
  text: "Spend a turn to take {{ i(item.n) }} from the bank, up to your limit. Then shuffle this back."
  flavor: Rich beyond your imagination.
