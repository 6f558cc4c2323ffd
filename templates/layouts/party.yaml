# A party or trivia card: large words on a bright ground. The `answer` to a `question` is upside down.
- fields: [name, type, cost, art, icon, text, flavor, color, category, question, answer]
  let:
    hue: "{{ color_for(color, type, category, '#d6336c') }}"
    heading: "{{ [category, type] | select | join(' · ') }}"
    is_cost_short: "{{ cost | wordcount < 7 }}"
    # A list with no names has its rows' numbers for names.
    is_unnamed: "{{ name in [text, question] or (text or question) and name | int and name | int == collector.number }}"
    title: "{{ '' if is_unnamed else name }}"
  design_size: poker
  markup: rich
  group:
    - rect: "linear-gradient(150deg, ({{ hue }} 80%), {{ hue }} 60%)"
    - rect: "texture(dot, 2.6mm, white / 16%, gap 2.4mm, 30deg)"
    - inset: 4.8
      gap: 2
      column:
        - if: heading or cost and is_cost_short
          gap: 1.5
          font: Lilita One
          color: "on {{ hue }}"
          row:
            - {text: "{{ heading }}", id: type, size: 13, caps: yes, leading: 1, condense: 70%, grow: 1, keywords: no}
            - {text: "{{ cost }}", id: cost, if: cost and is_cost_short, size: 13, color: ink, fill: "#ffd84d",
               radius: 50%,
               padding: [0.8, 2.4], rotate: 6}
        - grow: 1
          fill: paper
          radius: [6, 6, 6, 1]
          shadow: 0.9 1.1 black / 30%
          padding: 3.5
          gap: 2
          valign: middle
          column:
            - {image: "{{ art }}", id: art, if: art, fit: auto, radius: 3, height: 22%, grow: 1}
            - {icon: "{{ icon }}", id: art, if: icon and not art, height: "{{ 14 if others else 24 }}%",
               color: "{{ hue }} 85% black"}
            - {text: "{{ title }}", id: name, if: title, font: Lilita One,
               size: "{{ 16 if text or question else 26 }}", leading: 1.05,
               align: center, condense: 70%, color: "{{ hue }} 60% black", keywords: no}
            - {text: "{{ question }}", id: question, if: question, bold: yes, size: 16, align: center}
            - {use: rules-box, if: text or flavor or others or not is_cost_short, with: {align: center},
               size: "{{ 11 if text | length > 90 or question else 14 if title else 18 }}", bold: "{{ not title }}"}
        - {text: "{{ answer }}", id: answer, if: answer, rotate: 180, bold: yes, align: center, color: "on {{ hue }}"}
