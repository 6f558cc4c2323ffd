# Frozen: every later pnp must read this as it stands.
format: 1
name: Salt Road at Night
extends: game.yaml
documents: {rulebook: night.md, sell-sheet: {layout: flyer, pitch: Salt is dear.}}
components:
  crew:
    items: [{name: Smuggler, cost: 4, text: Skip the toll.}]
    change: {Warden: {text: Guard 5.}}
    remove: [Pilgrim]
remove:
  components: [map]
  values: [spare]
  tables: [fees]
  formulas: [double]
  keywords: [Rust]
  checks: [Three in the crew]
  documents: rulebook
