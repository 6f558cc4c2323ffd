# One face. The die takes its `color`, or a colour that follows from its name.
- let:
    hue: "{{ item.color | default('') or 'auto ' ~ replace(item.name, '%', '') }}"
    label: "{{ face.label | string }}"
  group:
    - rect: "{{ hue }}"
    - inset: 1.3
      valign: middle
      color: "on {{ hue }}"
      column:
        - {icon: "{{ face.icon }}", id: icon, height: "{{ '52%' if label else '85%' }}", if: face.icon}
        - if: label
          id: label
          text: "{{ label }}{{ '.' if label in ['6', '9'] and 6 in item.faces and 9 in item.faces }}"
          style: title
          size: "{{ canvas.height * (0.3 if face.icon else 0.66) }}mm"
          leading: 0.95
          align: center
