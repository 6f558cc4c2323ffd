# Frozen: the game's own words in each build. pnp's sentences are left out, since they may be reworded.
game:
  printed:
    game-kit.pdf: [Quay, B1, C2, Ant, Bee, Ash, Elm, Oak, base 4, guest 2, Dock, Tent, Round the bay, Mind the tide, Pier 1, Pier 6,
      WAY FEE, Ferry 4, Toll 2, "SCOUT Swift. (It moves at once.) • Draw a card. • Stun a foe. (It misses a turn.) v2.0",
      WARDEN Guard 2. (Prevent 2 harm.) Pay 4 coins., PILGRIM Score 4 x2, and rest., 1 of 2, 2 of 2, Mule Mule,
      Verse 1 tells of the long road., Verse 24 tells of the long road., 1/2, 2/2, Ebb, Flood, Slack, Tide, Lore]
    game-rulebook.pdf: [Leaf 1, Setting up, "Deal 3 cards, and hire a carter.", See Playing, Its name., Go early The toll is 2.,
      1 × Tiles, "Guard N: Prevent N harm.", "Rust: It wears out.", "Toll: What the road costs.", "Carter, 1", A mule will do.,
      At a glance Carry salt.]
    game-faq.pdf: [Questions The Warden costs 3.]
    game-sell-sheet.pdf: [Carry salt along the coast., 20-30, 10+, Hire a carter., Taught in a minute., 3 × Crew, you@example.com]
  unprinted: [JESTER, Unprinted, A dune, "{", "<sup>", "~~", "[^"]
duel:
  printed:
    game-kit.pdf: [Salzstraße, Kai, Ameise, Esche, Um die Bucht, Achte auf die Flut, Mole 6, WEG PREIS, Fähre 4, Zoll 5,
      WÄCHTER Schutz 2. (Verhindere 2 Schaden.) Zahle 4 Münzen., 1 von 2, Vers 24 erzählt vom langen Weg., Ebbe,
      "SPÄHER Flink. (Es zieht sofort.) • Ziehe eine Karte. • Schock für einen Gegner. (Es setzt aus.)"]
    game-rulebook.pdf: [Blatt 1, Teile 3 Karten aus, Siehe Spielablauf, Ihr Name., Der Zoll beträgt 5., "Fuhrmann, 1",
      "Zoll: Was die Straße kostet.", Ein Maultier genügt., Auf einen Blick Bringe Salz.]
    game-faq.pdf: [Fragen Der Wächter kostet 3.]
    game-sell-sheet.pdf: [Bringe Salz die Küste entlang., 3 × Mannschaft]
  unprinted: [PILGER, WARDEN, Verse]
expansion:
  printed:
    expansion-kit.pdf: [WARDEN Guard 5. (Prevent 5 harm.), SMUGGLER Skip the toll.]
    expansion-rulebook.pdf: [Leaf 1, Salt Road at Night, Play in the dark.]
    expansion-sell-sheet.pdf: [Salt is dear.]
  unprinted: [SCOUT, PILGRIM, Setting up]
