# A white margin hides a printer's drift.
- {use: poster, with: {words: Attribute}, inset: 3.5, radius: 3, clip: yes}
