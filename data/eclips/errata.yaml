- issue: The dice are spelt both “Millenium” and “Millennium”, and both “Al” and “AI”.
  ruling: Millennium, and AI.
- issue: The change log brings in lock tokens, but the setup still locks slots with dice, and leaves open the first two of Manufacture, which its table locks.
  ruling: >-
    Lock tokens. A T number is a slot's position. Each algorithm's last
    {{ values.algorithms.Unlock.locked }} start locked, and open left to right.
- issue: The change log gives projects one turn, but the turn's fourth step keeps them for a second.
  ruling: >-
    The fourth step holds. It removes a project that already bears Trust. Each player who completes
    a project that bears Trust gains {{ values.waiting_trust }} more.
- issue: The change log upgrades a core all the way, but the Upgrade table goes a level at a time.
  ruling: The table holds. Level IV is a choice of {{ filter(cores, level='IV') | listing('or') }}.
- issue: The third phase names Expand, Improve and Industry, which appear nowhere else.
  ruling: They are {{ values.algorithms | listing }}.
- issue: >-
    The score track does not double at {{ uneven_steps() | listing }},
    and the magnitudes skip Thousand.
  ruling: Both are printed as given. A doubling is one step.
- issue: The list of pieces leaves out cards, tokens, markers and references that the rules use.
  ruling: They are in this kit, with roll tokens that remember each project's die.
- issue: The setup gives no starting Trust or projects, and does not say when a project's die is rolled.
  ruling: Players start with no Trust, and every space with a project. Its die is rolled when it is revealed.
- issue: It is not said how many rewards a roll earns, or where rolled cores go.
  ruling: A roll buys one reward that it reaches, at its price. Rolled cores are spent, and return next round with the unallocated ones.
- issue: The rule on spending Trust for extra cores breaks off in mid-sentence.
  ruling: >-
    In the third phase, after a roll, each {{ values.extra_core_trust }} Trust rolls one more unallocated
    core into a free slot, even one unlocked that round. An empty pool cannot be boosted.
- issue: The worth of blank and x2 faces is not given.
  ruling: >-
    Both give 0 FLOPS. Each x2 on which a core ends doubles your paperclips, even if its pool
    earns nothing. Tie-break rolls never do.
- issue: An End of Stage gathers Trust to no effect, and one that nobody completes holds up the game for ever.
  ruling: Each Trust on it lowers its target by {{ values.stall_relief }}. At 0, everyone reaches it when it is next settled, even with no cores.
- issue: It is not said whether a reward may be refused, or what happens when cores run out.
  ruling: Any reward may be declined. A player's share of the cores is a limit, so take as many as are left.
- issue: Recurring rewards cost Trust, but it is not said when, nor how a kept card is used.
  ruling: >-
    Pay once and in full, to keep the card or to buy its doublings. Use cards after a roll and before its rewards: on a project the lowest
    total goes first, and a tie-break allows only lasting FLOPS.
- issue: It is not said which core an upgrade may take, or what a project's unlock or upgrade costs.
  ruling: A spent or unallocated one, and the new core is spent. From a project, both are free.
- issue: Empty project spaces are not mentioned.
  ruling: No cores may be allocated to one.
- issue: There is no least number of players, and no goal for one.
  ruling: A lone player has {{ values.solo.rounds }} rounds to finish the deck and reach a {{ values.solo.ranks[0].magnitude }}.
- issue: It is not said how the two score tracks combine, or who wins.
  ruling: >-
    Past {{ values.rates | last }} the rate returns to {{ values.rates | first }} and the magnitude advances.
    End of Stage {{ values.stages | length }} stops play at once. The furthest score wins, and most Trust breaks a tie.
