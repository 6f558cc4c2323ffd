# The game's name beside some of its pieces.
- let:
    printed: "{{ components | filter('kind != \"supply\" and count') }}"
    decks: "{{ printed | filter(kind='card') }}"
    shown: "{{ ((decks or printed) | each('items[:3]') | flatten)[:3] }}"
    small: "{{ (printed | filter('kind in [\"die\", \"token\"]') | each('items[:3]') | flatten)[:6] if decks else [] }}"
    rtl: "{{ text_direction == 'rtl' }}"
    way: "{{ -1 if rtl else 1 }}"
  group:
    - rect: accent 45% black
    - {polygon: "{{ '48%,0 0,0 0,100% 62%,100%' if rtl else '52%,0 100%,0 100%,100% 38%,100%' }}", fill: accent}
    - x: "{{ canvas.width - 71 if rtl else 9 }}"
      width: 62
      inset: [9, 0]
      gap: 3
      valign: middle
      color: on accent 45% black
      column:
        - {text: "{{ game.name }}", style: title, size: 32, align: "{{ 'right' if rtl else 'start' }}"}
        - {text: "{{ game.tagline }}", size: 12, align: "{{ 'right' if rtl else 'start' }}", if: game.tagline}
        - style: label
          size: 9
          align: "{{ 'right' if rtl else 'start' }}"
          text: >-
            {{ ([pnp_words('{count} player', count=game.players) if game.players,
            pnp_words('version {version}', version=game.version) if game.version] | filter | join('  ·  '))
            or pnp_words('Print and play') }}
    - for: piece in shown
      piece: "{{ piece }}"
      cx: "{{ (53 if rtl else 127) + (loop.index0 - (loop.length - 1) / 2) * 25 * way }}"
      cy: "{{ (43 if small else 49) + abs(loop.index0 - (loop.length - 1) / 2) * 3 }}"
      width: "{{ 42 if shown[1:] else 70 }}"
      height: 62
      rotate: "{{ (loop.index0 - (loop.length - 1) / 2) * 10 * way }}"
    - x: "{{ 8 if rtl else 82 }}"
      right: "{{ 82 if rtl else 8 }}"
      bottom: 6
      height: 12
      gap: 2.5
      align: center
      row:
        - for: piece in small
          piece: "{{ piece }}"
          show: >-
            {{ max(each(range(piece.faces | length), '1 if faces[it].blank else it + 1', faces=piece.faces))
            if piece.faces is defined and piece.average is defined else 'front' }}
          width: 12
