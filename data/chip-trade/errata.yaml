- issue: The rules of the roll overlap, so that one roll can fit several.
  ruling: >-
    Only the most specific holds: the last chip, then Lucky Seven, then all up or all down, then even or odd.
- issue: Power-ups are “faced up” or “faced down”, but it is not said how.
  ruling: >-
    {{ listing(filter(power_ups, 'down')) }} have two sides, and are flipped like a chip. {{ scale().name }} never is.
- issue: It is not said when a player with no chips loses.
  ruling: At once. {{ scale().name }} takes its chips before it gives its cards, so it can lose the game.
- issue: It is not said whether the Bandage's roll also counts as a usual roll.
  ruling: It replaces the usual outcome.
- issue: A gain or a loss can be more than there is.
  ruling: It stops at the chips, or the cards, that there are.
- issue: It is not said where traded chips go.
  ruling: To the Graveyard.
- issue: The Shield suspends all up and all down, but does not say what those rolls become.
  ruling: >-
    Even or odd, and none face up is even. A lone face-up chip does not end the game; a lone face-down chip
    pays as usual.
- issue: It is not said when the Shield's turns start, or whether it covers a trade or a second Shield.
  ruling: >-
    They start with the next turn, and their number is fixed at the flip. A trade takes one of them, and its chips are paid in full. The Shield
    cannot be used again until they are over.
- issue: It is not said what happens if no other use is left to pay for the Shield.
  ruling: The Shield cannot be used.
- issue: A power-up must come ahead of a roll, yet it counts as a turn of its own.
  ruling: A turn is one action, in any order. A power-up never changes a roll that has been made.
- issue: It is not said whether a trade may be of no chips, or a gained use kept for later.
  ruling: A trade takes at least one chip. A use goes to a power-up at once.
- issue: No limit is set on uses.
  ruling: There is none. If the {{ uses.count }} markers run out, anything may stand in for one.
