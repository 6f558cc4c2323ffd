- issue: The fourth type of Function is once called Bitcoins.
  ruling: It is Crypto.
- issue: Corporations are once said to give computers.
  ruling: They make factories, which pay the high income that the same sentence describes.
- issue: Electronics is twice called an output.
  ruling: It is an input.
- issue: The Markets, the tablets and the Function and Volatility cards are described but never listed.
  ruling: >-
    They are this edition's own. The board has {{ values.markets | length }} Markets for the
    {{ most_shares() }} Shares of the later rounds, and {{ values.market_spots }} empty spots.
- issue: It is not said when the Expansion row refills, or what happens when a deck runs out.
  ruling: Refill the row at once; the new tablet has no gem until the next round. Shuffle an empty deck's discards.
- issue: It is not said whether the supply can run out.
  ruling: Bitcoins, inputs and outputs are unlimited. Capital cards are not.
- issue: It is not said who gets the Starter marker.
  ruling: The builder of the {{ tablets.Starter.name }} Market takes it, and afterwards whoever claims that Market, even without using it.
- issue: A player must claim a Market, but may be unable to use any.
  ruling: You may claim a Market without using it. If you use it, pay any price in full, and take all of it that you can.
- issue: A claimed Market is closed to other players. Nothing is said of its claimer's other Shares.
  ruling: It is closed to those too.
- issue: There is no way given to pick random inputs, or to break a tie for first player.
  ruling: >-
    Roll the die for each input: 1 to {{ inputs | length }} give {{ inputs | listing }} in that order, and
    anything else is rolled again. Players tied for first roll again.
- issue: The ongoing benefits of Crypto Functions are not listed.
  ruling: Each is easy to complete, and pays an input on completion and in every later round. Its points come once.
- issue: Gems are laid on the round numbers, and nothing says what they are for.
  ruling: They are the gems added to the Expansion row as each round begins, the first round included.
- issue: The pieces include a Starter silversphere, Marker spheres and Share pawns.
  ruling: They are flat here, and are called the Starter marker, score markers and Shares.
- issue: No place is given for the Capital cards.
  ruling: They lie face up on the board, in a pile for each input.
- issue: The {{ values.track }}-point counters may be too few for the final scores, and a tie in both points and bitcoins is not settled.
  ruling: Add up the final score on paper. Players tied in both share the win.
- issue: Trading, limits on cards, and claiming a Market in the round it is built are not mentioned.
  ruling: There is no trading and no limit. A new Market may be claimed from the next turn on.
