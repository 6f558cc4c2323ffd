# A page for publishers, from the keys of documents: sell-sheet. Its picture is `photo`, a file, or `scene`, a layout.
# Each of `contents` has a name, kind, count and picture.
- let:
    dark: accent 45% black
    rtl: "{{ text_direction == 'rtl' }}"
    edge: "{{ 'right' if rtl else 'start' }}"
    way: "{{ -1 if rtl else 1 }}"
    minutes: "{{ (time | replace('-', '') | replace('–', '') | replace('+', '')) | int > 0 }}"
    facts:
      - {icon: pawn, text: "{{ pnp_words('{count} player', count=game.players) if game.players }}"}
      - {icon: clock, text: "{{ pnp_words('{time} min', time=time) if minutes else time }}"}
      - {icon: star, text: "{{ pnp_words('Ages {age}', age=age) if age }}"}
    lists:
      - {title: "{{ pnp_words('How it plays') }}", entries: "{{ steps }}", numbered: yes}
      - {title: "{{ pnp_words('Why it stands out') }}", entries: "{{ points }}", numbered: no}
    pictured: "{{ contents[:6] if contents[7:] else contents }}"
    unpictured: "{{ contents[pictured | length:] }}"
  design_size: 210mm x 297mm
  size: 10.5
  min_size: 8
  keywords: no
  group:
    - column:
        - fill: "linear-gradient({{ 110 * way }}deg, ({{ dark }}) 35%, accent)"
          color: "on {{ dark }}"
          padding: [12, 14, 7]
          gap: 2
          column:
            - {text: "{{ game.name }}", style: title, size: 40, align: "{{ edge }}"}
            - {text: "{{ game.tagline }}", if: game.tagline, size: 14, align: "{{ edge }}"}
            - if: filter(facts, 'text')
              inset: [3, 0, 0]
              gap: 3
              align: "{{ 'right' if rtl else 'left' }}"
              row:
                - for: fact in filter(facts, 'text')[::way]
                  fill: paper
                  color: "{{ dark }}"
                  radius: 4.5
                  height: 9
                  padding: [0, 4]
                  gap: 1.8
                  row:
                    - {icon: "{{ fact.icon }}", side: 5}
                    - {text: "{{ fact.text }}", bold: yes, size: 12}
        - grow: 1
          padding: [7, 14, 6]
          gap: 6
          column:
            - {text: "{{ pitch }}", if: pitch, size: 13.5, leading: 1.3, align: "{{ edge }}"}
            - grow: 1
              height: 45
              group:
                - {image: "{{ photo }}", if: photo, fit: contain}
                - {piece: "{{ scene }}", if: scene, small_text: bars}
                - {use: showcase, if: not photo and not scene, fill: accent 9%, radius: 3}
            - if: steps or points
              gap: 8
              valign: top
              row:
                - for: part in filter(lists, 'entries')[::way]
                  width: "{{ 87 if steps and points else 182 }}"
                  grow: 1
                  gap: 2
                  column:
                    - {text: "{{ part.title }}", style: section, size: 14, align: "{{ edge }}"}
                    - for: entry in part.entries
                      group:
                        - fill: "{{ 'accent' if part.numbered else 'accent 16%' }}"
                          x: "{{ '' if rtl else 0 }}"
                          right: "{{ 0 if rtl else '' }}"
                          y: 0
                          side: 5
                          radius: 2.5
                          group:
                            - {text: "{{ loop.index }}", if: part.numbered, bold: yes, size: 9, color: on accent,
                               align: center}
                            - {icon: check, if: not part.numbered, inset: 1, color: "{{ dark }}"}
                        - {text: "{{ entry }}", inset: "{{ [0.2, 7, 0, 0] if rtl else [0.2, 0, 0, 7] }}", valign: top,
                           leading: 1.25, align: "{{ edge }}"}
            - gap: 2
              column:
                - {text: "{{ pnp_words('Components') }}", style: section, size: 14, align: "{{ edge }}"}
                - gap: 3
                  valign: top
                  align: center
                  row:
                    - for: entry in pictured[::way]
                      width: "{{ min(185 / pictured | length - 3, 40) }}"
                      gap: 1.2
                      column:
                        - {piece: "{{ entry.picture }}", height: 19, inset: [0, 1], small_text: bars}
                        - {text: "**{{ entry.count }} ×** {{ entry.name }}", size: 9, leading: 1.1, align: center}
                - if: unpictured
                  text: "{% for one in unpictured %}**{{ one.count }}\_×** {{ one.name }}{{ ' · ' if not loop.last }}{% endfor %}"
                  size: 9
                  align: center
            - {text: "{{ icon_credit }}", if: icon_credit, size: 6.5, min_size: 6, color: muted, align: center}
        - if: contact
          fill: "{{ dark }}"
          color: "on {{ dark }}"
          padding: [4.5, 14, 9]
          gap: 0.8
          column:
            - {text: "{{ contact[0] }}", bold: yes, size: 13, align: center}
            - {text: "{{ contact[1:] | join('   ·   ') }}", if: "contact[1:]", markup: none, size: 11, align: center}
