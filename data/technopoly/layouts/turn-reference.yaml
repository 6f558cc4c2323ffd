- inset: 4
  valign: spread
  size: 8.5
  leading: 1.1
  column:
    - for: >-
        heading, words in [
        ['Your turn', '**Assign Tasks**, or **Draw** ' ~ values.draw ~ ' card or up to a hand of ' ~ values.hand
        ~ '. New Objects do nothing until the turn is over. Trade at any time.'],
        ['Upkeep', 'As your turn ends, settle ' ~ listing(
        [attributes['Fuel: 1P'].name, attributes['High-Maintenance'].name, attributes.Evaporating.name]) ~ '.'],
        ['No Robots?', 'Take ' ~ values.airdrop ~ ' at once.'],
        ['The end', 'After each round from round ' ~ (values.safe_rounds + 1) ~ ', roll the d' ~ values.die
        ~ '. At or under the round number, the game ends.']]
      gap: 1.5
      row:
        - {text: "{{ heading }}", style: title, size: 10, width: 19, valign: top, color: rust}
        - {text: "{{ words }}", grow: 1}
    - {use: scoring, fill: cream, radius: 1, padding: [1.2, 10]}
