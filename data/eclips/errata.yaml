- issue: The dice are spelt both “Millenium” and “Millennium”, and both “Al” and “AI”.
  ruling: Millennium, and AI.
- issue: The change log brings in lock tokens, but the setup still locks slots with dice.
  ruling: >-
    Lock tokens. A slot's T number is its position in its row. Locks start on the last
    {{ values.algorithms.Unlock.locked }} slots of each row, and come off from left to right.
- issue: The change log gives projects one turn, but the turn's fourth step keeps them for a second.
  ruling: >-
    The fourth step holds. It removes a project that already bears Trust, and whoever completes
    such a project first gains {{ values.waiting_trust }} more.
- issue: The change log upgrades a core all the way, but the Upgrade table goes a level at a time.
  ruling: The table holds. Level IV is a choice of {{ filter(cores, level='IV') | listing('or') }}.
- issue: The third phase names Expand, Improve and Industry, which appear nowhere else.
  ruling: They are {{ values.algorithms | listing }}.
- issue: >-
    The score track does not double at {{ pairs(values.rates) | filter('it[1] != 2 * it[0]') | each('it[1]') | listing }},
    and the magnitudes skip Thousand.
  ruling: Both are printed as given. A doubling is one step.
- issue: The list of pieces leaves out cards, tokens, markers and references that the rules use.
  ruling: They are in this kit, with roll tokens that remember each project's die.
- issue: The setup gives no starting Trust or projects, and does not say when a project's die is rolled.
  ruling: Players start with no Trust, and every slot with a project. Its die is rolled when it is revealed.
- issue: It is not said how many rewards a roll earns, or where rolled cores go.
  ruling: A roll buys one row that it reaches, at that row's Trust. Rolled cores are spent, and return next round.
- issue: The rule on spending Trust for extra cores breaks off in mid-sentence.
  ruling: >-
    In the third phase, after a roll, each {{ values.extra_core_trust }} Trust rolls one more unallocated
    core into a free slot.
- issue: The worth of blank and x2 faces is not given.
  ruling: Both give 0 FLOPS, and each x2 doubles your paperclips.
- issue: It is not said how the two score tracks combine, or who wins.
  ruling: >-
    Past {{ values.rates | last }} the rate returns to {{ values.rates | first }} and the magnitude advances.
    The furthest score wins, and most Trust breaks a tie.
