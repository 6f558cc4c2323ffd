- column:
    - use: masthead
      with: {pose: point, hint: "One line for each type of Object. List its Attributes in the order played."}
      height: 21
    - grow: 1
      padding: [4, 6, 6, 6]
      column:
        - table: "{{ range(values.register_lines + 1) }}"
          header: [Name and unit, Kind, Attributes, Fuels chosen, "Inventor, round", Rights held by]
          header_fill: ink
          rule: muted
          column_rule: line
          cell_padding: 1.5
          cells:
            - {text: "{{ '' if row else '**' ~ robot_reference[0].name ~ '**' }}", width: 31}
            - width: 20
              gap: 1.5
              valign: middle
              column:
                - {text: Machine, if: not row}
                - {use: tick, with: {words: "{{ words }}"}, height: 5.6, for: "words in ['Machine', 'Fuel']", if: row}
            - {text: "{{ '' if row else [attributes.Automatic, attributes.Manipulator, attributes.Worthless]
                | each('name') | join(', ') }}"}
            - {text: "{{ '' if row else 'None' }}", width: 26}
            - {text: "{{ '' if row else 'Nobody' }}", width: 21}
            - {text: "{{ '' if row else 'Everyone' }}", width: 22}
