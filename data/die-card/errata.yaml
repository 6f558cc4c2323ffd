- issue: A win needs “less than three” Die Cards in one place, and “only two” in another.
  ruling: "{{ values.winning_hand }} at most, at a moment when the Goal is met. The {{ values.store.iPhone }} is no exception."
- issue: "{{ die_cards['BOMB!'] }} is called both a Bonus card and a Goal card."
  ruling: It is a Bonus card, may stay hidden, and ends a landing. Goals are always face up, and a Bonus is shown as it goes back.
- issue: A trade offers exactly one thing, but may also offer several items.
  ruling: One kind of thing, in any amount from one up. The giver chooses which hidden cards go.
- issue: The number 1 is spoken of as a prime that is not negated.
  ruling: It is not prime.
- issue: >-
    Nothing says how halves round, which touches
    {{ count(values.rolls, "any(solutions(a, b, c), 'it - floor(it) == 1 / 2')") }} rolls.
  ruling: Away from zero. Round first, and then negate a prime.
- issue: The rules list neither the board's spaces nor the deck, and rely on a calculator.
  ruling: >-
    The board's order and the deck are this edition's own, and the movement table does the sums.
    The Draw spaces form one area. The names “{{ values.places['Goal Shop'] }}” and “{{ values.store.Refund }}”, and
    the other short names on the price list, are ours.
- issue: There is no setup, and nothing says which Goal a player gets.
  ruling: All begin on {{ values.places.START }} with nothing. Goals are drawn at random, and a replaced one is shuffled back after the draw. A player may buy several in a row.
- issue: Nothing says what a player keeps on losing a Goal.
  ruling: >-
    A former {{ goals.iShill }} keeps {{ i(values.i_limit) }} at most. The knife goes back, and a count of turns is lost.
    Zombies stay zombies.
- issue: A compulsory trade still needs agreement, and the fee for a forced trade does not go to the bank.
  ruling: A trade that nobody agrees to lapses, and its fee comes back. Otherwise the fee goes to the other player.
- issue: It is not said how the {{ goals['Elf Lord'] }} stays put, or how turns are counted.
  ruling: >-
    The {{ goals['Elf Lord'] }} may pass a turn in the Forest. The {{ values.places['Land of Possible Return'] }} spans
    several spaces, and nobody may pass a turn there. The turn of arrival does not count, and a trade on another
    player's turn breaks no count.
- issue: Landing is not defined.
  ruling: >-
    A move of 0 is no landing, nor is being sent to {{ values.places.START }}; a warp is one, and must go to
    another space. Dropped cards come first, then pawns, in turn order, then the space. A card left in exchange waits for the next landing.
- issue: It is not said whether buying the knife takes a turn, or whether a ghost can be killed.
  ruling: It takes no turn, and the knife serves from the next landing. A ghost can be made a zombie like anyone else. Hidden cards taken from a ghost are picked at random.
- issue: The iStore's offers do not say whose cards they reach, or which turn they take.
  ruling: >-
    A {{ values.store.Refund }} takes one of your own or any face-up card, a Goal included. A
    {{ values.store.Delivery }} drops one of your own Die Cards. Buying takes a later turn than the one of arrival.
- issue: Nothing says what follows when one player loses, or when all are ghosts and the {{ goals.Ent }} holds too many cards.
  ruling: >-
    The loser gives up their Goal, and becomes a ghost who can never return. No ghost but the {{ goals.Ent }} can win.
    If all are ghosts, such an {{ goals.Ent }} is stranded and no one comes back, nobody wins.
- issue: Nothing says what is public, or who wins a tie.
  ruling: "Everyone's :i: and number of cards are public. The player whose turn it is wins a tie, or else the next to play."
- issue: The card that loses the game could be forced into view, and a ghost could be made to choose or suffer.
  ruling: >-
    {{ die_cards['Divide by Zero'] }} is never dropped, and nothing forces it into view. A ghost gives up a spare Bonus at random, and
    {{ die_cards['BOMB!'] }} does it no harm.
