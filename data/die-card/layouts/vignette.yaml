# A card's `scene` for the rulebook, trimmed to its box. `k` scales it.
- {use: scene, with: {scene: "{{ scene }}", k: "{{ k }}"}, radius: 2, clip: yes}
